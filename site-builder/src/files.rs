//! The files of a built site, and what they weigh.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, BufRead, BufReader};
use std::iter::Sum;
use std::sync::{Arc, OnceLock};

use flate2::{Compression, bufread::GzEncoder};
use serde::Serialize;
use sha2::{Digest, Sha256};

use crate::disk::Stored;

/// In the output folder: the list of what the builder wrote there.
pub const LIST: &str = ".accretion-site.json";

pub const FEED: &str = "feed.xml";
pub const HEADERS: &str = "_headers";
pub const MANIFEST: &str = "manifest.webmanifest";
pub const ROBOTS: &str = "robots.txt";
pub const SITEMAP: &str = "sitemap.xml";
pub const GENERATED: [&str; 5] = [HEADERS, MANIFEST, ROBOTS, SITEMAP, SERVICE_WORKER];

/// At the root, since a worker controls only the pages below it.
pub const SERVICE_WORKER: &str = "sw.js";

/// In the order that they are moved into place: a page never arrives before what it needs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Asset,
    Other,
    Page,
    /// It only leads to pages: a feed, or an old address.
    Signpost,
}

#[derive(Clone)]
pub struct File {
    pub role: Role,
    pub body: Body,
    /// The paths of the files that a browser fetches because of this one.
    pub loads: Arc<[String]>,
    gzipped: Arc<OnceLock<usize>>,
}

#[derive(Clone, PartialEq)]
pub enum Body {
    Made(Arc<[u8]>),
    Stored(Arc<Stored>),
}

/// Keyed by path from the site's root.
pub type Files = BTreeMap<String, File>;

/// In bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Weight {
    pub raw: usize,
    pub gzipped: usize,
}

impl File {
    pub fn new(role: Role, bytes: impl Into<Arc<[u8]>>, loads: Vec<String>) -> Self {
        Self { role, body: Body::Made(bytes.into()), loads: loads.into(), gzipped: Arc::default() }
    }

    pub fn stored(file: &Arc<Stored>) -> Self {
        Self { body: Body::Stored(Arc::clone(file)), ..Self::new(Role::Other, [], vec![]) }
    }

    /// What a host sends for this file, if it is at `path`: pictures and the like go as they are.
    pub fn weight(&self, path: &str) -> Weight {
        let raw = self.body.size() as usize;
        let compressed = || {
            let mut encoder = GzEncoder::new(self.body.open()?, Compression::best());
            io::copy(&mut encoder, &mut io::sink())
        };
        let gzipped = || compresses(path).then(compressed)?.ok().map(|size| size as usize);
        Weight { raw, gzipped: *self.gzipped.get_or_init(|| gzipped().unwrap_or(raw)) }
    }
}

impl Body {
    /// In bytes.
    pub fn size(&self) -> u64 {
        match self {
            Self::Made(bytes) => bytes.len() as u64,
            Self::Stored(file) => file.size,
        }
    }

    pub fn open(&self) -> io::Result<Box<dyn BufRead + '_>> {
        Ok(match self {
            Self::Made(bytes) => Box::new(&bytes[..]),
            Self::Stored(file) => Box::new(BufReader::new(fs::File::open(&file.path)?)),
        })
    }
}

pub fn compresses(path: &str) -> bool {
    let kind = mime_guess::from_path(path).first_or_text_plain();
    kind.type_() == "text"
        || ["wasm", "javascript", "json", "xml"].iter().any(|it| kind.as_ref().ends_with(it))
}

/// Forty bits in hexadecimal: two versions of a file will not share them by chance.
pub fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}

pub fn is_html(path: &str) -> bool {
    mime_guess::from_path(path).first_raw() == Some("text/html")
}

impl Sum for Weight {
    fn sum<I: Iterator<Item = Self>>(weights: I) -> Self {
        weights.fold(Self::default(), |sum, weight| Self {
            raw: sum.raw + weight.raw,
            gzipped: sum.gzipped + weight.gzipped,
        })
    }
}

/// What a first visit to a page costs.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PageWeight {
    pub html: Weight,
    /// Its wasm and JavaScript.
    pub code: Weight,
    /// The page and all that it loads.
    pub total: Weight,
}

impl PageWeight {
    pub fn of(page: &str, files: &Files) -> Self {
        let loaded = with_all_they_load([page], files);
        let sum = |counts: &dyn Fn(&str) -> bool| {
            loaded.iter().filter(|path| counts(path)).map(|&path| files[path].weight(path)).sum()
        };
        Self {
            html: sum(&|path| path == page),
            code: sum(&|path| path.ends_with(".js") || path.ends_with(".wasm")),
            total: sum(&|_| true),
        }
    }
}

/// Those of `paths` that are files, and whatever they load, however indirectly.
pub fn with_all_they_load<'a>(
    paths: impl IntoIterator<Item = &'a str>,
    files: &'a Files,
) -> BTreeSet<&'a str> {
    let mut found = BTreeSet::new();
    let mut pending: Vec<&str> = paths.into_iter().collect();
    while let Some(path) = pending.pop() {
        if let Some(file) = files.get(path)
            && found.insert(path)
        {
            pending.extend(file.loads.iter().map(String::as_str));
        }
    }
    found
}
