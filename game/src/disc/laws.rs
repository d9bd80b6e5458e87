//! The model's constants, in its own units: a step takes one unit of time, and a grain has mass 1.

use super::body::Body;
use super::settings::{Setting, Settings};
use super::vector::Vector;
use crate::math::sqrt64;

/// Grains start between these radii.
pub const INNER_EDGE: f64 = 80.0;
pub const OUTER_EDGE: f64 = 290.0;
/// A body inside this radius has fallen into the star.
pub const FALLEN: f64 = 30.0;
/// A body beyond this radius has left the disc.
pub const LEFT: f64 = 340.0;
pub const SNOWLINE: f64 = 200.0;
/// The snowline stands for 3 astronomical units.
pub const AU: f64 = SNOWLINE / 3.0;

/// The star's GM at Σ = 1.
const STAR: f64 = 20.0;
const GRAIN_RADIUS: f64 = 2.5;
/// Up to this many grains are of full size, and cover 8% of the disc. More than this share out the
/// same area and the same pull, so that the disc stays sparse and never outweighs its star.
const FULL_SIZE_GRAINS: f64 = 1000.0;
/// Large enough that a new protoplanet's Hill sphere, 16 units at the snowline, reaches well past
/// its inflated radius. At twice this, the whole disc is scattered before any lane can show.
const G: f64 = 0.0005;
/// The share of the orbital speed by which orbiting gas lags. Nature's is over ten times smaller,
/// and would show no drift in a lesson.
const GAS_LAG: f64 = 0.05;
/// Orbiting gas blows on a grain with only that share of the wind that still gas does, so it is
/// made this many times as dense. At 20, a grain would drift at the same rate in both.
const ORBITING_GAS_DENSITY: f64 = 50.0;
/// How many times faster icy bodies may meet and still stick.
const ICE_STICKINESS: f64 = 3.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Laws {
    /// The star's GM: its pull is this over the distance squared.
    pub star: f64,
    pub grain_radius: f64,
    /// v_stick inside the snowline.
    pub sticking_speed: f64,
    /// v_stick beyond it.
    pub icy_sticking_speed: f64,
    /// β: the gas's force on a body for each unit of speed through it.
    pub drag: f64,
    /// The gas's speed, as a share of a circular orbit's. Classic gas stands still.
    pub gas_speed: f64,
    /// G between bodies, or zero.
    pub gravity: f64,
}

impl Laws {
    pub fn of(settings: &Settings) -> Self {
        let share = grain_share(settings);
        let sticking_speed = settings.real(Setting::Sticking);
        let stickiness = if settings.is_on(Setting::Ice) { ICE_STICKINESS } else { 1.0 };
        let (gas_speed, gas_density) = match settings.is_on(Setting::Headwind) {
            true => (1.0 - GAS_LAG, ORBITING_GAS_DENSITY),
            false => (0.0, 1.0),
        };
        Self {
            star: STAR * settings.real(Setting::Density),
            grain_radius: GRAIN_RADIUS * sqrt64(share),
            sticking_speed,
            icy_sticking_speed: sticking_speed * stickiness,
            drag: settings.real(Setting::Drag) * gas_density,
            gas_speed,
            gravity: if settings.is_on(Setting::Gravity) { G * share } else { 0.0 },
        }
    }

    pub fn body(&self, id: u32, mass: u32, position: Vector, velocity: Vector) -> Body {
        Body { position, velocity, radius: self.grain_radius * cube_root(mass), mass, id }
    }

    #[inline(always)]
    pub fn circular_speed(&self, radius: f64) -> f64 {
        sqrt64(self.star / radius)
    }

    /// Thousands of years in `steps`.
    pub fn kiloyears(&self, steps: u64) -> f64 {
        self.years(steps) / 1000.0
    }

    /// The star stands for the Sun whatever Σ is, so an orbit of 1 AU is always a year.
    pub fn years(&self, steps: u64) -> f64 {
        steps as f64 / (core::f64::consts::TAU * AU / self.circular_speed(AU))
    }
}

/// A grain's area and pull, as a share of a full-size grain's.
pub(super) fn grain_share(settings: &Settings) -> f64 {
    (FULL_SIZE_GRAINS / settings.real(Setting::Grains)).min(1.0)
}

/// An exactly rounded root is slow in wasm, and nearly all mergers make one of the first few masses.
fn cube_root(mass: u32) -> f64 {
    const FIRST: [f64; 6] = [
        0.0,
        1.0,
        1.259_921_049_894_873_2,
        1.442_249_570_307_408_3,
        1.587_401_051_968_199_6,
        1.709_975_946_676_697,
    ];
    FIRST.get(mass as usize).copied().unwrap_or_else(|| libm::cbrt(mass.into()))
}
