//! The files that pages load. Each is named by a hash of its final bytes, to be cached for good.

use std::collections::BTreeMap;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

use crate::files::{File, Role, hash};
use crate::{problem, url};

pub const FOLDER: &str = "assets/";

pub struct Asset {
    /// From the site's root.
    pub path: String,
    pub bytes: Arc<[u8]>,
    /// The paths of the files that it loads in turn.
    pub loads: Vec<String>,
}

impl Asset {
    pub fn new(name: &str, bytes: Arc<[u8]>, loads: Vec<String>) -> Self {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "bin"));
        Self { path: format!("{FOLDER}{stem}.{}.{extension}", hash(&bytes)), bytes, loads }
    }

    /// Its URL as seen from a stylesheet or a script.
    pub fn sibling_url(&self) -> String {
        url::of(&self.path[FOLDER.len()..])
    }

    pub fn data_url(&self) -> String {
        let kind = mime_guess::from_path(&self.path).first_or_octet_stream();
        format!("data:{kind};base64,{}", BASE64_STANDARD.encode(&self.bytes))
    }

    pub fn file(&self) -> File {
        File::new(Role::Asset, Arc::clone(&self.bytes), self.loads.clone())
    }
}

/// A whole URL that a stylesheet loads.
pub struct Borrowed {
    /// The file and line.
    pub place: String,
    pub url: String,
}

#[derive(Default)]
pub struct Assets {
    /// By plain names such as `site.css`.
    named: BTreeMap<String, Asset>,
    pub borrowed: Vec<Borrowed>,
}

impl Assets {
    pub fn add(&mut self, name: &str, bytes: impl Into<Arc<[u8]>>, loads: Vec<String>) {
        self.named.insert(name.to_owned(), Asset::new(name, bytes.into(), loads));
    }

    pub fn has(&self, name: &str) -> bool {
        self.named.contains_key(name)
    }

    /// The asset of this name, or else a remedy.
    pub fn get(&self, name: &str) -> Result<&Asset, String> {
        self.named.get(name).ok_or_else(|| {
            problem::suggest(
                name,
                self.named.keys(),
                "put a file of that name in templates/assets/",
            )
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Asset> {
        self.named.values()
    }

    /// A stylesheet's text, with the assets that it refers to written into it.
    pub fn self_contained(&self, sheet: &Asset) -> String {
        let css = String::from_utf8_lossy(&sheet.bytes).into_owned();
        let loaded = self.iter().filter(|asset| sheet.loads.contains(&asset.path));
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
