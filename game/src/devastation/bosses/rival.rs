//! A rival black hole gives chase, and drags in everything near it. It has a player's weakness at
//! every size: small prey shrinks it. So it is beaten by leading it through the rubble.

use super::{Boss, Phase};
use crate::devastation::arena::{confine, distance, towards};
use crate::devastation::body::{Body, Look, Role};
use crate::devastation::game::pull;
use crate::devastation::{Game, STEP};

/// Seconds of drawing breath, of inhaling, and of giving chase.
const TIMES: [f32; 3] = [0.9, 2.2, 4.5];

/// In units/s.
const CHASE_SPEED: f32 = 250.0;
const DRAG_SPEED: f32 = 260.0;

/// How far from its rim it draws prey in, in units, while it chases and while it inhales.
const RANGES: (f32, f32) = (70.0, 380.0);

/// What small prey leaves of its radius. It takes about ten.
const WEAR: f32 = 0.95;

pub fn act(boss: &mut Boss, hole: &Body, game: &mut Game) {
    let inhaling = boss.phase == Phase::Attacking;
    let speed = if boss.phase == Phase::Resting { CHASE_SPEED * game.pace() } else { 0.0 };
    boss.head_for(hole.at, speed);
    let (mouth, range) = (mouth(boss), if inhaling { RANGES.1 } else { RANGES.0 });
    for prey in game.bodies.iter_mut().filter(|body| body.role == Role::Planet) {
        pull(&mouth, prey, range);
    }
    for hole in game.holes.iter_mut().filter(|hole| inhaling && hole.is_alive()) {
        let body = &mut hole.body;
        if distance(body.at, boss.at) < boss.radius + body.radius + range {
            let drag = towards(body.at, boss.at) * (DRAG_SPEED * STEP);
            body.at = confine(body.at + drag, body.radius);
        }
    }
    boss.cycle(TIMES, game);
}

/// Larger prey heals it, though never past the size it came at.
pub fn eat(boss: &mut Boss, prey: &Body, game: &mut Game) {
    let mut mouth = mouth(boss);
    if boss.phase == Phase::Spent {
        return;
    }
    if prey.is_small_for(&mouth) {
        boss.strike(WEAR, prey.at, game);
    } else {
        mouth.absorb(prey);
        boss.radius = mouth.radius.min(boss.full_radius);
    }
}

fn mouth(boss: &Boss) -> Body {
    Body::new(Look::Rival, boss.at, boss.radius)
}
