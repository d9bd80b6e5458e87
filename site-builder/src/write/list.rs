//! The list, kept in the output folder, of the files that the builder wrote there. It removes and
//! overwrites no others.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::files::LIST;
use crate::problem;

const FORMAT: u32 = 1;

#[derive(Deserialize, Serialize)]
struct List {
    format: u32,
    files: BTreeSet<String>,
}

/// The files listed in `out`, if the builder has written there.
pub fn read(out: &Path) -> Result<Option<BTreeSet<String>>> {
    let path = out.join(LIST);
    let bytes = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.with_context(|| format!("{}: cannot be read", path.display()))?,
    };
    let refuse = |cause: &str| {
        problem::in_file(path.display(), cause, "empty the folder, or choose another with --out")
    };
    let list: List = serde_json::from_slice(&bytes)
        .map_err(|error| refuse(&format!("the list of built files is damaged: {error}")))?;
    if list.format > FORMAT {
        return Err(refuse("a newer accretion-site wrote this folder"));
    }
    let is_name = |part: Component| matches!(part, Component::Normal(_));
    if let Some(stray) = list.files.iter().find(|it| !Path::new(it).components().all(is_name)) {
        return Err(refuse(&format!("it lists `{stray}`, which is outside the folder")));
    }
    Ok(Some(list.files))
}

/// A list that is written out already, so that putting it in place needs no more room.
pub struct Staged(PathBuf);

impl Staged {
    pub fn at(path: PathBuf, files: BTreeSet<String>) -> Result<Self> {
        fs::write(&path, serde_json::to_string_pretty(&List { format: FORMAT, files })? + "\n")?;
        Ok(Self(path))
    }

    pub fn move_to(self, out: &Path) -> Result<()> {
        Ok(fs::rename(self.0, out.join(LIST))?)
    }
}
