//! Nebulae from fractal noise, worked out at build time. Their pictures are small and soft, and
//! one tile of dust, repeated over them, supplies the detail that a large screen would miss.

use accretion_game::random::Random;
use rayon::prelude::*;

use super::fractal::Fractal;
use super::picture::{Picture, pixel_centres};

/// Steps from empty to densest. Each changes the page by a level or two in 255, too little to
/// show as a band. More steps cost more bytes.
const STEPS: u8 = 52;

/// What sets one cloud apart, whatever the seed.
struct Kind {
    /// Of its picture, in pixels.
    side: u32,
    octaves: usize,
    /// The gas gathers along a line through the middle, which rises this much from left to right.
    slope: f64,
    /// How far from that line the gas reaches, as a share of the sky.
    breadth: f64,
    /// From thin gas to dense, as `0xRRGGBBAA`.
    ramp: [u32; 4],
    /// The mean density that the picture is exposed to, so that no seed is dim or glaring.
    exposure: f64,
}

/// A broad blue cloud, and a finer, warmer one that crosses in front of it.
const KINDS: [Kind; 2] = [
    Kind {
        side: 124,
        octaves: 4,
        slope: -0.5,
        breadth: 0.62,
        ramp: [0x2440b000, 0x2058c02c, 0x3084e04c, 0x60c0f068],
        exposure: 0.13,
    },
    Kind {
        side: 262,
        octaves: 5,
        slope: 0.6,
        breadth: 0.34,
        ramp: [0x4030d000, 0x6840d034, 0xc060c054, 0xff98b880],
        exposure: 0.088,
    },
];

#[derive(Clone)]
pub struct Nebula {
    kind: &'static Kind,
    slope: f64,
    pub gas: Fractal,
    /// Drag the gas sideways, which draws it out into wisps.
    currents: [Fractal; 2],
    /// A dark lane runs wherever this crosses zero.
    lanes: Fractal,
}

/// From far to near.
pub fn pair(random: &mut Random) -> [Nebula; 2] {
    KINDS.each_ref().map(|kind| Nebula {
        kind,
        slope: kind.slope + 0.3 * (random.unit() - 0.5),
        gas: Fractal::new(random, 3.6, kind.octaves),
        currents: [(); 2].map(|()| Fractal::new(random, 2.6, 3)),
        lanes: Fractal::new(random, 2.8, kind.octaves + 1),
    })
}

impl Nebula {
    pub fn picture(&self) -> Picture {
        let Kind { side, ramp, exposure, .. } = self.kind;
        let centres: Vec<_> = pixel_centres(*side).collect();
        let densities: Vec<f64> =
            centres.par_iter().map(|[x, y]| self.density([x - 0.5, y - 0.5])).collect();
        let densities = soften(&soften(&densities, 1), *side as usize);
        let gain = exposure * densities.len() as f64 / densities.iter().sum::<f64>();
        // As on film, the brightest parts level off and never clip.
        let develop = |light: f64| light / (1.0 + light * light).sqrt();
        Picture::new(*side, ramp, STEPS, densities.iter().map(|density| develop(density * gain)))
    }

    /// At a point measured from the middle of the sky.
    fn density(&self, [x, y]: [f64; 2]) -> f64 {
        let [drift_x, drift_y] = self.currents.each_ref().map(|current| current.at([x, y]));
        // Noise that changes more slowly along the line than across it streams that way.
        let (along, across) = (0.65 * (x - self.slope * y), y + self.slope * x);
        let gathered = ease(1.0 - ((across + 0.1 * drift_y) / self.kind.breadth).abs());
        if gathered == 0.0 {
            return 0.0;
        }
        let dragged = [along + 0.09 * drift_x, across + 0.09 * drift_y];
        let gas = (0.62 + 0.5 * self.gas.at(dragged)).max(0.0);
        let from_lane = self.lanes.at([along + 0.03 * drift_y, across]).abs();
        let shadow = ease(1.0 - 2.2 * from_lane) * ease(0.7 + drift_x);
        // The same noise, read elsewhere and folded at zero, has sharp ridges: bright filaments.
        let ridge =
            (1.0 - 1.6 * self.gas.at([0.7 * dragged[0] + 3.0, 1.3 * dragged[1]]).abs()).max(0.0);
        gathered * gas * gas * (0.6 + ridge * ridge * ridge) * (1.0 - 0.85 * shadow)
    }
}

/// Flecks of the page's own colour: they roughen the gas, and vanish where there is none.
pub fn dust(random: &mut Random) -> Picture {
    const SIDE: u32 = 80;
    let flecks = Fractal::new(random, 4.5, 4);
    let shades = pixel_centres(SIDE).map(|point| 0.45 + 0.4 * flecks.tiling_at(point));
    Picture::new(SIDE, &[super::PAGE.with_alpha(0).0, super::PAGE.with_alpha(0x48).0], 9, shades)
}

/// Blends each value with those `stride` before and after it, since a filament thinner than a
/// pixel would break into beads. The square's edges lack a neighbour, and are left alone.
fn soften(values: &[f64], stride: usize) -> Vec<f64> {
    let side = values.len().isqrt();
    let blend = |(index, &value): (usize, &f64)| match index / stride % side {
        place if place == 0 || place == side - 1 => value,
        _ => (values[index - stride] + 2.0 * value + values[index + stride]) / 4.0,
    };
    values.iter().enumerate().map(blend).collect()
}

/// Rises smoothly from 0 to 1, and is flat outside that range.
fn ease(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
