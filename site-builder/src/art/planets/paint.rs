//! A planet's paint as data: named layers of elliptical gradients, listed from the bottom up.
//! Lengths are percentages of the disc's diameter, from the top left of the square around it.

use crate::art::colour::Colour;

/// The centre's x and y, then the half width and half height.
pub type Ellipse = [i16; 4];

/// A percentage of the way from an ellipse's centre to its edge, and the `0xRRGGBBAA` there.
pub type Stop = (u8, u32);

pub const DISC: Ellipse = [50, 50, 50, 50];
pub const CLEAR: u32 = 0;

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

    /// Faint ripples from all around the disc. None shows alone, but where they cross they make
    /// cells about `size` across, in a pattern that never repeats.
    pub fn mottle(mut self, colour: u32, size: u8) -> Self {
        const SOURCES: [Ellipse; 7] = [
            [-40, 44, 50, 50],
            [131, 87, 61, 61],
            [-9, -22, 43, 43],
            [71, 139, 56, 56],
            [68, -37, 47, 47],
            [-6, 121, 67, 67],
            [134, 9, 53, 53],
        ];
        let first = self.gradients.len();
        self = self.spots(&[(0, CLEAR), (size, colour), (2 * size, CLEAR)], &SOURCES);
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
            (x - 50).abs().max((y - 50).abs()) + width.max(height) - 50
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
        self.signature = signature;
    }
}
