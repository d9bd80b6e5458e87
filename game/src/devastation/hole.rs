//! A player's black hole: how it moves, and what a meal does to it.

use super::STEP;
use super::arena::{confine, limit};
use super::body::{Body, Look, Role};
use crate::math::{Vec2, sqrt};

pub const START_RADIUS: f32 = 20.0;

/// Past this radius, small prey shrinks a hole.
pub const BALANCE_RADIUS: f32 = 80.0;

/// Slimming prey is pointed out only past this radius. A hole in balance crosses the line with
/// every other meal, and the marks would flicker.
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) const NEEDS_SLIMMING: f32 = 1.1 * BALANCE_RADIUS;

/// What is left of the radius after such a meal.
const SLIMMING: f32 = 0.98;

/// In units/s.
const TOP_SPEED: f32 = 1250.0;

/// The share of the top speed that keys ask for. They cannot ease off, as a hand can.
const KEY_THROTTLE: f32 = 0.55;

/// The share of the way to the wanted velocity that a step goes: a little weight, and no lag.
const GRIP: f32 = 0.55;

/// A hole aims to reach a pointer in this many seconds. Any sooner and it would overshoot.
const ARRIVAL: f32 = 0.09;

/// The share of the top speed that a hole can reach: all of it, up to the balance radius.
pub(super) fn agility(hole: &Body) -> f32 {
    sqrt((BALANCE_RADIUS / hole.radius).min(1.0))
}

/// At most 1 long. What is not a number asks for nothing, or the hole's place would become one too.
pub(super) fn bounded(steer: Vec2) -> Vec2 {
    if steer.x.is_finite() && steer.y.is_finite() { limit(steer, 1.0) } else { Vec2::ZERO }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hole {
    pub body: Body,
    /// The velocity that its player wants, as a share of the top speed.
    pub steer: Vec2,
    /// How many bodies it has eaten.
    pub score: u32,
    pub bosses_beaten: u32,
    /// What ate it, once something has.
    pub eaten_by: Option<Look>,
}

impl Hole {
    pub fn new(id: u32, at: Vec2) -> Self {
        let body = Body { id, role: Role::Hole, ..Body::new(Look::Hole, at, START_RADIUS) };
        Self { body, steer: Vec2::ZERO, score: 0, bosses_beaten: 0, eaten_by: None }
    }

    pub fn is_alive(&self) -> bool {
        self.eaten_by.is_none()
    }

    pub fn top_speed(&self) -> f32 {
        TOP_SPEED * agility(&self.body)
    }

    pub fn steer_to(&mut self, target: Vec2) {
        self.steer = (target - self.body.at) * (1.0 / (ARRIVAL * self.top_speed()));
    }

    /// `keys` is -1, 0 or 1 each way.
    pub fn steer_by_keys(&mut self, keys: Vec2) {
        self.steer = limit(keys, 1.0) * KEY_THROTTLE;
    }

    pub fn is_slimmed_by(&self, prey: &Body) -> bool {
        self.body.radius > BALANCE_RADIUS && prey.is_small_for(&self.body) && !prey.is_boss()
    }

    pub(super) fn eat(&mut self, prey: &Body) {
        self.score += 1;
        if self.is_slimmed_by(prey) {
            self.body.radius *= SLIMMING;
        } else {
            self.body.absorb(prey);
        }
    }

    pub(super) fn advance(&mut self) {
        let wanted = bounded(self.steer) * self.top_speed();
        let body = &mut self.body;
        body.velocity = body.velocity.lerp(wanted, GRIP);
        body.was = body.at;
        body.at = confine(body.at + body.velocity * STEP, body.radius);
    }
}
