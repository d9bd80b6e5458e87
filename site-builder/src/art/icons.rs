//! The site's icon is Saturn, the one body known by its outline alone.

use anyhow::Result;
use svg::Document;

use super::planets::{self, Colours, Planet};
use super::raster::Canvas;

/// The layers that still show at the size of a browser's tab.
const BOLDEST_LAYERS: [&str; 5] = ["far ring", "bands", "ring shadow", "near ring", "night"];

/// Room around the disc, as a percentage of its width: just enough for the tilted ring.
const TIGHT_MARGIN: i16 = 15;

/// A launcher may crop an icon to a circle 80% as wide. This keeps the ring inside that.
const MASKABLE_MARGIN: i16 = 38;

/// On a clear ground.
pub fn favicon_svg(colours: &Colours) -> String {
    let mut saturn = saturn(colours);
    for layers in [&mut saturn.paint.surface, &mut saturn.paint.light] {
        layers.retain(|layer| BOLDEST_LAYERS.contains(&layer.name));
    }
    framed(&saturn, TIGHT_MARGIN).to_string()
}

/// Opaque and `size` pixels square.
pub fn png(colours: &Colours, size: u32) -> Result<Vec<u8>> {
    let mut canvas = Canvas::new(size, size)?;
    canvas.draw(framed(&saturn(colours), MASKABLE_MARGIN))?;
    canvas.png()
}

fn saturn(colours: &Colours) -> Planet {
    let [.., saturn, _jupiter, _sun] = planets::painted(colours);
    saturn
}

fn framed(planet: &Planet, margin: i16) -> Document {
    let side = 100 + 2 * margin;
    Document::new().set("viewBox", (-margin, -margin, side, side)).add(planet.svg())
}
