//! Compiles the page programs and leaves them in `OUT_DIR/programs`, where the builder embeds them.
//! The installed binary therefore needs no toolchain.

#[path = "build/bindings.rs"]
mod bindings;
#[path = "build/compile.rs"]
mod compile;
#[path = "build/instructions.rs"]
mod instructions;
#[path = "build/locals.rs"]
mod locals;
#[path = "build/minify.rs"]
mod minify;
#[path = "build/panics.rs"]
mod panics;

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};

fn main() {
    if let Err(error) = prepare_programs() {
        println!("cargo::error={}", format!("{error:#}").replace('\n', "\ncargo::error="));
    }
}

fn prepare_programs() -> Result<()> {
    let game = path_from("DEP_ACCRETION_GAME_SOURCES")?;
    let out = path_from("OUT_DIR")?;
    // The builder embeds these folders, and rustc would not notice a file being added.
    let embedded = ["content", "templates", "tests/fixtures/site-releases"].map(PathBuf::from);
    for watched in embedded.iter().chain([&game]) {
        println!("cargo::rerun-if-changed={}", watched.display());
    }

    println!("cargo::rustc-env=GAME_SOURCES={}", game.display());

    let programs = out.join("programs");
    if programs.exists() {
        fs::remove_dir_all(&programs)?;
    }
    fs::create_dir(&programs)?;
    let loader = fs::read_to_string("templates/scripts/language.js")?
        + &fs::read_to_string("templates/scripts/loader.js")?;
    // Clippy runs nothing, and in a folder of its own it would compile every program again.
    let modules = if cfg!(clippy) { vec![] } else { compile::programs(&game, &out.join("wasm"))? };
    for (name, module) in modules {
        let program = bindings::generate(&module).with_context(|| format!("binding {name}"))?;
        fs::write(programs.join(format!("{name}.wasm")), program.wasm)?;
        for (ending, is_first) in [("js", "true"), ("later.js", "false")] {
            let script = program.glue.clone() + &loader.replace("MAY_BE_FIRST", is_first);
            fs::write(programs.join(format!("{name}.{ending}")), minify::module(&script)?)?;
        }
    }
    let worker = fs::read_to_string("templates/scripts/worker/sw.js")?;
    Ok(fs::write(out.join("sw.js"), minify::module(&worker)?)?)
}

fn path_from(variable: &str) -> Result<PathBuf> {
    Ok(env::var_os(variable).with_context(|| format!("cargo did not set {variable}"))?.into())
}
