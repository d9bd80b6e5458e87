//! The list, kept in the output folder, of the files that the builder wrote there. It removes and
//! overwrites no others.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::problem;

const FILE: &str = ".accretion-site.json";
const FORMAT: u32 = 1;

#[derive(Deserialize, Serialize)]
struct Ledger {
    format: u32,
    files: BTreeSet<String>,
}

/// The files listed in `out`, if the builder has written there.
pub fn read(out: &Path) -> Result<Option<BTreeSet<String>>> {
    let path = out.join(FILE);
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.with_context(|| format!("{}: cannot be read", path.display()))?,
    };
    let refuse = |cause: &str| {
        problem::in_file(path.display(), cause, "empty the folder, or choose another with --out")
    };
    let ledger: Ledger = serde_json::from_slice(&bytes)
        .map_err(|error| refuse(&format!("the list of built files is damaged: {error}")))?;
    if ledger.format > FORMAT {
        return Err(refuse("a newer accretion-site wrote this folder"));
    }
    let is_name = |part: Component| matches!(part, Component::Normal(_));
    if let Some(stray) = ledger.files.iter().find(|it| !Path::new(it).components().all(is_name)) {
        return Err(refuse(&format!("it lists `{stray}`, which is outside the folder")));
    }
    Ok(Some(ledger.files))
}

/// Replaces the list in one step, by way of `stage`.
pub fn write(out: &Path, stage: &Path, files: BTreeSet<String>) -> Result<()> {
    let json = serde_json::to_string_pretty(&Ledger { format: FORMAT, files })? + "\n";
    fs::write(stage.join(FILE), json)?;
    Ok(fs::rename(stage.join(FILE), out.join(FILE))?)
}
