//! The experiments, in the order that the article shows them.

mod drawing;
mod pushing;
mod turning;

use super::{Experiment, Trial};
use crate::accretion::bodies::{SUN, Tier, radius};
use crate::math::vec2;
use crate::physics::Body;
use crate::random::Random;

pub static EXPERIMENTS: [&Experiment; 10] = [
    &pushing::PILE,
    &pushing::SUBSTEPS,
    &pushing::RIGID_PASS,
    &pushing::EARLY_CONTACTS,
    &pushing::IMPACT,
    &turning::ROLLING,
    &turning::SHOULDER,
    &turning::SNOWMAN,
    &drawing::BETWEEN_STEPS,
    &drawing::SCALE,
];

const MOON: Tier = 0;
const MARS: Tier = 2;
const VENUS: Tier = 3;
const EARTH: Tier = 4;
const NEPTUNE: Tier = 5;
const URANUS: Tier = 6;

/// Hangs `counts` of each tier in the air, largest first, each as low as a few tries can find room.
fn scatter(trial: &mut Trial, counts: [u8; 10], seed: u64) {
    let random = &mut Random::new(seed);
    for tier in (0..=SUN).rev() {
        (0..counts[usize::from(tier)]).for_each(|_| hang(trial, tier, random));
    }
}

fn hang(trial: &mut Trial, tier: Tier, random: &mut Random) {
    let (radius, well) = (radius(tier), trial.world.well());
    let mut ceiling = 0.8 * well.y;
    loop {
        let (x, height) = (random.between(radius, well.x - radius), random.between(60.0, ceiling));
        let centre = vec2(x, well.y - height - radius);
        let is_clear = |other: &Body| (other.position - centre).length() > other.radius + radius;
        if trial.world.bodies().iter().all(is_clear) {
            trial.add(tier, x, height);
            return;
        }
        ceiling += 20.0;
    }
}
