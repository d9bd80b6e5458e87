//! This site's sky, taken apart: its layers, and the octaves of its nearer nebula.

use accretion_game::figures::Dial;
use accretion_game::math::Vec2;
use minijinja::{Value, context};

use super::experiments::dial;
use crate::art::sky::fractal::Fractal;
use crate::art::sky::picture::{Picture, pixel_centres};
use crate::art::sky::stars::DEPTHS;
use crate::art::sky::{SIDE, Sky};

/// The share of the sky's side that the octaves are shown on.
const PATCH: f64 = 0.4;

/// The picture of each sum has just the pixels that its finest octave needs, to save bytes.
const PIXELS: [u32; 5] = [36, 40, 48, 62, 88];
const SHADES: u8 = 64;
const RAMP: [u32; 4] = [0x0a0c20ff, 0x34257cff, 0x9c50b0ff, 0xffc0ccff];

/// A curve is this many units wide, with a point at each, and noise of 1 is this many high.
const CURVE_WIDTH: u32 = 120;
const CURVE_HEIGHT: f64 = 400.0;

pub fn layers(seed: u64) -> Value {
    let starfield = Sky::new(seed).starfield;
    let layer = |depth: usize| {
        let stars = starfield.stars.iter().filter(|star| star.depth == depth);
        let dots = stars.map(|star| starfield.centre(star)).map(|at| format!("M{}h0", point(at)));
        context! { stars => DEPTHS[depth].0, dots => dots.collect::<String>() }
    };
    let curves = starfield.paths.iter().map(|path| {
        let [a, b, c, d] = path.0.map(point);
        format!("M{a}C{b} {c} {d}")
    });
    context! {
        kind => "sky",
        side => SIDE as u32,
        layers => (0..DEPTHS.len()).map(layer).collect::<Vec<_>>(),
        stars => starfield.stars.len(),
        paths => starfield.paths.len(),
        curves => curves.collect::<String>(),
        dial => dial(Dial { least: 0, most: 100, notch: 1, start: 100 }),
    }
}

fn point(Vec2 { x, y }: Vec2) -> String {
    format!("{x:.0} {y:.0}")
}

pub fn octaves(seed: u64) -> Value {
    let [_, nebula] = Sky::new(seed).nebulae;
    let gas = &nebula.gas;
    let octave = |(index, pixels): (usize, u32)| {
        let sum = |point| terms(gas, point).take(index + 1).sum::<f64>();
        let shades = pixel_centres(pixels).map(|point| 0.48 + 0.36 * sum(point));
        let image = Picture::new(pixels, &RAMP, SHADES, shades).image(1.0);
        context! {
            image => Value::from_safe_string(image.to_string()),
            alone => curve(|point| terms(gas, point).nth(index).unwrap_or(0.0)),
            sum => curve(sum),
        }
    };
    let octaves: Vec<_> = (0..gas.octaves).zip(PIXELS).map(octave).collect();
    let most = octaves.len() as u32;
    context! {
        kind => "octaves",
        octaves,
        width => CURVE_WIDTH,
        height => CURVE_HEIGHT,
        dial => dial(Dial { least: 1, most, notch: 1, start: most }),
    }
}

/// At a point of the unit square that stands for the patch.
fn terms(gas: &Fractal, point: [f64; 2]) -> impl Iterator<Item = f64> {
    gas.terms(point.map(|share| (share - 0.5) * PATCH))
}

/// Path data for the noise along the middle of the patch, about the line y = 0.
fn curve(noise: impl Fn([f64; 2]) -> f64) -> String {
    let height = |x| -(CURVE_HEIGHT * noise([f64::from(x) / f64::from(CURVE_WIDTH), 0.5])) as i32;
    let heights: Vec<_> = (0..=CURVE_WIDTH).map(height).collect();
    let rises = heights.windows(2).map(|pair| format!("l1 {}", pair[1] - pair[0]));
    format!("M0 {}{}", heights[0], rises.collect::<String>())
}
