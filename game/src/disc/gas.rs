//! The gas as a store of mass: it fades, heavy cores take envelopes from it, and they open gaps.
//!
//! It lies in rings, each of which starts with the same mass, as the grains do.

use alloc::vec::Vec;

use super::body::Body;
use super::collision::Merger;
use super::laws::{FALLEN, LEFT, Laws, grain_share};
use super::orbit::Orbit;
use super::settings::{Parameter, Setting, Settings};
use super::world::Fate;

const RING_WIDTH: f64 = 4.0;
/// From where bodies fall in to where they leave.
const RINGS: usize = ((LEFT - FALLEN) / RING_WIDTH) as usize;
/// The gas's mass for each of the N grains. Nature has about a hundred.
const GAS_PER_GRAIN: u32 = 7;
/// In full-size grains: the mass from which a core takes gas.
const CRITICAL_MASS: f64 = 250.0;
/// That stands for this many Earths.
const CRITICAL_EARTHS: f64 = 10.0;
/// The gas changes slowly, so it moves only once in this many steps.
const TICK: u64 = 64;
/// How far a core's hold reaches to either side of its orbit, in its own radii.
const REACH: f64 = 1.5;
/// The shares of the gas on its orbit that a core takes, and that it pushes aside, in a year.
const CAPTURE_RATE: f64 = 0.25;
const PUSHING_RATE: f64 = 0.5;
/// The share of the difference between neighbouring rings that evens out in a year.
const SPREADING_RATE: f64 = 0.25;
/// An envelope is squeezed by its own weight: a grain's mass of it takes this much of the room.
const BULK: f64 = 0.1;
/// A giant has at least one part in this many as gas, as Uranus and Neptune do.
const GIANT_PARTS: u32 = 10;

/// Where all the gas is, in grains. The three always add up to what there was at first.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct GasLedger {
    pub in_disc: u32,
    pub captured: u32,
    pub dispersed: u32,
}

/// The gas that a body has taken, which is part of its mass.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Envelope {
    pub id: u32,
    pub mass: u32,
    /// The step at which it began.
    pub since: u64,
}

impl Envelope {
    pub fn makes_a_giant_of(&self, body: &Body) -> bool {
        self.mass * GIANT_PARTS >= body.mass
    }
}

pub struct Gas {
    rings: [f64; RINGS],
    first_ring_mass: f64,
    critical_mass: u32,
    /// In years.
    lifetime: f64,
    thickness: f64,
    captured: u32,
    dispersed: f64,
    envelopes: Vec<Envelope>,
    /// The id and new mass of each body that took gas in the last step.
    pub(super) fed: Vec<(u32, u32)>,
}

/// How many grains make the mass of the Earth.
pub fn earth_mass(settings: &Settings) -> f64 {
    CRITICAL_MASS / CRITICAL_EARTHS / grain_share(settings)
}

impl Gas {
    /// None unless the settings ask for it.
    pub fn of(settings: &Settings) -> Option<Self> {
        let ring = f64::from(GAS_PER_GRAIN * settings.get(Setting::Grains)) / RINGS as f64;
        settings.is_on(Parameter::GAS).then(|| Self {
            rings: [ring; RINGS],
            first_ring_mass: ring,
            critical_mass: whole(CRITICAL_EARTHS * earth_mass(settings)),
            lifetime: settings.real(Parameter::LIFETIME),
            thickness: 1.0,
            captured: 0,
            dispersed: 0.0,
            envelopes: Vec::new(),
            fed: Vec::new(),
        })
    }

    pub fn critical_mass(&self) -> u32 {
        self.critical_mass
    }

    /// How much of the gas has yet to fade, from 1 to 0. Drag falls with it.
    pub fn thickness(&self) -> f64 {
        self.thickness
    }

    /// Each ring's mass as a share of what it began with, from the innermost out.
    pub fn profile(&self) -> impl Iterator<Item = f64> {
        self.rings.iter().map(|mass| mass / self.first_ring_mass)
    }

    pub fn ledger(&self) -> GasLedger {
        let (in_disc, dispersed) = (whole(self.rings.iter().sum()), whole(self.dispersed));
        GasLedger { in_disc, captured: self.captured, dispersed }
    }

    pub fn envelope(&self, id: u32) -> Option<&Envelope> {
        self.envelopes.iter().find(|envelope| envelope.id == id)
    }

    /// Follows the `step`th step, whose mergers and losses these are.
    pub(super) fn follow(
        &mut self,
        bodies: &mut [Body],
        (mergers, losses): (&[Merger], &[(u32, Fate)]),
        step: u64,
        laws: &Laws,
    ) {
        self.fed.clear();
        let mut changed = false;
        for merger in mergers {
            if let Some(Envelope { mass, since, .. }) = self.give_up(merger.absorbed) {
                self.add(merger.body.id, mass, since);
            }
            changed |= self.envelope(merger.body.id).is_some();
        }
        for &(id, _) in losses {
            self.give_up(id);
        }
        if step.is_multiple_of(TICK) && self.thickness > 0.0 {
            self.tick(bodies, step, laws);
        }
        if changed || !self.fed.is_empty() {
            self.squeeze(bodies, laws);
        }
    }

    fn tick(&mut self, bodies: &mut [Body], step: u64, laws: &Laws) {
        let years = laws.years(TICK);
        self.fade(laws.years(step) / self.lifetime);
        for ring in 1..RINGS {
            let flow = (self.rings[ring - 1] - self.rings[ring]) * SPREADING_RATE * years;
            self.pour(ring - 1, ring, flow);
        }
        for body in bodies {
            if body.mass >= self.critical_mass {
                let orbit = Orbit::of(body, laws.star).semi_major_axis;
                let gap = Gap {
                    middle: (orbit - FALLEN) / RING_WIDTH,
                    half_width: REACH * body.radius / RING_WIDTH,
                };
                self.feed(body, &gap, CAPTURE_RATE * years, step);
                self.push_aside(&gap, PUSHING_RATE * years);
            }
        }
    }

    /// Like a real disc, it lingers and then clears quickly. `age` is a share of its lifetime.
    fn fade(&mut self, age: f64) {
        let thickness = (1.0 - age * age).max(0.0);
        let lost = 1.0 - thickness / self.thickness;
        for ring in &mut self.rings {
            self.dispersed += *ring * lost;
            *ring -= *ring * lost;
        }
        self.thickness = thickness;
    }

    /// A body takes whole grains' worth, so that its mass stays a whole number.
    fn feed(&mut self, body: &mut Body, gap: &Gap, share: f64, step: u64) {
        let within_reach: f64 = (0..RINGS).map(|ring| self.rings[ring] * gap.hold(ring)).sum();
        let taken = (within_reach * share) as u32;
        if taken > 0 {
            for ring in 0..RINGS {
                self.rings[ring] *= 1.0 - gap.hold(ring) * f64::from(taken) / within_reach;
            }
            body.mass += taken;
            self.captured += taken;
            self.add(body.id, taken, step);
            self.fed.push((body.id, body.mass));
        }
    }

    /// What is pushed out of a gap heaps up along its edges.
    fn push_aside(&mut self, gap: &Gap, share: f64) {
        for ring in 1..RINGS - 1 {
            let away = if gap.offset(ring) < 0.0 { ring - 1 } else { ring + 1 };
            self.pour(ring, away, self.rings[ring] * gap.hold(ring) * share);
        }
    }

    fn pour(&mut self, from: usize, to: usize, mass: f64) {
        self.rings[from] -= mass;
        self.rings[to] += mass;
    }

    fn add(&mut self, id: u32, mass: u32, since: u64) {
        let old = self.give_up(id).unwrap_or(Envelope { id, mass: 0, since });
        self.envelopes.push(Envelope { id, mass: old.mass + mass, since: old.since.min(since) });
    }

    fn give_up(&mut self, id: u32) -> Option<Envelope> {
        let place = self.envelopes.iter().position(|envelope| envelope.id == id)?;
        Some(self.envelopes.swap_remove(place))
    }

    fn squeeze(&self, bodies: &mut [Body], laws: &Laws) {
        for body in bodies.iter_mut().filter(|body| body.mass >= self.critical_mass) {
            let gas = self.envelope(body.id).map_or(0, |envelope| envelope.mass);
            let volume = f64::from(body.mass - gas) + BULK * f64::from(gas);
            body.radius = laws.grain_radius * libm::cbrt(volume);
        }
    }
}

/// The part of the gas that a core has a hold on, in rings.
struct Gap {
    middle: f64,
    half_width: f64,
}

impl Gap {
    /// From -1 at the inner edge to 1 at the outer.
    fn offset(&self, ring: usize) -> f64 {
        (ring as f64 + 0.5 - self.middle) / self.half_width
    }

    /// 1 on the core's orbit, and nothing from the edges outward.
    fn hold(&self, ring: usize) -> f64 {
        (1.0 - self.offset(ring) * self.offset(ring)).max(0.0)
    }
}

fn whole(mass: f64) -> u32 {
    (mass + 0.5) as u32
}
