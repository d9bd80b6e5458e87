//! The reader's hand in a pile. A held body is steered, never placed, so the pile can resist it.

use crate::math::{Vec2, vec2};
use crate::physics::World;

/// A held body closes this share of its distance from the hand each second, up to a top speed in
/// units/s.
const RATE: f32 = 18.0;
const TOP_SPEED: f32 = 2400.0;

/// The share of its spin that a held body keeps in each step.
const SPIN_KEPT: f32 = 0.8;

/// How far a hand may miss a body by, and how far it may move and still only have tapped, in units.
const LEEWAY: f32 = 24.0;

/// Enough to heave a buried body and what lies on it, in units/s.
const POKE: Vec2 = vec2(0.0, -2000.0);

pub struct Hand {
    body: usize,
    pressed_at: Vec2,
    /// From the hand to the body's centre.
    grip: Vec2,
    at: Vec2,
    dragged: bool,
}

impl Hand {
    /// Takes hold of the body at a point, if there is one.
    pub fn grab(world: &World, at: Vec2) -> Option<Self> {
        let (mut nearest, mut hand) = (LEEWAY, None);
        for (index, body) in world.bodies().iter().enumerate() {
            let grip = body.position - at;
            if grip.length() - body.radius < nearest {
                nearest = grip.length() - body.radius;
                hand = Some(Self { body: index, pressed_at: at, grip, at, dragged: false });
            }
        }
        hand
    }

    pub fn move_to(&mut self, to: Vec2) {
        self.at = to;
        self.dragged |= (to - self.pressed_at).length() > LEEWAY;
    }

    pub fn steer(&self, world: &mut World) {
        let body = world.body_mut(self.body);
        let wanted = (self.at + self.grip - body.position) * RATE;
        body.velocity = wanted * (TOP_SPEED / wanted.length().max(TOP_SPEED));
        body.rim_speed *= SPIN_KEPT;
    }

    /// A tap is a poke.
    pub fn let_go(self, world: &mut World) {
        if !self.dragged {
            poke(world, self.body);
        }
    }
}

pub fn poke(world: &mut World, body: usize) {
    world.body_mut(body).velocity += POKE;
}
