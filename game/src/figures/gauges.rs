//! What is read out under a figure. Every gauge measures the solver's own output.

use alloc::string::String;

use super::trial::Moment;
use super::{Trial, fixed, grouped};
use crate::physics::{Body, Other, STEP};

pub struct Gauge {
    pub name: &'static str,
    pub decimals: u32,
    pub measure: fn(&Trial) -> f32,
}

impl Gauge {
    pub fn read(&self, trial: &Trial) -> String {
        grouped(&self.plain(trial))
    }

    /// With no separators.
    pub fn plain(&self, trial: &Trial) -> String {
        fixed((self.measure)(trial), self.decimals)
    }
}

pub const CONTACTS: Gauge = Gauge {
    name: "contacts",
    decimals: 0,
    measure: |trial| {
        trial.world.contacts().iter().filter(|contact| contact.impulse.push > 0.0).count() as f32
    },
};

/// The upward force from the floor and walls, as a percentage of the weight of all the bodies.
pub const CARRIED: Gauge = Gauge {
    name: "carried",
    decimals: 0,
    measure: |Trial { world, .. }| {
        let on_walls = world.contacts().iter().filter(|it| matches!(it.other, Other::Wall(_)));
        let lift: f32 =
            on_walls.map(|it| -it.impulse.push * it.normal.y - it.impulse.grip * it.normal.x).sum();
        let mass: f32 = world.bodies().iter().map(Body::mass).sum();
        100.0 * lift * world.settings.substeps as f32 / (mass * world.settings.gravity * STEP)
    },
};

pub const OVERLAP: Gauge =
    Gauge { name: "overlap", decimals: 2, measure: |trial| trial.world.deepest_overlap() };

pub const DEEPEST: Gauge =
    Gauge { name: "deepest", decimals: 2, measure: |trial| greatest(trial, |it| it.overlap) };

pub const SPEED: Gauge =
    Gauge { name: "speed", decimals: 0, measure: |trial| trial.subject().speed() };

pub const TURNS: Gauge = Gauge {
    name: "turns",
    decimals: 1,
    measure: |trial| trial.subject().angle.abs() / core::f32::consts::TAU,
};

/// How far the subject has gone sideways.
pub const DISTANCE: Gauge = Gauge {
    name: "distance",
    decimals: 0,
    measure: |trial| (trial.subject().position.x - trial.history[0].subject.position.x).abs(),
};

/// Between the subject's surface and that of the first body.
pub const APART: Gauge = Gauge {
    name: "apart",
    decimals: 0,
    measure: |trial| {
        let (first, subject) = (trial.world.bodies()[0], trial.subject());
        ((subject.position - first.position).length() - first.radius - subject.radius).max(0.0)
    },
};

/// The fastest that the subject has gone upwards.
pub const REBOUND: Gauge = Gauge {
    name: "rebound",
    decimals: 0,
    measure: |trial| greatest(trial, |it| -it.subject.velocity.y),
};

/// Seconds until the subject's centre is lower than the top of the first body.
pub const PERCHED: Gauge = Gauge {
    name: "perched",
    decimals: 2,
    measure: |trial| {
        let base = trial.world.bodies()[0];
        let above = |it: &&Moment| it.subject.position.y < base.position.y - base.radius;
        trial.history[1..].iter().take_while(above).count() as f32 * STEP
    },
};

/// The percentage of frames that showed the subject somewhere new.
pub const FRESH: Gauge = Gauge {
    name: "fresh",
    decimals: 0,
    measure: |Trial { frames, .. }| {
        let moves = frames.windows(2).filter(|pair| pair[0] != pair[1]).count();
        100.0 * moves as f32 / (frames.len().max(2) - 1) as f32
    },
};

fn greatest(trial: &Trial, of: fn(&Moment) -> f32) -> f32 {
    trial.history.iter().map(of).fold(0.0, f32::max)
}
