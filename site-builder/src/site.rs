//! The whole site, built in memory.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use crate::assets::Assets;
use crate::content::Content;
use crate::render::Renderer;
use crate::settings::Settings;
use crate::sources::Sources;

pub struct Site {
    pub files: BTreeMap<String, Vec<u8>>,
}

impl Site {
    pub fn build(source: &Path, base_url: Option<&str>) -> Result<Self> {
        let sources = Sources::load(source)?;
        let settings = Settings::read(&sources)?;
        let content = Content::read(&sources, &settings)?;
        let assets = Arc::new(Assets::make(&sources, &settings)?);
        let renderer = Renderer::new(&sources, &content, &settings, &assets, base_url)?;
        let mut files: BTreeMap<_, _> = content
            .pages
            .par_iter()
            .map(|page| Ok((page.path(), renderer.render(page)?.into_bytes())))
            .collect::<Result<_>>()?;
        files.extend(assets.iter().map(|asset| (asset.path.clone(), asset.bytes.clone())));
        files.extend(content.files.iter().map(|(path, it)| (path.to_string(), it.bytes.to_vec())));
        Ok(Self { files })
    }
}
