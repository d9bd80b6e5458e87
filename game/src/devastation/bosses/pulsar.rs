//! The pulsar sweeps the arena with two beams that burn mass off a hole. Then it goes dark, and a
//! hole that dares to come close drains it.

use super::{Boss, Phase};
use crate::devastation::arena::{CENTRE, across, towards, turn};
use crate::devastation::body::Body;
use crate::devastation::boss::DRAIN_RANGE;
use crate::devastation::hole::START_RADIUS;
use crate::devastation::{Event, Game, STEP};

/// Seconds of charging up, of shining, and of lying dark.
const TIMES: [f32; 3] = [1.3, 3.6, 3.2];

/// In radians/s.
pub const SWEEP_SPEED: f32 = 0.62;

/// What a step in a beam leaves of a hole's radius: a fifth goes in a second.
const BURN: f32 = 0.9963;

/// What a step of draining leaves of its radius. It takes about five seconds in all.
const WEAR: f32 = 0.9984;

pub fn act(boss: &mut Boss, hole: &Body, game: &mut Game) {
    boss.head_for(CENTRE.lerp(hole.at, 0.35), 55.0);
    if boss.phase == Phase::Resting {
        // The next beams will light up well to either side of the hole.
        boss.axis = across(towards(boss.at, hole.at));
        if (hole.at - boss.at).length() - hole.radius - boss.radius < DRAIN_RANGE {
            boss.radius *= WEAR;
            boss.drained_by = Some(hole.id);
        }
    } else if boss.phase == Phase::Attacking {
        boss.axis = turn(boss.axis, SWEEP_SPEED * game.pace() * STEP);
        for hole in game.holes.iter_mut().filter(|hole| hole.is_alive()) {
            let body = &mut hole.body;
            if across(boss.axis).dot(body.at - boss.at).abs() < body.radius {
                body.radius = (body.radius * BURN).max(START_RADIUS);
                game.events.push(Event::Scorched(body.id));
            }
        }
    }
    boss.cycle(TIMES, game);
}
