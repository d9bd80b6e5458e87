//! The disc against physics: conservation laws, closed-form answers, and another integrator.
#![cfg(not(target_arch = "wasm32"))]

mod captions;
mod collisions;
mod gas;
mod links;
mod orbits;
mod runs;
mod showing;

use accretion_game::disc::{Body, Disc, Laws, Vector, vector};
use proptest::test_runner::{Config, RngSeed};

/// No star, no gas, no gravity and no sticking: each test switches on what it is about.
fn empty_space() -> Laws {
    Laws { grain_radius: 2.5, ..Laws::default() }
}

fn circling(laws: &Laws, id: u32, mass: u32, radius: f64) -> Body {
    laws.body(id, mass, vector(radius, 0.0), vector(0.0, laws.circular_speed(radius)))
}

fn advance(disc: &mut Disc, steps: u64) {
    (0..steps).for_each(|_| disc.step());
}

fn momentum(disc: &Disc) -> Vector {
    let each = disc.bodies.iter().map(|body| body.velocity * f64::from(body.mass));
    each.fold(Vector::default(), |total, momentum| total + momentum)
}

fn energy(disc: &Disc) -> f64 {
    let per_mass =
        |body: &Body| body.velocity.squared() / 2.0 - disc.laws.star / body.position.length();
    disc.bodies.iter().map(|body| f64::from(body.mass) * per_mass(body)).sum()
}

#[track_caller]
fn assert_near(found: f64, expected: f64, relative: f64) {
    assert!(
        (found / expected - 1.0).abs() < relative,
        "{found} is not within {relative} of {expected}"
    );
}

fn seeded_cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}
