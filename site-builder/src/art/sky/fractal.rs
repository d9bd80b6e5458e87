//! Perlin noise summed over octaves, each twice as fine as the last and fainter.

use accretion_game::random::Random;
use noise::{NoiseFn, Perlin};

/// Each octave's strength against the one before. A half is smooth, and one is sand.
const PERSISTENCE: f64 = 0.6;

#[derive(Clone)]
pub struct Fractal {
    noise: Perlin,
    /// Of the first octave, in waves across the picture.
    frequency: f64,
    pub octaves: usize,
}

impl Fractal {
    pub fn new(random: &mut Random, frequency: f64, octaves: usize) -> Self {
        Self { noise: Perlin::new(random.bits() as u32), frequency, octaves }
    }

    /// What each octave adds at a point, coarsest first.
    pub fn terms(&self, [x, y]: [f64; 2]) -> impl Iterator<Item = f64> {
        // The noise is zero on a square lattice. Shifting and turning each octave hides that.
        let first = ([x * self.frequency + 0.37, y * self.frequency + 0.61], 1.0);
        let finer = |&([x, y], weight): &([f64; 2], f64)| {
            Some(([1.6 * x - 1.2 * y + 5.3, 1.2 * x + 1.6 * y + 1.7], weight * PERSISTENCE))
        };
        std::iter::successors(Some(first), finer)
            .take(self.octaves)
            .map(|(point, weight)| weight * self.noise.get(point))
    }

    pub fn at(&self, point: [f64; 2]) -> f64 {
        self.terms(point).sum()
    }

    /// As `at`, on a unit square whose opposite edges match.
    pub fn tiling_at(&self, [x, y]: [f64; 2]) -> f64 {
        // Weights whose squares sum to one keep the contrast even across the tile.
        let fade = |share: f64, near: f64, far: f64| {
            let rest = 1.0 - share;
            (near * rest + far * share) / (rest * rest + share * share).sqrt()
        };
        let row = |y| fade(x, self.at([x, y]), self.at([x - 1.0, y]));
        fade(y, row(y), row(y - 1.0))
    }
}
