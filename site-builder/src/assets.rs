//! The files that pages load. Each is named by a hash of its final bytes, to be cached for good.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Context, Result};
use base64::prelude::{BASE64_STANDARD, Engine};
use include_dir::{Dir, include_dir};
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use crate::art::sky::Sky;
use crate::art::{icons, planets, social};
use crate::files::{File, Role};
use crate::settings::Settings;
use crate::sources::Sources;
use crate::styles::Borrowed;
use crate::{article, hosting, problem, styles, url};

static PROGRAMS: Dir = include_dir!("$OUT_DIR/programs");

pub const FOLDER: &str = "assets/";

pub struct Asset {
    /// From the site's root.
    pub path: String,
    pub bytes: Arc<[u8]>,
    /// The paths of the files that it loads in turn.
    loads: Vec<String>,
}

impl Asset {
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

#[derive(Default)]
pub struct Assets {
    /// By plain names such as `site.css`.
    named: BTreeMap<String, Asset>,
    pub borrowed: Vec<Borrowed>,
}

impl Assets {
    pub fn make(sources: &Sources, settings: &Settings) -> Result<Self> {
        let mut assets = Self::default();
        let (pictures, stills) =
            rayon::join(|| pictures(settings), || article::stylesheet(&settings.planets));
        for (name, bytes) in pictures? {
            assets.add(&name, bytes, vec![]);
        }
        for (name, source) in sources.under("templates/assets/") {
            assets.add(name, Arc::clone(&source.bytes), vec![]);
        }
        assets.add_programs()?;
        assets.add("stills.css", stills.into_bytes(), vec![]);
        styles::add_all(&mut assets, sources, &planets::stylesheet(&settings.planets))?;
        Ok(assets)
    }

    pub fn add(&mut self, name: &str, bytes: impl Into<Arc<[u8]>>, loads: Vec<String>) {
        let bytes = bytes.into();
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "bin"));
        let path = format!("{FOLDER}{stem}.{}.{extension}", hash(&bytes));
        self.named.insert(name.to_owned(), Asset { path, bytes, loads });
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

    fn add_programs(&mut self) -> Result<()> {
        for module in PROGRAMS.files() {
            let wasm_name = module.path().to_string_lossy();
            let Some(name) = wasm_name.strip_suffix(".wasm") else { continue };
            self.add(&wasm_name, module.contents(), vec![]);
            let wasm = &self.named[wasm_name.as_ref()];

            let script_name = format!("{name}.js");
            let script = PROGRAMS.get_file(&script_name).and_then(|file| file.contents_utf8());
            let script = script.context("a program was embedded without its script")?;
            let script = script.replace("WASM_FILE", &format!("`{}`", wasm.sibling_url()));
            let loads = vec![wasm.path.clone(), hosting::SERVICE_WORKER.to_owned()];
            self.add(&script_name, script.into_bytes(), loads);
        }
        Ok(())
    }
}

/// Drawn side by side, since for a small site they are most of the build.
fn pictures(settings: &Settings) -> Result<Vec<(String, Vec<u8>)>> {
    let (sky, colours) = (Sky::new(settings.sky_seed).paint(), &settings.planets);
    let (preview, others) = rayon::join(
        || social::png(&sky, colours),
        || {
            let icon = |&size| Ok((format!("icon-{size}.png"), icons::png(colours, size)?));
            let mut drawn: Vec<_> =
                hosting::ICON_SIZES.par_iter().map(icon).collect::<Result<_>>()?;
            drawn.push(("favicon.svg".to_owned(), icons::favicon_svg(colours).into()));
            let layers = sky.layers().into_iter().enumerate();
            drawn.extend(layers.map(|(depth, svg)| (format!("sky-{depth}.svg"), svg.into())));
            anyhow::Ok(drawn)
        },
    );
    let mut pictures = others?;
    pictures.push(("social.png".to_owned(), preview?));
    Ok(pictures)
}

/// Forty bits in hexadecimal: two versions of a file will not share them by chance.
pub fn hash(bytes: &[u8]) -> String {
    Sha256::digest(bytes)[..5].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Whatever in `text` looks like the path of an asset, in any attribute or none.
pub fn mentioned_in(text: &str) -> impl Iterator<Item = String> {
    text.match_indices(FOLDER).map(|(start, _)| {
        let in_url = |c: char| c.is_ascii_alphanumeric() || "/-_.~%".contains(c);
        url::decode(text[start..].split(|c| !in_url(c)).next().unwrap_or_default())
    })
}
