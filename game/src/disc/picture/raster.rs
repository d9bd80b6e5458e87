//! A square of pixels, and the ways to mark it. Positions are in pixels from the top left.
//!
//! These loops run for every marked pixel of every frame, in a module compiled for size. So they
//! are `while` loops over slices, and do their sums in whole numbers.

use alloc::vec::Vec;

use crate::disc::vector::{Vector, round_within, vector};
use crate::math::sqrt64;

/// Red in the lowest byte, then green and blue.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Colour(u32);

impl Colour {
    /// From `0xRRGGBB`.
    pub const fn hex(rgb: u32) -> Self {
        Self(rgb.swap_bytes() >> 8)
    }

    /// This colour, moved towards `other` by a share from 0 to 1.
    pub fn mix(self, other: Self, share: f64) -> Self {
        self.mix_256ths(other, round_within(share * 256.0, 0, 256) as u32)
    }

    #[inline(always)]
    fn mix_256ths(self, other: Self, share: u32) -> Self {
        // Red and blue are far enough apart to share a multiplication.
        let red_blue = (self.0 & 0xff_00ff) * (256 - share) + (other.0 & 0xff_00ff) * share;
        let green = (self.0 & 0xff00) * (256 - share) + (other.0 & 0xff00) * share;
        Self(red_blue >> 8 & 0xff_00ff | green >> 8 & 0xff00)
    }
}

/// What to put in each pixel of a round mark.
pub trait Shader {
    /// A colour and its opacity, for the pixel at `offset` from the centre.
    fn paint(&self, offset: Vector) -> (Colour, f64);
}

#[derive(Default)]
pub struct Raster {
    pub side: usize,
    /// Red, green, blue and alpha, not premultiplied: as a canvas takes them.
    pub pixels: Vec<[u8; 4]>,
}

impl Raster {
    pub fn clear(&mut self, side: usize) {
        self.side = side;
        self.pixels.resize(side * side, [0; 4]);
        self.pixels.as_flattened_mut().fill(0);
    }

    #[inline(always)]
    pub fn pen(&mut self) -> Pen<'_> {
        Pen { side: self.side, pixels: &mut self.pixels }
    }
}

pub struct Pen<'a> {
    side: usize,
    pixels: &'a mut [[u8; 4]],
}

impl Pen<'_> {
    /// Shares `ink`, in pixels' worth, among the four pixels round a point, so that it glides
    /// between them instead of hopping.
    #[inline(always)]
    pub fn dot(&mut self, at: Vector, colour: Colour, ink: f64) {
        // In 256ths of a pixel.
        let edge = (self.side as i32 - 1) * 256;
        let x = round_within(at.x * 256.0 - 128.0, -1, edge);
        let y = round_within(at.y * 256.0 - 128.0, -1, edge);
        if x >= 0 && y >= 0 && x < edge && y < edge {
            let index = (y >> 8) as usize * self.side + (x >> 8) as usize;
            let ink = round_within(ink * 255.0, 0, 1 << 15);
            let below = (ink * (y & 255)) >> 8;
            self.share(index, colour, ink - below, x & 255);
            self.share(index + self.side, colour, below, x & 255);
        }
    }

    #[inline(always)]
    fn share(&mut self, index: usize, colour: Colour, ink: i32, rightward: i32) {
        let right = (ink * rightward) >> 8;
        self.stain(index, colour, (ink - right) as u32);
        self.stain(index + 1, colour, right as u32);
    }

    /// Ink adds up, and the last colour wins: on marks this fine, mixing would never be seen.
    #[inline(always)]
    fn stain(&mut self, index: usize, colour: Colour, ink: u32) {
        let alpha = u32::from(self.pixels[index][3]) + ink;
        self.pixels[index] = (colour.0 | if alpha > 255 { 255 } else { alpha } << 24).to_le_bytes();
    }

    /// Lays the shader's paint over each pixel within `radius` of `centre`.
    pub fn shade(&mut self, centre: Vector, radius: f64, shader: &impl Shader) {
        let side = self.side as i32;
        let mut row = round_within(centre.y - radius, 0, side);
        while row < round_within(centre.y + radius, 0, side) {
            let down = f64::from(row) + 0.5 - centre.y;
            let half_width = sqrt64((radius * radius - down * down).abs());
            let mut column = round_within(centre.x - half_width, 0, side);
            let end = round_within(centre.x + half_width, 0, side);
            while column < end {
                let (colour, opacity) =
                    shader.paint(vector(f64::from(column) + 0.5 - centre.x, down));
                self.cover((row * side + column) as usize, colour, opacity);
                column += 1;
            }
            row += 1;
        }
    }

    #[inline(always)]
    fn cover(&mut self, index: usize, colour: Colour, opacity: f64) {
        let under = u32::from_le_bytes(self.pixels[index]);
        let over = round_within(opacity * 255.0, 0, 255) as u32;
        self.pixels[index] = u32::to_le_bytes(if over == 255 || under >> 24 == 0 {
            colour.0 | over << 24
        } else {
            let alpha = over + (under >> 24) * (255 - over) / 255;
            Colour(under).mix_256ths(colour, over * 256 / alpha).0 | alpha << 24
        });
    }
}
