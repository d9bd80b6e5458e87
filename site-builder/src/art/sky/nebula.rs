//! Nebulae from fractal noise, worked out at build time and kept as small PNGs. They have no
//! sharp edge, so a browser can stretch them to any screen.

use accretion_game::random::Random;
use noise::{NoiseFn, Perlin};

use crate::art::colour::Colour;

/// Steps from empty to densest. Each changes the page by about one level in 255, too little to
/// show as a band.
const LEVELS: u8 = 56;

/// Perlin noise summed over octaves, each about twice as fine as the last and fainter.
#[derive(Clone)]
pub struct Fractal {
    noise: Perlin,
    /// Of the first octave, in waves across the sky.
    frequency: f64,
    pub octaves: u32,
}

impl Fractal {
    fn new(random: &mut Random, frequency: f64, octaves: u32) -> Self {
        Self { noise: Perlin::new(random.bits() as u32), frequency, octaves }
    }

    /// What each octave adds at a point, coarsest first.
    pub fn terms(&self, [x, y]: [f64; 2]) -> impl Iterator<Item = f64> {
        let first = ([x * self.frequency + 0.37, y * self.frequency + 0.61], 1.0);
        // Turning each octave keeps the noise's square lattice from showing.
        let finer = |&([x, y], weight): &([f64; 2], f64)| {
            Some(([1.6 * x - 1.2 * y + 5.3, 1.2 * x + 1.6 * y + 1.7], weight * 0.56))
        };
        std::iter::successors(Some(first), finer)
            .take(self.octaves as usize)
            .map(|(point, weight)| weight * self.noise.get(point))
    }

    fn at(&self, point: [f64; 2]) -> f64 {
        self.terms(point).sum()
    }
}

pub struct Nebula {
    /// The picture's width and height, in pixels.
    pub side: u32,
    pub gas: Fractal,
    /// Drags the gas sideways, which draws it out into wisps.
    currents: [Fractal; 2],
    dust: Fractal,
    /// The gas gathers along a line through the middle, which rises this much from left to right.
    slope: f64,
    /// How far from that line the gas reaches, as a share of the sky.
    breadth: f64,
    /// From thin gas to dense.
    tints: [Colour; 3],
    /// The mean density that the picture is exposed to, so that no seed is dim or glaring.
    exposure: f64,
}

/// A broad blue cloud, and a finer, warmer one to lie in front of it.
pub fn pair(random: &mut Random) -> [Nebula; 2] {
    let mut nebula = |side, octaves, slope: f64, breadth, tints: [u32; 3], exposure| Nebula {
        side,
        gas: Fractal::new(random, 3.2, octaves),
        currents: [(); 2].map(|()| Fractal::new(random, 2.6, 3)),
        dust: Fractal::new(random, 2.8, octaves),
        slope: slope + 0.3 * (random.unit() - 0.5),
        breadth,
        tints: tints.map(Colour),
        exposure,
    };
    [
        nebula(150, 5, -0.5, 0.7, [0x2440b000, 0x2060b830, 0x38a8c850], 0.17),
        nebula(300, 6, 0.6, 0.36, [0x4030c000, 0x7848c038, 0xe080a860], 0.11),
    ]
}

impl Nebula {
    /// Both coordinates run from -0.5 to 0.5.
    fn density(&self, [x, y]: [f64; 2]) -> f64 {
        let [drift_x, drift_y] = self.currents.each_ref().map(|current| current.at([x, y]));
        let off_line = (y + self.slope * x + 0.1 * drift_y) / self.breadth;
        let gathered = ease(1.0 - off_line.abs());
        if gathered == 0.0 {
            return 0.0;
        }
        // Noise that changes more slowly along the line than across it streams that way.
        let (along, across) = (0.6 * (x - self.slope * y), y + self.slope * x);
        let dragged = [along + 0.09 * drift_x, across + 0.09 * drift_y];
        let gas = (0.6 + 0.5 * self.gas.at(dragged)).max(0.0);
        let lane = ease(1.0 - 2.6 * self.dust.at([along + 0.04 * drift_y, across]).abs());
        gathered * gas * gas * (1.0 - 0.8 * lane)
    }

    /// An index into the palette for each pixel, row by row.
    pub fn levels(&self) -> Vec<u8> {
        let place = |pixel: u32| (f64::from(pixel) + 0.5) / f64::from(self.side) - 0.5;
        let densities: Vec<f64> = (0..self.side * self.side)
            .map(|index| self.density([place(index % self.side), place(index / self.side)]))
            .collect();
        let gain = self.exposure * densities.len() as f64 / densities.iter().sum::<f64>();
        // As on film, the brightest parts level off and never clip.
        let develop = |light: f64| light / (1.0 + light * light).sqrt();
        let level = |density: &f64| (develop(density * gain) * f64::from(LEVELS)).round() as u8;
        densities.iter().map(level).collect()
    }

    pub fn palette(&self) -> Vec<Colour> {
        let [thin, middling, dense] = self.tints;
        let tint = |level| match 2.0 * f64::from(level) / f64::from(LEVELS) {
            share @ ..1.0 => thin.mix(middling, share),
            share => middling.mix(dense, share - 1.0),
        };
        (0..=LEVELS).map(tint).collect()
    }

    pub fn png(&self) -> Vec<u8> {
        let palette = self.palette();
        let colours = palette.iter().flat_map(|colour| colour.channels().into_iter().take(3));
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.side, self.side);
        encoder.set_color(png::ColorType::Indexed);
        encoder.set_palette(colours.collect::<Vec<_>>());
        encoder.set_trns(palette.iter().map(|colour| colour.alpha()).collect::<Vec<_>>());
        encoder.set_compression(png::Compression::High);
        encoder.set_filter(png::Filter::Paeth);
        encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&self.levels()))
            .expect("a square of palette indices always encodes into memory");
        bytes
    }
}

/// Rises smoothly from 0 to 1, and is flat outside that range.
fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
