//! The disc, and its step: collide, then drift, kick, drift.

use alloc::vec::Vec;

use super::body::Body;
use super::collision::{Collisions, Merger};
use super::laws::{FALLEN, LEFT, Laws};
use super::meeting::HALF_STEP;
use super::settings::Settings;
use super::vector::Vector;
use super::{gravity, seeding};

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
        self.drift_and_sweep_up();
        if self.laws.gravity > 0.0 {
            gravity::kick(&mut self.bodies, self.laws.gravity);
        }
        self.kick_and_drift();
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
    #[inline(never)]
    fn drift_and_sweep_up(&mut self) {
        self.losses.clear();
        let bodies = &mut self.bodies[..];
        let (mut index, mut count) = (0, bodies.len());
        while index < count {
            let body = &mut bodies[index];
            body.position = body.at(HALF_STEP);
            let squared = body.position.squared();
            if body.mass == 0 {
                // Its mass lives on in the body that absorbed it.
            } else if squared < FALLEN * FALLEN {
                self.fallen += body.mass;
                self.losses.push((body.id, Fate::Fell));
            } else if squared > LEFT * LEFT {
                self.escaped += body.mass;
                self.losses.push((body.id, Fate::Left));
            } else {
                index += 1;
                continue;
            }
            count -= 1;
            bodies[index] = bodies[count];
        }
        self.bodies.truncate(count);
    }

    /// The star's pull and the gas's drag, then the second half of the drift.
    #[inline(never)]
    fn kick_and_drift(&mut self) {
        let laws = self.laws;
        let mut rest = &mut self.bodies[..];
        while let [body, later @ ..] = rest {
            rest = later;
            let distance = body.position.length();
            let pull = body.position * (-laws.star / (distance * distance * distance));
            // Drag acts on the velocity midway through the kick, which is the one along the orbit.
            let mut through_gas = body.velocity + pull * HALF_STEP;
            if laws.gas_speed > 0.0 {
                let spin = laws.gas_speed * laws.circular_speed(distance) / distance;
                through_gas -= body.position.turned() * spin;
            }
            body.velocity += pull - through_gas * (laws.drag / f64::from(body.mass));
            body.position = body.at(HALF_STEP);
        }
    }
}
