//! Interpolation: where the holes were at the last few snapshots, and so at any moment between.

use alloc::vec::Vec;

use super::STEPS_PER_TICK;
use crate::devastation::STEP;
use crate::devastation::melee::{MOST_SEATS, Melee};
use crate::math::Vec2;

/// In snapshots: more than the longest delay needs.
const LENGTH: usize = 6;

#[derive(Clone, Copy)]
struct Fix {
    step: f32,
    at: Vec2,
    velocity: Vec2,
}

/// By seat, oldest first.
#[derive(Default)]
pub struct Trails([Vec<Fix>; MOST_SEATS]);

impl Trails {
    pub fn extend(&mut self, melee: &Melee) {
        let step = melee.game.clock as f32;
        for (trail, hole) in self.0.iter_mut().zip(&melee.game.holes) {
            // One that has been eaten does not travel to where it comes back.
            if !hole.is_alive() || trail.last().is_some_and(|last| last.step >= step) {
                trail.clear();
            } else if trail.len() == LENGTH {
                trail.remove(0);
            }
            trail.push(Fix { step, at: hole.body.at, velocity: hole.body.velocity });
        }
    }

    /// Its place and velocity. If the next snapshot is late, it coasts for one tick and then waits.
    pub fn at(&self, seat: usize, step: f32) -> Option<(Vec2, Vec2)> {
        let trail = self.0.get(seat)?;
        let before = trail.iter().rfind(|fix| fix.step <= step);
        match (before, trail.iter().find(|fix| fix.step > step)) {
            (Some(from), Some(to)) => {
                let share = (step - from.step) / (to.step - from.step);
                Some((from.at.lerp(to.at, share), from.velocity.lerp(to.velocity, share)))
            }
            (Some(last), None) => {
                let seconds = (step - last.step).min(STEPS_PER_TICK as f32) * STEP;
                Some((last.at + last.velocity * seconds, last.velocity))
            }
            (None, first) => first.map(|first| (first.at, first.velocity)),
        }
    }
}
