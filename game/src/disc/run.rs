//! A disc with its history. Samples are taken by the step, so Speed makes no difference to them.

use alloc::vec::Vec;

use super::body::Body;
use super::gas::{self, GasLedger};
use super::laws::SNOWLINE;
use super::lives::{Life, Lives};
use super::settings::{Setting, Settings};
use super::world::{Disc, Fate};

/// Steps between samples, until the history first fills.
const FIRST_INTERVAL: u64 = 20;
/// At this many samples, every other one is dropped and the interval doubles.
const MOST_SAMPLES: usize = 512;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub step: u64,
    pub count: u32,
    pub largest: u32,
    pub merges: u32,
    pub fallen: u32,
    pub escaped: u32,
}

/// Which body the visitor is watching.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Following {
    Nobody,
    Body(u32),
    Lost(Fate),
}

pub struct Run {
    pub disc: Disc,
    pub history: Vec<Sample>,
    pub following: Following,
    interval: u64,
    /// One for each sample of the history.
    pub(super) gas_history: Vec<GasLedger>,
    pub(super) lives: Lives,
    earth_mass: f64,
}

impl Run {
    pub fn new(settings: &Settings) -> Self {
        let disc = Disc::seeded(settings);
        let mut run = Self {
            lives: Lives::new(&disc.bodies, frost(settings)),
            disc,
            history: Vec::new(),
            following: Following::Nobody,
            interval: FIRST_INTERVAL,
            gas_history: Vec::new(),
            earth_mass: gas::earth_mass(settings),
        };
        run.record();
        run
    }

    pub fn step(&mut self) {
        self.disc.step();
        self.lives.follow(&self.disc);
        self.keep_following();
        if self.disc.steps.is_multiple_of(self.interval) {
            self.record();
        }
    }

    /// How many grains it began with, which is also all the solid mass there is.
    pub fn grains(&self) -> u32 {
        self.history[0].count
    }

    /// How many grains stand for the mass of the Earth.
    pub fn earth_mass(&self) -> f64 {
        self.earth_mass
    }

    pub fn life(&self, body: &Body) -> Life {
        self.lives.of(body, &self.disc)
    }

    pub fn followed(&self) -> Option<&Body> {
        let Following::Body(id) = self.following else { return None };
        self.disc.find(id)
    }

    pub fn now(&self) -> Sample {
        let Disc { steps, merges, fallen, escaped, .. } = self.disc;
        let largest = self.disc.largest().map_or(0, |body| body.mass);
        let count = self.disc.bodies.len() as u32;
        Sample { step: steps, count, largest, merges, fallen, escaped }
    }

    /// The history, ending with the present.
    pub fn samples(&self) -> Vec<Sample> {
        let mut samples = self.history.clone();
        if !self.disc.steps.is_multiple_of(self.interval) {
            samples.push(self.now());
        }
        samples
    }

    /// A body that is absorbed is followed on in the body that it has become part of.
    fn keep_following(&mut self) {
        for merger in self.disc.mergers() {
            if self.following == Following::Body(merger.absorbed) {
                self.following = Following::Body(merger.body.id);
            }
        }
        for &(id, fate) in &self.disc.losses {
            if self.following == Following::Body(id) {
                self.following = Following::Lost(fate);
            }
        }
    }

    fn record(&mut self) {
        self.history.push(self.now());
        self.gas_history.push(self.disc.gas_ledger());
        if self.history.len() > MOST_SAMPLES {
            self.interval *= 2;
            keep_every_other(&mut self.history);
            keep_every_other(&mut self.gas_history);
        }
    }
}

fn keep_every_other<T: Copy>(samples: &mut Vec<T>) {
    let kept = samples.len().div_ceil(2);
    (0..kept).for_each(|place| samples[place] = samples[2 * place]);
    samples.truncate(kept);
}

/// The radius beyond which grains count as ice.
fn frost(settings: &Settings) -> f64 {
    match settings.preset() {
        Some("beyond-snowline") => 0.0,
        _ if settings.is_on(Setting::Ice) => SNOWLINE,
        _ => f64::INFINITY,
    }
}
