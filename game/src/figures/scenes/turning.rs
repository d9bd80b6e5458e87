//! Experiments on how bodies roll, and stop rolling.

use super::{MARS, NEPTUNE, URANUS, VENUS};
use crate::accretion::bodies::radius;
use crate::figures::gauges::{APART, DISTANCE, PERCHED, TURNS};
use crate::figures::marks::upwards;
use crate::figures::{Dial, Experiment, Inset, Sketch, Trial};
use crate::math::vec2;
use crate::physics::Body;

/// The dial is the speed of the skid.
pub static ROLLING: Experiment = Experiment {
    name: "rolling",
    well: vec2(1160.0, 190.0),
    dial: Some(Dial { least: 600, most: 1600, notch: 100, start: 1500 }),
    switch_off: Some(|trial| trial.world.settings.friction_at_rim = false),
    set_up: |trial, speed| {
        trial.pace = 20.0;
        trial.add(MARS, 100.0, 0.0).velocity.x = speed;
    },
    steps: 90,
    gauges: &[DISTANCE, TURNS],
    annotate: |trial, sketch| {
        sketch.trail(trial, |body| body.position + upwards(body.angle) * body.radius);
        sketch.spoke(trial);
    },
    inset: Inset::Plot([Body::speed, |body| body.rim_speed], 1600.0),
    ..Experiment::PLAIN
};

/// The dial is how far off centre the falling body is.
pub static SHOULDER: Experiment = Experiment {
    name: "shoulder",
    well: vec2(1100.0, 440.0),
    dial: Some(Dial { least: 60, most: 150, notch: 10, start: 120 }),
    switch_off: Some(|trial| trial.world.settings.soak_spin = false),
    set_up: |trial, offset| {
        trial.add(NEPTUNE, radius(NEPTUNE), 0.0);
        trial.add(MARS, radius(NEPTUNE) + offset, 1200.0);
    },
    steps: 150,
    gauges: &[APART],
    annotate: path_and_spoke,
    ..Experiment::PLAIN
};

/// The dial is how far off centre the upper body starts.
pub static SNOWMAN: Experiment = Experiment {
    name: "snowman",
    well: vec2(660.0, 540.0),
    dial: Some(Dial { least: 0, most: 20, notch: 1, start: 0 }),
    switch_off: Some(|trial| trial.world.settings.tipping = false),
    set_up: |trial, offset| {
        trial.add(URANUS, 210.0, 0.0);
        trial.add(VENUS, 210.0 + offset, 2.0 * radius(URANUS) + 40.0);
    },
    steps: 180,
    gauges: &[PERCHED],
    annotate: path_and_spoke,
    ..Experiment::PLAIN
};

fn path_and_spoke(trial: &Trial, sketch: &mut Sketch) {
    sketch.trail(trial, |body| body.position);
    sketch.spoke(trial);
}
