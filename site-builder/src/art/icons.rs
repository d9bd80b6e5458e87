//! The site's icon is Saturn, the one body known by its outline alone, or else the largest
//! body that the site has a picture of.

use anyhow::Result;
use svg::Document;

use super::planets::{self, Colours};
use super::raster::Canvas;

const SATURN: usize = 7;

/// The layers that still show at an icon's size. The finer ones would only add bytes.
const BOLDEST_LAYERS: [&str; 5] = ["far ring", "bands", "ring shadow", "near ring", "night"];

/// Room around the disc, as a percentage of its width: just enough for the tilted ring.
const TIGHT_MARGIN: i16 = 13;

/// A launcher may crop an icon to a circle 80% as wide. This keeps the ring inside that.
const MASKABLE_MARGIN: i16 = 36;

/// On a clear ground.
pub fn favicon_svg(colours: &Colours) -> String {
    emblem(colours, TIGHT_MARGIN).to_string()
}

/// Opaque and `size` pixels square.
pub fn png(colours: &Colours, size: u32) -> Result<Vec<u8>> {
    Canvas::new(size, size)?.with_drawing(emblem(colours, MASKABLE_MARGIN))?.png()
}

fn emblem(colours: &Colours, margin: i16) -> Document {
    let mut all = Vec::from(planets::likenesses(colours));
    let mut body =
        all.swap_remove(all.iter().rposition(|it| it.portrait.is_some()).unwrap_or(SATURN));
    for layers in [&mut body.planet.paint.surface, &mut body.planet.paint.light] {
        layers.retain(|layer| BOLDEST_LAYERS.contains(&layer.name));
    }
    let side = 100 + 2 * margin;
    Document::new().set("viewBox", (-margin, -margin, side, side)).add(body.svg())
}
