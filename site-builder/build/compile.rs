//! Runs cargo on the game crate, for the browser.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use toml_writer::ToTomlValue;

const TARGET: &str = "wasm32-unknown-unknown";

/// Compiles every `src/bin/NAME.rs` of the game, and gives each name with its module's path.
pub fn programs(game: &Path, target_dir: &Path) -> Result<Vec<(String, PathBuf)>> {
    require_target()?;
    let mut cargo = Command::new(crate::path_from("CARGO")?);
    cargo
        .current_dir(game)
        .args(["build", "--release", "--bins", "--config", "wasm.toml", "--target", TARGET])
        .arg("--config")
        .arg(remapped_paths()?)
        .arg("--target-dir")
        .arg(target_dir);
    // What the outer build was told is meant for the builder, and would override wasm.toml.
    for (variable, _) in env::vars_os() {
        if variable.to_str().is_some_and(is_outer_setting) {
            cargo.env_remove(variable);
        }
    }
    let run = cargo.output().context("could not run cargo")?;
    ensure!(run.status.success(), "{}", String::from_utf8_lossy(&run.stderr).trim_end());

    let built = target_dir.join(TARGET).join("release");
    let mut programs = Vec::new();
    for entry in fs::read_dir(game.join("src/bin"))? {
        let source = entry?.path();
        let name = source.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let module = built.join(format!("{name}.wasm"));
        if module.exists() {
            programs.push((name, module));
        }
    }
    Ok(programs)
}

fn require_target() -> Result<()> {
    let answer = Command::new(crate::path_from("RUSTC")?)
        .args(["--print", "target-libdir", "--target", TARGET])
        .output()
        .context("could not run rustc")?;
    ensure!(
        Path::new(String::from_utf8_lossy(&answer.stdout).trim()).is_dir(),
        "The games need Rust's wasm target. Run `rustup target add {TARGET}`, then try again."
    );
    Ok(())
}

fn is_outer_setting(variable: &str) -> bool {
    variable.ends_with("RUSTFLAGS")
        || variable.starts_with("CARGO_PROFILE_")
        || ["CARGO_INCREMENTAL", "CARGO_BUILD_BUILD_DIR", "RUSTC_WORKSPACE_WRAPPER"]
            .contains(&variable)
}

/// Keeps this machine's folders out of the wasm. Cargo appends this flag to those of wasm.toml,
/// and itself names the game's own files by relative paths.
fn remapped_paths() -> Result<String> {
    let flag = format!("--remap-path-prefix={}=cargo", crate::path_from("CARGO_HOME")?.display());
    Ok(format!("target.{TARGET}.rustflags={}", [flag].to_toml_value()))
}
