//! The disc, and its step: collide, then drift, kick, drift.

use alloc::vec::Vec;
use core::hint::black_box;

use super::body::Body;
use super::collision::{Collisions, Merger};
use super::gas::{Envelope, Gas, GasLedger};
use super::laws::{FALLEN, LEFT, Laws};
use super::meeting::HALF_STEP;
use super::pair::Pair;
use super::settings::Settings;
use super::vector::Vector;
use super::{gravity, kick, seeding};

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
    /// Without it, gas is only a drag that never fades.
    pub gas: Option<Gas>,
    collisions: Collisions,
}

impl Disc {
    pub fn new(laws: Laws, bodies: Vec<Body>) -> Self {
        Self { laws, bodies, ..Self::default() }
    }

    pub fn seeded(settings: &Settings) -> Self {
        let laws = Laws::of(settings);
        Self { gas: Gas::of(settings), ..Self::new(laws, seeding::grains(settings, &laws)) }
    }

    /// A leapfrog step. It is symplectic, so an orbit's energy wobbles but never wanders.
    pub fn step(&mut self) {
        let since_last_kick = if self.steps == 0 { 0.0 } else { -HALF_STEP };
        self.collisions.settle(&mut self.bodies, since_last_kick, &self.laws);
        self.merges += self.mergers().len() as u32;
        let laws = Laws {
            drag: self.laws.drag * self.gas.as_ref().map_or(1.0, Gas::thickness),
            ..self.laws
        };
        self.drift_and_sweep_up();
        if laws.gravity > 0.0 {
            gravity::kick(&mut self.bodies, laws.gravity);
        }
        kick::kick_and_drift(&mut self.bodies, &laws);
        self.steps += 1;
        if let Some(gas) = &mut self.gas {
            gas.follow(
                &mut self.bodies,
                (&self.collisions.mergers, &self.losses),
                self.steps,
                &laws,
            );
        }
    }

    /// Those of the last step, in order.
    pub fn mergers(&self) -> &[Merger] {
        &self.collisions.mergers
    }

    /// All zero for a disc with no [`Gas`].
    pub fn gas_ledger(&self) -> GasLedger {
        self.gas.as_ref().map(Gas::ledger).unwrap_or_default()
    }

    pub fn envelope(&self, body: &Body) -> Option<&Envelope> {
        self.gas.as_ref()?.envelope(body.id)
    }

    pub fn giants(&self) -> impl Iterator<Item = &Body> {
        let is_giant =
            |body: &&Body| self.envelope(body).is_some_and(|it| it.makes_a_giant_of(body));
        self.bodies.iter().filter(is_giant)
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
        let (half_step, mut index) = (Pair::kept(HALF_STEP), 0);
        let (fallen, left) = black_box((FALLEN * FALLEN, LEFT * LEFT));
        loop {
            let mut rest = &mut self.bodies[index..];
            while let [body, later @ ..] = rest {
                let position =
                    Pair::load(&body.position) + Pair::load(&body.velocity).times(half_step);
                let squared = position.squared();
                if body.mass == 0 || squared < fallen || squared > left {
                    break;
                }
                position.store(&mut body.position);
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
