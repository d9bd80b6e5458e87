//! A small square of shades, which goes into an SVG as a PNG with a palette.

use base64::prelude::{BASE64_STANDARD, Engine};
use svg::node::element::Image;

use crate::art::colour::Colour;

pub struct Picture {
    /// In pixels.
    pub side: u32,
    palette: Vec<Colour>,
    /// An index into the palette for each pixel, row by row.
    levels: Vec<u8>,
}

/// The middle of each pixel, row by row, on a unit square.
pub fn pixel_centres(side: u32) -> impl Iterator<Item = [f64; 2]> {
    let centre = move |pixel| (f64::from(pixel) + 0.5) / f64::from(side);
    (0..side * side).map(move |index| [centre(index % side), centre(index / side)])
}

impl Picture {
    /// Each of `shades` runs from 0 to 1 along the ramp, which is cut into `steps`.
    pub fn new(side: u32, ramp: &[u32], steps: u8, shades: impl Iterator<Item = f64>) -> Self {
        let steps_f64 = f64::from(steps);
        let colour = |level| {
            let along = f64::from(level) / steps_f64 * (ramp.len() - 1) as f64;
            let [from, to] = [along.floor(), along.ceil()].map(|i| Colour(ramp[i as usize]));
            from.mix(to, along.fract())
        };
        Self {
            side,
            palette: (0..=steps).map(colour).collect(),
            levels: shades.map(|shade| (shade.clamp(0.0, 1.0) * steps_f64).round() as u8).collect(),
        }
    }

    pub fn pixels(&self) -> impl Iterator<Item = Colour> {
        self.levels.iter().map(|&level| self.palette[usize::from(level)])
    }

    /// Stretched to `width` units square.
    pub fn image(&self, width: f32) -> Image {
        let link = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(self.png()));
        Image::new().set("width", width).set("height", width).set("href", link)
    }

    fn png(&self) -> Vec<u8> {
        let colours = self.palette.iter().flat_map(|colour| colour.channels().into_iter().take(3));
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.side, self.side);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(colours.collect::<Vec<_>>());
        encoder.set_trns(self.palette.iter().map(|colour| colour.alpha()).collect::<Vec<_>>());
        encoder.set_compression(png::Compression::High);
        // The palette is a ramp, so a pixel's index is well predicted by its neighbours'.
        encoder.set_filter(png::Filter::Paeth);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.levels))
            .expect("a square of palette indices always encodes into memory");
        bytes
    }
}
