//! A canvas that takes SVG and gives PNG. It knows no fonts.

use anyhow::{Context, Result};
use resvg::tiny_skia::{Color, ColorU8, FilterQuality, Pixmap, PixmapPaint, Transform};
use resvg::usvg::{Options, Resolvers, Tree};
use svg::Document;

use super::sky::PAGE;
use super::sky::picture::Picture;

pub struct Canvas(Pixmap);

impl Canvas {
    pub fn clear(width: u32, height: u32) -> Result<Self> {
        let pixmap = Pixmap::new(width, height);
        Ok(Self(pixmap.with_context(|| format!("cannot draw at {width} by {height} pixels"))?))
    }

    /// Filled with the page's colour.
    pub fn new(width: u32, height: u32) -> Result<Self> {
        let mut canvas = Self::clear(width, height)?;
        let [red, green, blue, alpha] = PAGE.channels();
        canvas.0.fill(Color::from_rgba8(red, green, blue, alpha));
        Ok(canvas)
    }

    pub fn of(picture: &Picture) -> Result<Self> {
        let mut canvas = Self::clear(picture.side, picture.side)?;
        for (pixel, colour) in canvas.0.pixels_mut().iter_mut().zip(picture.pixels()) {
            let [red, green, blue, alpha] = colour.channels();
            *pixel = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
        }
        Ok(canvas)
    }

    /// The document's view box is fitted to the canvas.
    pub fn with_drawing(mut self, document: Document) -> Result<Self> {
        let sized = document.set("width", self.0.width()).set("height", self.0.height());
        let tree = Tree::from_str(&sized.to_string(), &Options::default(), &Resolvers::default())?;
        resvg::render(&tree, Transform::identity(), &mut self.0.as_mut());
        Ok(self)
    }

    /// `top` is stretched to this canvas's width, and cropped about its middle.
    pub fn covered_by(mut self, Self(top): &Self) -> Self {
        let scale = self.0.width() as f32 / top.width() as f32;
        let rise = (self.0.height() as f32 - scale * top.height() as f32) / 2.0;
        let fit = Transform::from_scale(scale, scale).post_translate(0.0, rise);
        let smooth = PixmapPaint { quality: FilterQuality::Bilinear, ..PixmapPaint::default() };
        self.0.draw_pixmap(0, 0, top.as_ref(), &smooth, fit, None);
        self
    }

    /// The canvas must be opaque.
    pub fn png(&self) -> Result<Vec<u8>> {
        let pixels = self.0.pixels().iter();
        let rgb: Vec<u8> =
            pixels.flat_map(|p| [p.red(), p.green(), p.blue()]).map(coarsen).collect();
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.0.width(), self.0.height());
        encoder.set_color(png::ColorType::Rgb);
        // Higher levels take several times as long to save a few per cent.
        encoder.set_deflate_compression(png::DeflateCompression::Level(4));
        encoder.set_filter(png::Filter::Sub);
        encoder.write_header()?.write_image_data(&rgb)?;
        Ok(bytes)
    }
}

/// The eye cannot tell neighbouring bright levels apart, and a PNG is much smaller with fewer.
fn coarsen(level: u8) -> u8 {
    if level < 48 { level } else { level - level % 3 }
}
