//! The files that pages load. Each is named by a hash of its final bytes, so it can be cached for good.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use sha2::{Digest, Sha256};

use crate::art::{planets, sky};
use crate::settings::Settings;
use crate::sources::Sources;
use crate::{problem, styles};

static PROGRAMS: Dir = include_dir!("$OUT_DIR/programs");

pub const FOLDER: &str = "assets/";

pub struct Asset {
    /// From the site's root.
    pub path: String,
    pub bytes: Vec<u8>,
    /// The paths of the assets that it loads in turn.
    #[expect(dead_code, reason = "pages are not weighed yet")]
    pub loads: Vec<String>,
}

impl Asset {
    /// Its URL as seen from another asset.
    pub fn sibling_url(&self) -> String {
        crate::url::of(&self.path[FOLDER.len()..])
    }
}

/// Keyed by plain names such as `site.css`.
#[derive(Default)]
pub struct Assets(BTreeMap<String, Asset>);

impl Assets {
    pub fn make(sources: &Sources, settings: &Settings) -> Result<Self> {
        let mut assets = Self::default();
        for (depth, layer) in sky::layers(settings.sky_seed).into_iter().enumerate() {
            assets.add(&format!("sky-{depth}.svg"), layer, vec![]);
        }
        assets.add_programs()?;
        styles::add_all(&mut assets, sources, &planets::stylesheet(&settings.planets))?;
        Ok(assets)
    }

    pub fn add(&mut self, name: &str, bytes: impl Into<Vec<u8>>, loads: Vec<String>) {
        let bytes = bytes.into();
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "bin"));
        let path = format!("{FOLDER}{stem}.{}.{extension}", hash(&bytes));
        self.0.insert(name.to_owned(), Asset { path, bytes, loads });
    }

    /// The asset of this name, or else a remedy.
    pub fn get(&self, name: &str) -> Result<&Asset, String> {
        self.0.get(name).ok_or_else(|| {
            let names: Vec<_> = self.0.keys().map(String::as_str).collect();
            problem::suggest(name, &names, &format!("use one of {}", names.join(", ")))
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Asset> {
        self.0.values()
    }

    fn add_programs(&mut self) -> Result<()> {
        for module in PROGRAMS.files() {
            let wasm_name = module.path().to_string_lossy();
            let Some(name) = wasm_name.strip_suffix(".wasm") else { continue };
            self.add(&wasm_name, module.contents(), vec![]);
            let wasm = &self.0[wasm_name.as_ref()];

            let script_name = format!("{name}.js");
            let script = PROGRAMS.get_file(&script_name).and_then(|file| file.contents_utf8());
            let script = script.context("a program was embedded without its script")?;
            let script = script.replace("WASM_FILE", &format!("`{}`", wasm.sibling_url()));
            self.add(&script_name, script, vec![wasm.path.clone()]);
        }
        Ok(())
    }
}

/// Forty bits in hexadecimal: two versions of a file will not share them by chance.
pub fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}
