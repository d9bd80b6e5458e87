//! The disc, and its step: collide, then drift, kick, drift.

use alloc::vec::Vec;

use super::body::Body;
use super::collision::{Collisions, Merger};
use super::laws::{FALLEN, LEFT, Laws};
use super::meeting::HALF_STEP;
use super::pair::Pair;
use super::settings::Settings;
use super::vector::Vector;
use super::{gravity, seeding};
use crate::math::sqrt64;

/// How a body can be lost to the disc.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fate {
    Fell,
    Left,
}

#[derive(Default)]
pub struct Disc {
    pub laws: Laws,
    /// In no lasting order: tell them apart by id.
    pub bodies: Vec<Body>,
    pub steps: u64,
    pub merges: u32,
    /// The mass that has fallen into the star.
    pub fallen: u32,
    /// The mass that has left the disc.
    pub escaped: u32,
    /// The ids of the bodies lost in the last step.
    pub losses: Vec<(u32, Fate)>,
    collisions: Collisions,
}

impl Disc {
    pub fn new(laws: Laws, bodies: Vec<Body>) -> Self {
        Self { laws, bodies, ..Self::default() }
    }

    pub fn seeded(settings: &Settings) -> Self {
        let laws = Laws::of(settings);
        Self::new(laws, seeding::grains(settings, &laws))
    }

    /// A leapfrog step. It is symplectic, so an orbit's energy wobbles but never wanders.
    pub fn step(&mut self) {
        let since_last_kick = if self.steps == 0 { 0.0 } else { -HALF_STEP };
        self.collisions.settle(&mut self.bodies, since_last_kick, &self.laws);
        self.merges += self.mergers().len() as u32;
        let laws = self.laws;
        if laws.gravity > 0.0 {
            self.drift_and_sweep_up::<false>(laws);
            gravity::kick(&mut self.bodies, laws.gravity);
            kick_and_drift_all(&mut self.bodies, laws);
        } else {
            self.drift_and_sweep_up::<true>(laws);
        }
        self.steps += 1;
    }

    /// Those of the last step, in order.
    pub fn mergers(&self) -> &[Merger] {
        &self.collisions.mergers
    }

    pub fn largest(&self) -> Option<&Body> {
        self.largest_below(u64::MAX)
    }

    pub fn largest_below(&self, rank: u64) -> Option<&Body> {
        let (mut largest, mut highest, mut rest) = (None, 0, &self.bodies[..]);
        while let [body, later @ ..] = rest {
            if body.rank() > highest && body.rank() < rank {
                (largest, highest) = (Some(body), body.rank());
            }
            rest = later;
        }
        largest
    }

    /// The body whose rim is nearest to `point`, if any is within `reach` of it.
    pub fn nearest(&self, point: Vector, mut reach: f64) -> Option<&Body> {
        let mut nearest = None;
        for body in &self.bodies {
            let gap = (body.position - point).length() - body.radius;
            if gap < reach {
                (nearest, reach) = (Some(body), gap);
            }
        }
        nearest
    }

    pub fn find(&self, id: u32) -> Option<&Body> {
        self.bodies.iter().find(|body| body.id == id)
    }

    /// The first half of the drift. Bodies that are absorbed, fallen or gone leave the list here.
    /// Where none pulls on another, each can finish its step in the same pass.
    #[inline(never)]
    fn drift_and_sweep_up<const THEN_KICK: bool>(&mut self, laws: Laws) {
        self.losses.clear();
        let mut index = 0;
        loop {
            let mut rest = &mut self.bodies[index..];
            while let [body, later @ ..] = rest {
                let position = Pair::load(&body.position) + Pair::load(&body.velocity) * HALF_STEP;
                let squared = position.squared();
                if body.mass == 0 || squared < FALLEN * FALLEN || squared > LEFT * LEFT {
                    break;
                }
                match THEN_KICK {
                    true => kick_and_drift(body, position, &laws),
                    false => position.store(&mut body.position),
                }
                (rest, index) = (later, index + 1);
            }
            if index == self.bodies.len() {
                break;
            }
            self.sweep_up(index);
        }
    }

    #[inline(never)]
    fn sweep_up(&mut self, index: usize) {
        let body = self.bodies.swap_remove(index);
        if body.mass == 0 {
            // Its mass lives on in the body that absorbed it.
        } else if body.at(HALF_STEP).squared() < FALLEN * FALLEN {
            self.fallen += body.mass;
            self.losses.push((body.id, Fate::Fell));
        } else {
            self.escaped += body.mass;
            self.losses.push((body.id, Fate::Left));
        }
    }
}

#[inline(never)]
fn kick_and_drift_all(mut bodies: &mut [Body], laws: Laws) {
    while let [body, later @ ..] = bodies {
        kick_and_drift(body, Pair::load(&body.position), &laws);
        bodies = later;
    }
}

/// The star's pull and the gas's drag on a body that has drifted to `position`, then the second
/// half of the drift.
#[inline(always)]
fn kick_and_drift(body: &mut Body, position: Pair, laws: &Laws) {
    let (velocity, distance) = (Pair::load(&body.velocity), sqrt64(position.squared()));
    // Division is the slowest thing here, and two cost no more than one.
    let rates = Pair::new(-laws.star, laws.drag)
        .over(Pair::new(distance * distance * distance, body.mass.into()));
    let pull = position * rates.x();
    // Drag acts on the velocity midway through the kick, which is the one along the orbit.
    let mut through_gas = velocity + pull * HALF_STEP;
    if laws.gas_speed > 0.0 {
        let spin = laws.gas_speed * laws.circular_speed(distance) / distance;
        through_gas = through_gas - Pair::new(-position.y(), position.x()) * spin;
    }
    let velocity = velocity + (pull - through_gas * rates.y());
    velocity.store(&mut body.velocity);
    (position + velocity * HALF_STEP).store(&mut body.position);
}
