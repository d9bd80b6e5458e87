//! The arena, in its own units, and the geometry that the rules need.

use crate::math::{Vec2, clamp, vec2};
use crate::random::Random;

/// Sixteen by nine, which fills a laptop's screen and, turned, a phone's.
pub const ARENA: Vec2 = vec2(1760.0, 990.0);
pub const CENTRE: Vec2 = vec2(ARENA.x / 2.0, ARENA.y / 2.0);

/// However large a body is, its centre may come this near a wall, so it always has room to move.
const WIDEST_MARGIN: f32 = 110.0;

/// The nearest point to `at` where a body of this radius fits between the walls.
pub fn confine(at: Vec2, radius: f32) -> Vec2 {
    let margin = radius.min(WIDEST_MARGIN);
    vec2(clamp(at.x, margin, ARENA.x - margin), clamp(at.y, margin, ARENA.y - margin))
}

pub fn contains(at: Vec2) -> bool {
    confine(at, 0.0) == at
}

pub fn anywhere(random: &mut Random) -> Vec2 {
    vec2(random.between(0.0, ARENA.x), random.between(0.0, ARENA.y))
}

/// A place on a wall.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gate {
    pub at: Vec2,
    pub inward: Vec2,
}

impl Gate {
    /// On any wall, away from the corners.
    pub fn random(random: &mut Random) -> Self {
        let (along, side) = (random.between(0.15, 0.85), random.below(2) as f32);
        let inward = 1.0 - 2.0 * side;
        if random.below(2) == 0 {
            Self { at: vec2(side * ARENA.x, along * ARENA.y), inward: vec2(inward, 0.0) }
        } else {
            Self { at: vec2(along * ARENA.x, side * ARENA.y), inward: vec2(0.0, inward) }
        }
    }
}

/// The unit vector from one point towards another, or zero if they are the same.
pub fn towards(from: Vec2, to: Vec2) -> Vec2 {
    (to - from) * (1.0 / distance(from, to).max(1e-3))
}

pub fn distance(from: Vec2, to: Vec2) -> f32 {
    (to - from).length()
}

/// `vector`, shortened if it is longer than `most`.
pub fn limit(vector: Vec2, most: f32) -> Vec2 {
    vector * (most / vector.length().max(most))
}

/// A quarter turn on.
pub fn across(vector: Vec2) -> Vec2 {
    vec2(-vector.y, vector.x)
}

/// The unit `vector` turned by a small angle, in radians. With no sine in it, it gives the same
/// bits everywhere and adds nothing to the wasm.
pub fn turn(vector: Vec2, angle: f32) -> Vec2 {
    towards(Vec2::ZERO, vector + across(vector) * angle)
}

/// The angle that makes [`turn`] go a sixth of the way round: the tangent of 60°.
pub const SIXTH: f32 = 1.732_050_8;
