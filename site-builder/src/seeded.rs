//! What the property tests of the builder's parsers share.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::load::Source;

pub fn config() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

pub fn source(text: &str) -> Source {
    Source { label: "a.md".to_owned(), bytes: text.as_bytes().into() }
}

/// Text made of the pieces that the parsers look for, and some that are several bytes long.
pub fn soup() -> impl Strategy<Value = String> {
    let piece = r#"\+\+\+|title = "a"|\{\{|\}\}|```|[-`\\#>*\[\]()<é🪐 x]|\n|\r\n|\n\n"#;
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}
