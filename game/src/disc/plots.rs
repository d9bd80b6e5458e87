//! The plots, as SVG path data in a square of side 1000.
//!
//! Counts and masses share one logarithmic scale, from 1 to the power of ten that holds the whole
//! disc, so no axis but time's moves during a run.

use alloc::string::String;

use super::body::{Body, Stage};
use super::number::push_fixed;
use super::run::{Run, Sample};

const SIDE: f64 = 1000.0;
/// Where 1 is on the upright axis: above the floor, so that a single body makes a bar.
const LEVEL_OF_ONE: f64 = 900.0;

/// A body's growth is a staircase with no tread narrower than this, however often it has grown.
const FINEST_TREAD: f64 = 5.0;

/// Where the spectrum's bins begin: about five to a power of ten, and one at the start of each
/// stage. The last is more than any disc holds.
const BINS: [u32; 30] = [
    1, 2, 3, 5, 8, 13, 20, 35, 61, 100, 160, 250, 400, 630, 1000, 1600, 2500, 4000, 6300, 10_000,
    16_000, 25_000, 40_000, 63_000, 100_000, 160_000, 250_000, 400_000, 630_000, 1_000_000,
];

/// The powers of ten that the logarithmic axes span.
pub fn decades(run: &Run) -> u32 {
    (run.grains() + run.gas_history[0].in_disc).ilog10() + 1
}

/// The bodies of one stage.
#[derive(Default)]
pub struct Census {
    pub count: u32,
    /// Its bars of the mass spectrum.
    pub bars: String,
}

pub fn spectrum(run: &Run) -> [Census; Stage::COUNT] {
    let mut counts = [0; BINS.len() - 1];
    for body in &run.disc.bodies {
        let mut bin = 0;
        while body.mass >= BINS[bin + 1] {
            bin += 1;
        }
        counts[bin] += 1;
    }
    let mut stages: [Census; Stage::COUNT] = Default::default();
    for (bin, count) in counts.into_iter().enumerate().filter(|&(_, count)| count > 0) {
        let stage = &mut stages[Stage::of(BINS[bin]) as usize];
        let (left, right) = (share(run, BINS[bin]) * SIDE, share(run, BINS[bin + 1]) * SIDE);
        stage.count += count;
        push_command(&mut stage.bars, 'M', &[left + 3.0, SIDE]);
        push_command(&mut stage.bars, 'V', &[level(run, count)]);
        push_command(&mut stage.bars, 'H', &[right - 3.0]);
        push_command(&mut stage.bars, 'V', &[SIDE]);
    }
    stages
}

/// One figure of the history, from the first step at the left to the present at the right.
pub fn line(run: &Run, figure: fn(&Sample) -> u32) -> String {
    let mut path = String::new();
    for sample in run.samples() {
        let across = SIDE * sample.step as f64 / run.disc.steps.max(1) as f64;
        let command = if path.is_empty() { 'M' } else { 'L' };
        push_command(&mut path, command, &[across, level(run, figure(&sample))]);
    }
    path
}

/// The area under one body's mass, from the first step to the present, on a plain upright axis.
pub fn growth(run: &Run, body: &Body) -> String {
    let (mut path, mut drawn_to) = (String::new(), 0.0);
    let height = |mass: u32| SIDE * (1.0 - f64::from(mass) / f64::from(body.mass));
    let mut mass = 1;
    push_command(&mut path, 'M', &[0.0, SIDE]);
    for growth in run.lives.growth_of(body.id) {
        let across = SIDE * growth.step as f64 / run.disc.steps as f64;
        if across >= drawn_to + FINEST_TREAD {
            push_command(&mut path, 'V', &[height(mass)]);
            push_command(&mut path, 'H', &[across]);
            drawn_to = across;
        }
        mass = growth.mass;
    }
    path.push_str("V0 H1000 V1000");
    path
}

/// How far along a logarithmic axis a value is.
fn share(run: &Run, value: u32) -> f64 {
    f64::from(libm::log10f(value as f32)) / f64::from(decades(run))
}

/// Nothing at all lies on the floor.
fn level(run: &Run, value: u32) -> f64 {
    if value == 0 { SIDE } else { LEVEL_OF_ONE * (1.0 - share(run, value)) }
}

fn push_command(path: &mut String, command: char, numbers: &[f64]) {
    path.push(command);
    for &number in numbers {
        push_fixed(path, number, 0);
        path.push(' ');
    }
}
