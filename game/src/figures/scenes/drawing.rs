//! Experiments on how the solver's world reaches the screen.

use super::{MARS, scatter};
use crate::accretion::FIELD;
use crate::figures::gauges::FRESH;
use crate::figures::{Dial, Experiment, Pen, Playback};
use crate::math::vec2;

/// The dial is how many steps are taken each second.
pub static BETWEEN_STEPS: Experiment = Experiment {
    name: "between-steps",
    well: vec2(1400.0, 270.0),
    dial: Some(Dial { least: 2, most: 60, notch: 1, start: 4 }),
    switch_off: Some(|trial| trial.blends = false),
    set_up: |trial, pace| {
        trial.pace = pace;
        trial.add(MARS, 90.0, 50.0).velocity = vec2(3600.0, -760.0);
    },
    steps: 20,
    gauges: &[FRESH],
    annotate: |trial, sketch| {
        let body = trial.subject();
        sketch.dots(&mut trial.frames.iter().copied());
        sketch.circle(Pen::Ghost, body.last_position, body.radius);
        sketch.circle(Pen::Reach, body.position, body.radius);
    },
    ..Experiment::PLAIN
};

/// The game's own well. The dial is its width on the page, which the solver never hears of.
pub static SCALE: Experiment = Experiment {
    name: "scale",
    well: FIELD,
    ground: 0.0,
    dial: Some(Dial { least: 90, most: 300, notch: 1, start: 240 }),
    set_up: |trial, _| scatter(trial, [4, 3, 2, 2, 1, 1, 1, 1, 1, 1], 2),
    steps: 200,
    playback: Playback::Settled,
    ..Experiment::PLAIN
};
