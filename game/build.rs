//! Tells the site builder where this crate's sources are, wherever cargo has unpacked them.

fn main() {
    println!("cargo::metadata=sources={}", env!("CARGO_MANIFEST_DIR"));
    println!("cargo::rerun-if-changed=build.rs");
}
