//! Rooms, with a game so small that all that happens is the room's doing.

mod meeting;
mod messages;
mod party;
mod rejoining;
mod rounds;

/// The same cases in every run, and no files left behind.
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
