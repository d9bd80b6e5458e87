//! What the property tests inside this crate share.

use proptest::test_runner::{Config, RngSeed};

/// The same cases in every run, and no files left behind.
pub fn seeded() -> Config {
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
