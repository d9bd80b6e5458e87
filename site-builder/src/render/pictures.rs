//! The sky, the icons and the link preview, drawn once and then read from the cache.

use anyhow::{Context, Result};
use rayon::prelude::*;

use super::hosting::ICON_SIZES;
use crate::art::planets::{self, Colours};
use crate::art::sky::Sky;
use crate::art::{icons, social};
use crate::cache;

/// Each with its name.
type Pictures = Vec<(String, Vec<u8>)>;

pub fn of(seed: u64, colours: &Colours) -> Result<Pictures> {
    let draw = || drawn(seed, colours).map(|pictures| packed(&pictures));
    let bytes = cache::through(cache::PICTURES, &format!("{seed} {colours:?}"), draw)?;
    unpacked(&bytes).context("the pictures were packed wrongly")
}

/// Side by side, since for a small site they are most of the build.
fn drawn(seed: u64, colours: &Colours) -> Result<Pictures> {
    let icon = |&size| Ok((format!("icon-{size}.png"), icons::png(colours, size)?));
    let (of_sky, icons) = rayon::join(
        || {
            let sky = Sky::new(seed).paint();
            rayon::join(|| social::png(&sky, colours), || sky.layers())
        },
        || ICON_SIZES.par_iter().map(icon).collect::<Result<Pictures>>(),
    );
    let ((preview, layers), mut pictures) = (of_sky, icons?);
    pictures.push(("favicon.svg".to_owned(), icons::favicon_svg(colours).into()));
    pictures.push(("planets.svg".to_owned(), planets::sheet::svg(colours).into()));
    pictures.push(("social.png".to_owned(), preview?));
    pictures.extend((0..).zip(layers).map(|(depth, svg)| (format!("sky-{depth}.svg"), svg.into())));
    Ok(pictures)
}

/// Each is a line with its name and its length, and then its bytes.
fn packed(pictures: &Pictures) -> Vec<u8> {
    let pack = |(name, bytes): &(_, Vec<u8>)| {
        [format!("{name} {}\n", bytes.len()).as_bytes(), bytes].concat()
    };
    pictures.iter().map(pack).collect::<Vec<_>>().concat()
}

fn unpacked(mut bytes: &[u8]) -> Option<Pictures> {
    let mut pictures = Vec::new();
    while let Some(end) = bytes.iter().position(|&byte| byte == b'\n') {
        let (name, length) = str::from_utf8(&bytes[..end]).ok()?.split_once(' ')?;
        let picture;
        (picture, bytes) = bytes[end + 1..].split_at_checked(length.parse().ok()?)?;
        pictures.push((name.to_owned(), picture.to_vec()));
    }
    Some(pictures)
}
