//! The hunter takes aim and charges. It cannot stop, and each wall it hits breaks pieces off it.

use super::{Boss, Phase};
use crate::devastation::arena::{confine, towards, turn};
use crate::devastation::body::{Body, Look};
use crate::devastation::{Game, STEP};
use crate::math::Vec2;

/// Seconds of taking aim, of charging at most, and of recovering.
const TIMES: [f32; 3] = [1.5, 4.0, 2.0];

/// Its aim is fixed this many seconds into the warning. The rest is the time to get clear.
const LOCK: f32 = 0.75;

/// In units/s.
const CHARGE_SPEED: f32 = 1150.0;
const STALK_SPEED: f32 = 150.0;

/// What a wall leaves of its radius. Four crashes make it edible.
const WEAR: f32 = 0.87;

pub fn act(boss: &mut Boss, hole: &Body, game: &mut Game) {
    if boss.phase == Phase::Resting || boss.phase == Phase::Warning && boss.timer < LOCK {
        boss.axis = towards(Vec2::ZERO, boss.axis.lerp(towards(boss.at, hole.at), 0.25));
    }
    match boss.phase {
        Phase::Warning => boss.velocity = boss.velocity * 0.9,
        Phase::Attacking => {
            boss.velocity = boss.velocity.lerp(boss.axis * CHARGE_SPEED, 0.12);
            let next = boss.at + boss.velocity * STEP;
            let inward = towards(next, confine(next, boss.radius));
            if inward.dot(boss.axis) < 0.0 {
                crash(boss, inward, hole, game);
            }
        }
        _ => boss.head_for(confine(hole.at, boss.radius), STALK_SPEED),
    }
    boss.cycle(TIMES, game);
}

fn crash(boss: &mut Boss, inward: Vec2, hole: &Body, game: &mut Game) {
    boss.strike(WEAR, boss.at - inward * boss.radius, game);
    boss.velocity = inward * STALK_SPEED;
    boss.enter(Phase::Resting, game);
    for angle in [-2.0, -0.5, 0.5, 2.0] {
        let (heading, radius) = (turn(inward, angle), hole.radius * 0.22);
        let at = boss.at + heading * (boss.radius + 2.0 * radius);
        if game.is_clear(at, radius) {
            game.add(Body { velocity: heading * 260.0, ..Body::new(Look::Lava, at, radius) });
        }
    }
}
