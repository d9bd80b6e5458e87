//! Whether a file in the output folder is already what it should be.

use std::collections::HashSet;
use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::Path;

use sha2::{Digest, Sha256};

use crate::cache::{self, Entry};
use crate::disk::{Stamp, Stored};
use crate::files::{Body, Files};
use crate::site::Site;

/// Stands for a source and its copy, each as it was when the two were the same.
type Pair = [u8; 32];

/// Spares reading gigabytes of photos only to find them unchanged. Any other file is compared.
pub struct Copies<'a> {
    out: &'a Path,
    entry: Option<Entry>,
    known: HashSet<Pair>,
}

impl<'a> Copies<'a> {
    pub fn in_folder(out: &'a Path) -> Self {
        let entry = Entry::of(cache::COPIES, &format!("{:?}", out.canonicalize().ok()));
        let bytes = entry.as_ref().and_then(Entry::read).unwrap_or_default();
        Self { out, entry, known: bytes.as_chunks().0.iter().copied().collect() }
    }

    pub fn is_in_place(&self, path: &str, body: &Body) -> bool {
        let copy = self.out.join(path);
        let Some(found) =
            fs::metadata(&copy).ok().filter(|it| it.is_file() && it.len() == body.size())
        else {
            return false;
        };
        matches!(body, Body::Stored(source) if self.known.contains(&pair(source, &found)))
            || holds(&copy, body).unwrap_or(false)
    }

    /// For after `site` has been written.
    pub fn remember(self, site: &Site) {
        let settled = stored(&site.files)
            .filter(|(_, it)| site.started.is_some_and(|at| it.stamp.is_settled(at)));
        let pairs = settled
            .filter_map(|(path, it)| Some(pair(it, &fs::metadata(self.out.join(path)).ok()?)));
        let pairs: HashSet<_> = pairs.collect();
        if let Some(entry) = self.entry.filter(|_| pairs != self.known) {
            entry.write(&pairs.into_iter().flatten().collect::<Vec<_>>());
        }
    }
}

fn stored(files: &Files) -> impl Iterator<Item = (&String, &Stored)> {
    files.iter().filter_map(|(path, file)| match &file.body {
        Body::Stored(source) => Some((path, &**source)),
        Body::Made(_) => None,
    })
}

fn pair(source: &Stored, copy: &fs::Metadata) -> Pair {
    Sha256::digest(format!("{:?} {:?}", source.stamp, Stamp::of(copy))).into()
}

fn holds(copy: &Path, body: &Body) -> io::Result<bool> {
    let (mut found, mut wanted) = (BufReader::new(fs::File::open(copy)?), body.open()?);
    loop {
        let (one, other) = (found.fill_buf()?, wanted.fill_buf()?);
        let length = one.len().min(other.len());
        if length == 0 || one[..length] != other[..length] {
            return Ok(one.is_empty() && other.is_empty());
        }
        found.consume(length);
        wanted.consume(length);
    }
}
