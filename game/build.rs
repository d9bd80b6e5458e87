//! Tells the site builder where this crate's sources are, wherever cargo has unpacked them.

use std::env::{self, VarError};

fn main() -> Result<(), VarError> {
    let sources = env::var("CARGO_MANIFEST_DIR")?;
    println!("cargo::metadata=sources={sources}");
    // A whole path, so that this runs again when a checkout is moved with its target folder.
    println!("cargo::rerun-if-changed={sources}/build.rs");
    Ok(())
}
