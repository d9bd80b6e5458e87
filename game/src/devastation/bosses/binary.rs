//! Two stars waltz about the arena, and now and then swing apart on a bridge of gas. A hole that
//! flies through the knot at its middle tears both, and had better keep going: they snap shut.

use super::{Boss, Phase};
use crate::devastation::arena::{CENTRE, distance, turn};
use crate::devastation::body::Body;
use crate::devastation::hole::agility;
use crate::devastation::{Game, STEP};
use crate::math::lerp;

/// Seconds of swinging apart, of staying open, and of closing and giving chase.
const TIMES: [f32; 3] = [1.2, 4.0, 3.2];

/// They hang for this many seconds before they close, which is the time to get out.
const HANG: f32 = 0.7;

/// When they are open, a hole has this many units to spare on each side.
const ROOM: f32 = 75.0;

/// In radians/s, open and closed: like a skater, they spin faster when they draw in.
const SPIN: (f32, f32) = (0.45, 1.3);

/// In units/s.
const CHASE_SPEED: f32 = 190.0;

/// What a cut leaves of each radius. Three make them edible.
const WEAR: f32 = 0.87;

/// They arrive open and abreast, so that even a hole too large to get out of the way can pass.
pub fn open_spread(star_radius: f32, hole_radius: f32) -> f32 {
    star_radius + hole_radius + ROOM
}

pub fn act(boss: &mut Boss, hole: &Body, game: &mut Game) {
    let open = boss.phase != Phase::Resting || boss.timer < HANG;
    let (goal, speed, spread, spin) = if open {
        (CENTRE, 70.0, open_spread(boss.radius, hole.radius), SPIN.0)
    } else {
        (hole.at, CHASE_SPEED, boss.radius, SPIN.1)
    };
    boss.head_for(goal, speed);
    boss.spread = lerp(boss.spread, spread, 0.05);
    boss.axis = turn(boss.axis, spin * agility(hole) * STEP);
    if boss.phase == Phase::Attacking && distance(boss.at, hole.at) < hole.radius + ROOM / 3.0 {
        boss.strike(WEAR, boss.at, game);
        boss.enter(Phase::Resting, game);
    }
    boss.cycle(TIMES, game);
}
