//! A hash of all that the solver holds, taken after every drop and step of a game. The wasm that
//! the browsers are tested with compiles this file too.

use accretion_game::accretion::Game;
use accretion_game::physics::{Body, Contact, Impulse, World};

/// `advance` moves the game on, and says whether it did.
pub fn of_game(mut game: Game, advance: impl Fn(&mut Game) -> bool) -> u32 {
    let mut hash = 0;
    while advance(&mut game) {
        hash = with_world(hash, game.world());
    }
    hash
}

pub fn with_world(mut hash: u32, world: &World) -> u32 {
    // Every field is named, so that a new one cannot be left out.
    for body in world.bodies() {
        let Body {
            position,
            unmoved,
            velocity,
            angle,
            rim_speed,
            radius,
            full_radius,
            growth,
            last_position,
            last_angle,
        } = *body;
        for vector in [position, unmoved, velocity, last_position] {
            hash = with_floats(hash, &[vector.x, vector.y]);
        }
        hash = with_floats(hash, &[angle, rim_speed, radius, full_radius, growth, last_angle]);
    }
    for &Contact { body, other, impulse, normal, gap, peak } in world.contacts() {
        let Impulse { push, grip, brake, load } = impulse;
        hash = mix(mix(hash, body as u32), other.slot() as u32);
        hash = with_floats(hash, &[push, grip, brake, load, normal.x, normal.y, gap, peak]);
    }
    mix(hash, world.is_asleep().into())
}

fn with_floats(hash: u32, floats: &[f32]) -> u32 {
    floats.iter().fold(hash, |hash, float| mix(hash, float.to_bits()))
}

fn mix(hash: u32, word: u32) -> u32 {
    (hash ^ word).wrapping_mul(0x9e37_79b1).rotate_left(15)
}
