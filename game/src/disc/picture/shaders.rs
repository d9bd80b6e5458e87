//! The round marks: a body, a giant, a glow, and the ring round a followed one. Lengths are in pixels.

use super::raster::{Colour, Shader};
use crate::disc::vector::{Vector, round_within};
use crate::math::sqrt64;

pub const STARLIGHT: Colour = Colour::hex(0xff_f6e0);
const SHADOW: Colour = Colour::hex(0x0a_0c1e);

const TONES: usize = 128;
/// The tone that a full face to the star gets. Those above it are for heat.
const NOON: f64 = 90.0;

/// A stage's colour in every light, from its night side to white heat.
pub struct Palette {
    pub plain: Colour,
    tones: [Colour; TONES],
}

impl Palette {
    pub fn of(plain: Colour) -> Self {
        let tone = |index| {
            let light = index as f64 / NOON;
            let shine = (light - 0.7).max(0.0);
            SHADOW.mix(plain, 0.4 + 0.8 * light).mix(STARLIGHT, shine * (0.5 + 0.6 * shine))
        };
        Self { plain, tones: core::array::from_fn(tone) }
    }
}

/// A sphere lit from the star, and from a little above so that its colour always shows.
pub struct Ball<'a> {
    pub palette: &'a Palette,
    pub radius: f64,
    /// Towards the star, and as long as the reciprocal of the radius.
    pub sunward: Vector,
    /// From 0 to 1. A hot one shines on its night side too.
    pub heat: f64,
}

impl Ball<'_> {
    /// How high the surface is at `offset`, in radii, and how brightly it is lit.
    #[inline(always)]
    fn lighting(&self, offset: Vector) -> (f64, f64) {
        let height = sqrt64((1.0 - offset.squared() * self.sunward.squared()).abs());
        (height, 0.8 * offset.dot(self.sunward) + 0.6 * height + 0.6 * self.heat)
    }
}

impl Shader for Ball<'_> {
    #[inline(always)]
    fn paint(&self, offset: Vector) -> (Colour, f64) {
        let (_, light) = self.lighting(offset);
        let tone = round_within(light * NOON, 0, TONES as i32 - 1);
        (self.palette.tones[tone as usize], self.radius + 0.5 - offset.length())
    }
}

/// A gas giant's belts and zones, from one pole to the other.
const BANDS: [u32; 16] = [
    0x9c8a78, 0xb59c7e, 0xd9c19c, 0xb98b62, 0xf2e3c4, 0xe9d3ac, 0xb5683e, 0xcf9163, 0xfaeed4,
    0xf0dcb6, 0xbb7548, 0xd9a878, 0xf2e3c4, 0xc4a17a, 0xb59c7e, 0x9c8a78,
];
/// What they come to from afar.
pub const CLOUD: Colour = Colour::hex(0xf0_cf9e);

/// A ball whose core is going under banded clouds.
pub struct Giant<'a> {
    pub core: Ball<'a>,
    /// From 0 to 1.
    pub cover: f64,
}

impl Shader for Giant<'_> {
    #[inline(always)]
    fn paint(&self, offset: Vector) -> (Colour, f64) {
        let (core, opacity) = self.core.paint(offset);
        let (height, light) = self.core.lighting(offset);
        // Its pole leans to one side and towards us, which curves the bands.
        let latitude = (0.93 * offset.y - 0.3 * offset.x) / self.core.radius - 0.2 * height;
        let place = (7.9 + 7.2 * latitude).clamp(0.0, 14.99);
        let [above, below] = [0, 1].map(|next| Colour::hex(BANDS[place as usize + next]));
        let blend = 0.5 + 1.6 * (place - f64::from(place as u32) - 0.5);
        let clouds = SHADOW.mix(above.mix(below, blend), 0.36 + 0.8 * light);
        (core.mix(clouds, self.cover), opacity)
    }
}

/// Fades to nothing at `radius`.
pub struct Glow {
    pub colour: Colour,
    pub radius: f64,
    pub strength: f64,
}

impl Shader for Glow {
    #[inline(always)]
    fn paint(&self, offset: Vector) -> (Colour, f64) {
        let nearness = 1.0 - offset.squared() / (self.radius * self.radius);
        (self.colour, self.strength * nearness * nearness * nearness)
    }
}

pub struct Ring {
    pub radius: f64,
    pub half_width: f64,
}

impl Shader for Ring {
    #[inline(always)]
    fn paint(&self, offset: Vector) -> (Colour, f64) {
        (STARLIGHT, self.half_width - (offset.length() - self.radius).abs())
    }
}
