//! Anything round in the arena, and the one rule by which it eats or is eaten.

use super::arena::distance;
use crate::math::{Vec2, sqrt};

pub type Id = u32;

/// Bodies meet when the smaller is this share of its radius from the larger one's rim, so a graze
/// that the eye would forgive is forgiven.
const BITE: f32 = 0.6;

/// What a body is drawn as. The page has a stencil for each, in this order.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    Asteroid,
    Moon,
    Ice,
    Mercury,
    Mars,
    Lava,
    Venus,
    Earth,
    Neptune,
    Uranus,
    Saturn,
    Jupiter,
    Sun,
    Comet,
    Hunter,
    Shepherd,
    Pulsar,
    Binary,
    Rival,
    Hole,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    /// Drifts in a straight line.
    Planet,
    /// Is, or is half of, the boss with this id.
    Boss(Id),
    /// Circles the boss with this id, at one of six stations.
    Moon(Id, u32),
    Hole,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Body {
    pub id: Id,
    pub look: Look,
    pub role: Role,
    pub at: Vec2,
    /// Where it was a step ago, for drawing between steps.
    pub was: Vec2,
    /// In units/s.
    pub velocity: Vec2,
    pub radius: f32,
}

impl Body {
    /// A planet at rest. It gets its id when it joins a game.
    pub fn new(look: Look, at: Vec2, radius: f32) -> Self {
        Self { id: 0, look, role: Role::Planet, at, was: at, velocity: Vec2::ZERO, radius }
    }

    pub fn is_boss(&self) -> bool {
        matches!(self.role, Role::Boss(_))
    }

    pub fn can_eat(&self, other: &Self) -> bool {
        other.radius <= self.radius
    }

    /// Whether it is under half the radius of `eater`.
    pub fn is_small_for(&self, eater: &Self) -> bool {
        self.radius < eater.radius / 2.0
    }

    /// How near their centres must be for one to eat the other.
    pub fn reach(&self, other: &Self) -> f32 {
        self.radius.max(other.radius) + BITE * self.radius.min(other.radius)
    }

    pub fn meets(&self, other: &Self) -> bool {
        let (apart, reach) = (other.at - self.at, self.reach(other));
        apart.dot(apart) < reach * reach
    }

    /// From rim to rim.
    pub fn gap(&self, other: &Self) -> f32 {
        distance(self.at, other.at) - self.radius - other.radius
    }

    /// Areas add.
    pub fn absorb(&mut self, prey: &Self) {
        self.radius = sqrt(self.radius * self.radius + prey.radius * prey.radius);
    }
}
