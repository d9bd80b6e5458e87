//! Experiments on how contacts keep bodies apart.

use super::{EARTH, MARS, MOON, scatter};
use crate::accretion::bodies::{SUN, Tier, radius};
use crate::figures::gauges::{CARRIED, CONTACTS, DEEPEST, OVERLAP, REBOUND, SPEED};
use crate::figures::{Dial, Experiment, Inset, Pen, Playback, Sketch, Trial};
use crate::math::{sqrt, vec2};
use crate::physics::{Body, STEP, reach};

pub static PILE: Experiment = Experiment {
    name: "pile",
    well: vec2(1280.0, 790.0),
    set_up: |trial, _| scatter(trial, [8, 7, 5, 4, 2, 2, 1, 1, 0, 0], 3),
    steps: 300,
    playback: Playback::Endless,
    gauges: &[CONTACTS, CARRIED],
    annotate: |trial, sketch| sketch.forces(trial),
    ..Experiment::PLAIN
};

/// The Moons fill the well from wall to wall, so that they cannot simply roll out of the way.
const BED: u8 = 22;

/// The dial is the number of substeps. The lens is on a Moon that the Sun lands on.
pub static SUBSTEPS: Experiment = Experiment {
    name: "substeps",
    well: vec2(60.0 * BED as f32, 780.0),
    dial: Some(Dial { least: 1, most: 8, notch: 1, start: 1 }),
    set_up: |trial, substeps| {
        trial.world.settings.substeps = substeps as u32;
        let moon = radius(MOON);
        for row in (0..3u8).rev() {
            for place in 0..BED - row % 2 {
                let x = moon * f32::from(1 + row % 2 + 2 * place);
                trial.add(MOON, x, sqrt(3.0) * moon * f32::from(row));
            }
        }
        trial.add(SUN, 14.0 * moon, 420.0);
    },
    steps: 100,
    gauges: &[OVERLAP],
    annotate: |trial, sketch| sketch.overlaps(trial),
    inset: Inset::Lens(7),
    ..Experiment::PLAIN
};

/// The dial is how far the two bodies overlap at first. Nothing but the push acts on them.
pub static RIGID_PASS: Experiment = Experiment {
    name: "rigid-pass",
    well: vec2(720.0, 280.0),
    ground: 0.0,
    dial: Some(Dial { least: 20, most: 100, notch: 5, start: 80 }),
    switch_off: Some(|trial| trial.world.settings.rigid_pass = false),
    set_up: |trial, overlap| {
        (trial.world.settings.gravity, trial.pace) = (0.0, 12.0);
        let apart = radius(EARTH) + radius(MARS) - overlap;
        trial.add(EARTH, 280.0, 140.0 - radius(EARTH));
        trial.add(MARS, 280.0 + apart, 140.0 - radius(MARS));
    },
    steps: 44,
    gauges: &[SPEED],
    annotate: |trial, sketch| {
        let start = trial.history[0].subject;
        sketch.circle(Pen::Ghost, start.position, start.radius);
        sketch.overlaps(trial);
    },
    inset: Inset::Plot([speed_as_seen, Body::speed], 300.0),
    ..Experiment::PLAIN
};

fn speed_as_seen(body: &Body) -> f32 {
    (body.position - body.last_position).length() / STEP
}

/// The step in which the falling body reaches the floor.
const LANDING: u32 = 5;

/// The dial is the speed of the fall. It is timed to reach the floor early in a step.
pub static EARLY_CONTACTS: Experiment = Experiment {
    name: "early-contacts",
    well: vec2(440.0, 400.0),
    ground: 70.0,
    dial: Some(Dial { least: 600, most: 3400, notch: 200, start: 3400 }),
    switch_off: Some(|trial| trial.world.settings.speculative = false),
    set_up: |trial, speed| {
        (trial.pace, trial.blends) = (1.5, false);
        throw_down(trial, MARS, 0.0, speed, LANDING as f32 - 0.8);
    },
    steps: 14,
    playback: Playback::Stepped(LANDING),
    gauges: &[OVERLAP, DEEPEST],
    annotate: search_for_contacts,
    ..Experiment::PLAIN
};

/// Adds a body in the middle that will come down to `height`, at `speed`, after `steps`.
fn throw_down(trial: &mut Trial, tier: Tier, height: f32, speed: f32, steps: f32) {
    let (time, middle) = (steps * STEP, trial.world.well().x / 2.0);
    let gained = trial.world.settings.gravity * time;
    trial.add(tier, middle, height + (speed - gained / 2.0) * time).velocity.y = speed - gained;
}

/// Outlines each step of the fall. From the last, it draws the circle searched and what that finds.
fn search_for_contacts(trial: &Trial, sketch: &mut Sketch) {
    let fall = &trial.history[..trial.history.len().min(LANDING as usize)];
    let Some((last, earlier)) = fall.split_last() else { return };
    for moment in earlier {
        sketch.circle(Pen::Ghost, moment.subject.position, moment.subject.radius);
    }
    let (Body { position, radius, .. }, floor) = (last.subject, trial.world.well().y);
    let searched = radius + reach(&last.subject, &trial.world.settings);
    sketch.circle(Pen::Reach, position, searched);
    if position.y + searched > floor {
        sketch.dot(Pen::Touch, vec2(position.x, floor));
    }
    sketch.overlaps(trial);
}

/// The dial is the speed of the fall. How much of an impact is carried over depends on when in a
/// substep it comes, so it is timed for a bad moment. Tipping is off, to leave only the bounce.
pub static IMPACT: Experiment = Experiment {
    name: "impact",
    well: vec2(440.0, 480.0),
    dial: Some(Dial { least: 1800, most: 3400, notch: 200, start: 3400 }),
    switch_off: Some(|trial| trial.world.settings.spend_impacts = false),
    set_up: |trial, speed| {
        (trial.world.settings.tipping, trial.pace) = (false, 15.0);
        trial.add(MOON, 220.0, 0.0);
        throw_down(trial, EARTH, 2.0 * radius(MOON), speed, 6.106);
    },
    steps: 54,
    gauges: &[REBOUND],
    annotate: top_of_bounce,
    ..Experiment::PLAIN
};

/// Outlines the subject where it first stopped rising, if it rose by enough to see.
fn top_of_bounce(trial: &Trial, sketch: &mut Sketch) {
    let bodies = trial.history.iter().map(|moment| &moment.subject);
    let mut after_bounce = bodies.skip_while(|body| body.position.y > body.last_position.y - 1.0);
    if let Some(top) = after_bounce.find(|body| body.velocity.y > 0.0) {
        sketch.circle(Pen::Reach, top.position, top.radius);
    }
}
