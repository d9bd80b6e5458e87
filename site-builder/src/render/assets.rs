//! The files that pages load. Each is named by a hash of its final bytes, to be cached for good.

use std::collections::BTreeMap;
use std::panic::resume_unwind;
use std::sync::{Arc, LazyLock};

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::files::{File, Files, Role, hash};
use crate::{problem, url};

pub const FOLDER: &str = "assets/";

#[derive(Clone)]
pub struct Asset {
    /// From the site's root.
    pub path: String,
    pub bytes: Arc<[u8]>,
    pub file: File,
}

impl Asset {
    /// `loads` has the paths of the files that it loads in turn.
    pub fn new(name: &str, bytes: Arc<[u8]>, loads: Vec<String>) -> Self {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "bin"));
        let path = format!("{FOLDER}{stem}.{}.{extension}", hash(&bytes));
        Self { path, file: File::new(Role::Asset, Arc::clone(&bytes), loads), bytes }
    }

    /// Its URL as seen from a stylesheet or a script.
    pub fn sibling_url(&self) -> String {
        url::of(&self.path[FOLDER.len()..])
    }

    pub fn data_url(&self) -> String {
        let kind = mime_guess::from_path(&self.path).first_or_octet_stream();
        format!("data:{kind};base64,{}", BASE64_STANDARD.encode(&self.bytes))
    }
}

/// A whole URL that a stylesheet loads.
pub struct Borrowed {
    /// The file and line.
    pub place: String,
    pub url: String,
}

type Maker = Box<dyn FnOnce() -> Asset + Send>;

#[derive(Default)]
pub struct Assets {
    /// By plain names such as `site.css`.
    named: BTreeMap<String, LazyLock<Asset, Maker>>,
    pub borrowed: Vec<Borrowed>,
}

impl Assets {
    pub fn add(&mut self, name: &str, bytes: impl Into<Arc<[u8]>>, loads: Vec<String>) {
        let (owned, bytes) = (name.to_owned(), bytes.into());
        let make = move || Asset::new(&owned, bytes, loads);
        LazyLock::force(
            self.named.entry(name.to_owned()).insert_entry(LazyLock::new(Box::new(make))).get(),
        );
    }

    /// For one that is slow to make, and that a site may never ask for.
    pub fn add_on_request(
        &mut self,
        name: &'static str,
        make: impl FnOnce() -> String + Send + 'static,
    ) {
        // A worker that waited for others would take on a page meanwhile, which might ask for this too.
        let apart = move || std::thread::spawn(make).join().unwrap_or_else(|it| resume_unwind(it));
        let make = move || Asset::new(name, apart().into_bytes().into(), vec![]);
        self.named.insert(name.to_owned(), LazyLock::new(Box::new(make)));
    }

    pub fn has(&self, name: &str) -> bool {
        self.named.contains_key(name)
    }

    /// The asset of this name, or else a remedy.
    pub fn get(&self, name: &str) -> Result<&Asset, String> {
        self.named.get(name).map(LazyLock::force).ok_or_else(|| {
            problem::suggest(
                name,
                self.named.keys(),
                "put a file of that name in templates/assets/",
            )
        })
    }

    /// Those that have been made.
    fn iter(&self) -> impl Iterator<Item = &Asset> {
        self.named.values().filter_map(LazyLock::get)
    }

    pub fn add_to(&self, files: &mut Files) {
        for asset in self.iter() {
            files.entry(asset.path.clone()).or_insert_with(|| asset.file.clone());
        }
    }

    /// A stylesheet's text, with the assets that it refers to written into it.
    pub fn self_contained(&self, sheet: &Asset) -> String {
        let css = String::from_utf8_lossy(&sheet.bytes).into_owned();
        let loaded = self.iter().filter(|asset| sheet.file.loads.contains(&asset.path));
        loaded.fold(css, |css, asset| css.replace(&asset.sibling_url(), &asset.data_url()))
    }
}

/// Whatever in `text` looks like the path of an asset, in any attribute or none.
pub fn mentioned_in(text: &str) -> impl Iterator<Item = String> {
    text.match_indices(FOLDER).map(|(start, _)| {
        let in_url = |c: char| c.is_ascii_alphanumeric() || "/-_.~%".contains(c);
        url::decode(text[start..].split(|c| !in_url(c)).next().unwrap_or_default())
    })
}
