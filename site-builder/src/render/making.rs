//! Makes every asset that a page might ask for.

use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use super::assets::Assets;
use super::{article, hosting, programs, styles};
use crate::art::sky::Sky;
use crate::art::{icons, planets, social};
use crate::load::Sources;
use crate::parse::Settings;

pub fn assets(sources: &Sources, settings: &Settings) -> Result<Assets> {
    let mut assets = Assets::default();
    let (pictures, stills) =
        rayon::join(|| pictures(settings), || article::stylesheet(&settings.planets));
    for (name, bytes) in pictures? {
        assets.add(&name, bytes, vec![]);
    }
    for (name, source) in sources.under("templates/assets/") {
        assets.add(name, Arc::clone(&source.bytes), vec![]);
    }
    programs::add_all(&mut assets, settings)?;
    assets.add("stills.css", stills.into_bytes(), vec![]);
    styles::add_all(&mut assets, sources, &planets::stylesheet(&settings.planets))?;
    Ok(assets)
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
            drawn.push(("planets.svg".to_owned(), planets::sheet::svg(colours).into()));
            let layers = sky.layers().into_iter().enumerate();
            drawn.extend(layers.map(|(depth, svg)| (format!("sky-{depth}.svg"), svg.into())));
            anyhow::Ok(drawn)
        },
    );
    let mut pictures = others?;
    pictures.push(("social.png".to_owned(), preview?));
    Ok(pictures)
}
