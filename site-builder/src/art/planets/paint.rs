//! A planet's paint as data: named layers of elliptical gradients, listed from the bottom up.
//! Lengths are percentages of the disc's diameter, from the top left of the square around it.

use crate::art::colour::Colour;

/// The centre's x and y, then the half width and half height.
pub type Ellipse = [i16; 4];

/// A percentage of the way from an ellipse's centre to its edge, and the `0xRRGGBBAA` there.
pub type Stop = (u8, u32);

pub const DISC: Ellipse = [50, 50, 50, 50];
pub const CLEAR: u32 = 0;

/// Sources of ripples all around the disc, which cross to make round cells.
pub const CELLS: [Ellipse; 7] = [
    [-14, 44, 50, 50],
    [111, 77, 89, 89],
    [5, -2, 37, 37],
    [66, 113, 61, 61],
    [63, -14, 73, 73],
    [9, 101, 109, 109],
    [109, 19, 43, 43],
];

/// Flattened sources above and below, which cross to make streaks along the lines of latitude.
pub const STREAKS: [Ellipse; 5] = [
    [-30, -20, 190, 50],
    [120, -30, 230, 71],
    [10, 140, 170, 41],
    [140, 120, 190, 59],
    [60, -50, 130, 33],
];

pub struct Paint {
    /// The colour the planet is known by.
    pub signature: Colour,
    /// Of the surface at rest, in degrees clockwise.
    pub tilt: i16,
    /// Turns as the body rolls.
    pub surface: Vec<Layer>,
    /// Lies over the surface and never turns.
    pub light: Vec<Layer>,
}

pub struct Layer {
    pub name: &'static str,
    pub gradients: Vec<Gradient>,
}

pub struct Gradient {
    pub ellipse: Ellipse,
    pub stops: Vec<(u8, Colour)>,
    pub extent: Extent,
    /// Whether the stops start again past the last one, as ripples do.
    pub repeats: bool,
}

/// Where a gradient is allowed to show.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    Disc,
    /// On the disc and past its edge.
    Beyond,
    /// As `Beyond`, below the equator only: the near side of a ring.
    Near,
}

/// One colour out to `core` per cent of the way, then fading to nothing. A large core gives a
/// crisp shape, and a small one a haze.
pub fn ink(colour: u32, core: u8) -> [Stop; 2] {
    [(core, colour), (100, CLEAR)]
}

pub fn layer(name: &'static str) -> Layer {
    Layer { name, gradients: Vec::new() }
}

impl Layer {
    /// The same gradient in each of the ellipses. Opaque ones run together into one shape.
    pub fn spots(mut self, stops: &[Stop], ellipses: &[Ellipse]) -> Self {
        self.gradients.extend(ellipses.iter().map(|&ellipse| Gradient {
            ellipse,
            stops: stops.iter().map(|&(at, colour)| (at, Colour(colour))).collect(),
            extent: Extent::Disc,
            repeats: false,
        }));
        self
    }

    pub fn wash(self, ellipse: Ellipse, stops: &[Stop]) -> Self {
        self.spots(stops, &[ellipse])
    }

    /// Faint ripples from each source, `size` per cent of its ellipse from crest to trough. None
    /// shows alone, but where they cross they make a texture that never repeats.
    pub fn ripples(mut self, colour: u32, size: u8, sources: &[Ellipse]) -> Self {
        let first = self.gradients.len();
        self = self.spots(&[(0, CLEAR), (size, colour), (2 * size, CLEAR)], sources);
        self.gradients[first..].iter_mut().for_each(|gradient| gradient.repeats = true);
        self
    }

    pub fn reaching(mut self, extent: Extent) -> Self {
        self.gradients.iter_mut().for_each(|gradient| gradient.extent = extent);
        self
    }
}

/// How far past the disc's edge any of these layers reaches.
pub fn overhang(layers: &[Layer]) -> i16 {
    let gradients = layers.iter().flat_map(|layer| &layer.gradients);
    gradients
        .filter(|gradient| gradient.extent != Extent::Disc)
        .map(|&Gradient { ellipse: [x, y, width, height], .. }| {
            let off_centre = ((x - 50).pow(2) + (y - 50).pow(2)).isqrt();
            off_centre + width.max(height) - 50
        })
        .fold(0, i16::max)
}

impl Paint {
    pub fn recolour(&mut self, signature: Colour) {
        let layers = self.surface.iter_mut().chain(&mut self.light);
        let gradients = layers.flat_map(|layer| &mut layer.gradients);
        for (_, colour) in gradients.flat_map(|gradient| &mut gradient.stops) {
            *colour = colour.shifted(self.signature, signature);
        }
        self.signature = self.signature.shifted(self.signature, signature);
    }
}
