//! A disc with its history. Samples are taken by the step, so Speed makes no difference to them.

use alloc::vec::Vec;

use super::body::Body;
use super::settings::Settings;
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
}

impl Run {
    pub fn new(settings: &Settings) -> Self {
        let disc = Disc::seeded(settings);
        let mut run = Self {
            disc,
            history: Vec::new(),
            following: Following::Nobody,
            interval: FIRST_INTERVAL,
        };
        run.record();
        run
    }

    pub fn step(&mut self) {
        self.disc.step();
        self.keep_following();
        if self.disc.steps.is_multiple_of(self.interval) {
            self.record();
        }
    }

    /// How many grains it began with, which is also all the mass there is.
    pub fn grains(&self) -> u32 {
        self.history[0].count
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
        if self.history.len() > MOST_SAMPLES {
            self.interval *= 2;
            self.history.retain(|sample| sample.step.is_multiple_of(self.interval));
        }
    }
}
