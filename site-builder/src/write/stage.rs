//! The folder in which all that takes room is made, before any of it moves into place.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Context, Result};
use rayon::prelude::*;

use crate::files::{Body, File, Role};

/// One rename: of a file, or of a new folder with whatever was made in it.
pub struct Move<'a> {
    pub staged: PathBuf,
    pub path: &'a str,
}

/// In the order that they are to be made. Within a turn, any order will do.
pub struct Moves<'a> {
    /// Empty ones, outer ones first.
    pub folders: Vec<Move<'a>>,
    pub turns: BTreeMap<Role, Vec<Move<'a>>>,
}

/// A new folder that holds nothing which pages load is made whole, and arrives in one move.
pub fn fill<'a>(
    stage: &Path,
    changed: &[(&'a str, &File)],
    new_folders: &BTreeSet<&'a str>,
) -> Result<Moves<'a>> {
    let early = changed.iter().filter(|(_, file)| file.role < Role::Page);
    let early = early.flat_map(|(path, _)| folders_of(path)).filter(|it| new_folders.contains(it));
    let early: BTreeSet<_> = early.collect();
    let carrier = |path: &'a str| {
        folders_of(path).find(|it| new_folders.contains(it) && !early.contains(it)).unwrap_or(path)
    };

    let mut carriers: BTreeMap<&str, (PathBuf, Role)> = BTreeMap::new();
    for (number, &(path, file)) in changed.iter().enumerate() {
        let (_, role) = carriers
            .entry(carrier(path))
            .or_insert_with(|| (stage.join(number.to_string()), file.role));
        *role = file.role.min(*role);
    }
    changed.par_iter().try_for_each(|&(path, file)| {
        let mut staged = carriers[carrier(path)].0.clone();
        if let Some(inside) = path[carrier(path).len()..].strip_prefix('/') {
            staged.push(inside);
            fs::create_dir_all(staged.parent().unwrap_or(stage))?;
        }
        put(&file.body, &staged).with_context(|| path.to_owned())
    })?;

    let numbered = early.into_iter().zip(changed.len()..);
    let folders: Vec<_> =
        numbered.map(|(path, n)| Move { staged: stage.join(n.to_string()), path }).collect();
    folders.iter().try_for_each(|it| fs::create_dir(&it.staged))?;
    let mut turns: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (path, (staged, role)) in carriers {
        turns.entry(role).or_default().push(Move { staged, path });
    }
    Ok(Moves { folders, turns })
}

/// Outer ones first.
pub fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end])
}

fn put(body: &Body, path: &Path) -> io::Result<()> {
    match body {
        Body::Made(bytes) => fs::write(path, bytes),
        // Unlike `fs::copy`, this leaves behind permissions that would keep a host out.
        Body::Stored(source) => {
            io::copy(&mut fs::File::open(&source.path)?, &mut fs::File::create(path)?).map(drop)
        }
    }
}
