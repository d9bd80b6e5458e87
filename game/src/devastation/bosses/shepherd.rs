//! The shepherd keeps a flock of moons close, and lunges at whoever comes for them. It loses a
//! little of itself with each one that is stolen.

use super::{Boss, Phase};
use crate::devastation::arena::{SIXTH, confine, towards, turn};
use crate::devastation::body::{Body, Look, Role};
use crate::devastation::{Game, STEP};

/// Seconds of gathering itself, of lunging, and of drifting.
const TIMES: [f32; 3] = [0.9, 1.1, 2.2];

/// In units/s.
const LUNGE_SPEED: f32 = 480.0;
const DRIFT_SPEED: f32 = 60.0;

/// In radians/s.
const ORBIT_SPEED: f32 = 0.8;

/// From its rim to a moon's, in units.
const ORBIT_HEIGHT: f32 = 50.0;

const STATIONS: u32 = 6;

/// Its first moons come out at once. A lost one may be replaced once in this many steps.
const REGROWTH: u32 = 50;

/// A moon's radius, as a share of the hole's.
const MOON: f32 = 0.24;

/// What the loss of a moon leaves of its radius. It takes about fifteen.
pub const WEAR: f32 = 0.968;

pub fn act(boss: &mut Boss, hole: &Body, game: &mut Game) {
    let speed = match boss.phase {
        Phase::Warning => -DRIFT_SPEED,
        Phase::Attacking => LUNGE_SPEED,
        _ => DRIFT_SPEED,
    };
    boss.head_for(confine(hole.at, boss.radius), speed);
    boss.axis = turn(boss.axis, ORBIT_SPEED * STEP);
    boss.cycle(TIMES, game);

    let radius = hole.radius * MOON;
    let cradle = boss.at + towards(hole.at, boss.at) * boss.radius;
    let mut spoke = boss.axis;
    let mut may_grow = boss.radius == boss.full_radius || game.clock.is_multiple_of(REGROWTH);
    for station in 0..STATIONS {
        spoke = turn(spoke, SIXTH);
        let role = Role::Moon(boss.id, station);
        if let Some(moon) = game.bodies.iter_mut().find(|body| body.role == role) {
            moon.at = moon.at.lerp(boss.at + spoke * (boss.radius + radius + ORBIT_HEIGHT), 0.12);
            moon.velocity = (moon.at - moon.was) * (1.0 / STEP);
            moon.radius = radius;
        } else if may_grow && game.is_clear(cradle, radius) {
            game.add(Body { role, ..Body::new(Look::Moon, cradle, radius) });
            may_grow = false;
        }
    }
}
