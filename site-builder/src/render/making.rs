//! Makes every asset that a page might ask for.

use std::sync::Arc;

use anyhow::Result;

use super::assets::Assets;
use super::{article, numbers, pictures, programs, styles};
use crate::art::planets;
use crate::load::Sources;
use crate::parse::Settings;

pub fn assets(sources: &Sources, settings: &Settings) -> Result<Assets> {
    let generated = planets::stylesheet(&settings.planets) + &numbers::counter_style(settings);
    let (pictures, styles) = rayon::join(
        || pictures::of(settings.sky_seed, &settings.planets),
        || styles::parts(sources, &generated),
    );
    let mut assets = Assets::default();
    for (name, bytes) in pictures? {
        assets.add(&name, bytes, vec![]);
    }
    for (name, source) in sources.under("templates/assets/") {
        assets.add(name, Arc::clone(&source.bytes), vec![]);
    }
    programs::add_all(&mut assets, settings)?;
    let colours = settings.planets.clone();
    assets.add_on_request("stills.css", move || article::stylesheet(&colours));
    styles::add_all(&mut assets, styles)?;
    Ok(assets)
}
