//! Games set up to show one thing.

use accretion_game::devastation::arena::CENTRE;
use accretion_game::devastation::body::{Body, Id, Look, Role};
use accretion_game::devastation::{Game, STEPS_PER_SECOND};
use accretion_game::math::Vec2;

/// A hole of this radius, alone in the middle of the arena.
pub fn alone(radius: f32) -> Game {
    let mut game = Game::new(0, 1);
    game.bodies.clear();
    game.holes[0].body.radius = radius;
    game
}

/// Puts a planet at rest, `offset` from the middle.
pub fn put(game: &mut Game, offset: Vec2, radius: f32) -> Id {
    game.add(Body::new(Look::Mars, CENTRE + offset, radius))
}

pub fn body(game: &Game, id: Id) -> Option<&Body> {
    game.bodies.iter().find(|body| body.id == id)
}

pub fn radius(game: &Game) -> f32 {
    game.holes[0].body.radius
}

/// A step with no planets in the way.
pub fn quiet_step(game: &mut Game) {
    game.bodies.retain(|body| body.role != Role::Planet);
    game.step();
}

pub fn steps(seconds: u32) -> std::ops::Range<u32> {
    0..seconds * STEPS_PER_SECOND
}

#[track_caller]
pub fn assert_near(value: f32, expected: f32) {
    assert!((value - expected).abs() < 1e-3 * expected.abs(), "{value} is not {expected}");
}
