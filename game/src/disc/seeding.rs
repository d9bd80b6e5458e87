//! A fresh disc's grains. No trigonometry is used, so that every platform draws the same ones.

use alloc::vec;
use alloc::vec::Vec;

use super::body::Body;
use super::laws::{INNER_EDGE, LEFT, Laws, OUTER_EDGE, SNOWLINE};
use super::settings::{Setting, Settings};
use super::vector::{Vector, vector};
use crate::math::sqrt64;
use crate::random::Random;

/// Without some eccentricity, orbits would never cross and growth would stop at pebbles.
const MOST_ECCENTRIC: f64 = 0.1;
/// A grain that lands on another tries this many places round its orbit, which keeps the disc's
/// profile as drawn, before it takes another orbit.
const TRIES: u32 = 100;

/// The ice's grains come last, so that the others are the same with it as without.
pub fn grains(settings: &Settings, laws: &Laws) -> Vec<Body> {
    let mut random = Random::new(settings.seed);
    let (classic, mut crowd) = (settings.get(Setting::Grains), Crowd::new(laws.grain_radius));
    let total = classic + ice_grains(settings);
    while crowd.grains.len() < total as usize {
        let id = crowd.grains.len() as u32;
        // Even in radius, so that the surface density falls as 1/r.
        let nearest = if id < classic { INNER_EDGE } else { SNOWLINE };
        let distance = nearest + (OUTER_EDGE - nearest) * random.unit();
        let mut places = (0..TRIES).map(|_| direction(&mut random));
        if let Some(outward) = places.find(|&outward| crowd.has_room(outward * distance)) {
            crowd.add(grain(id, outward, distance, laws, &mut random));
        }
    }
    crowd.grains
}

/// How many grains the ice adds to those that already lie beyond the snowline.
fn ice_grains(settings: &Settings) -> u32 {
    let share_beyond = (OUTER_EDGE - SNOWLINE) / (OUTER_EDGE - INNER_EDGE);
    let added = settings.real(Setting::Ice) * (settings.real(Setting::Solids) - 1.0);
    (settings.real(Setting::Grains) * share_beyond * added + 0.5) as u32
}

/// A grain at exactly the circular speed. The sine of its tilt from the circle is its eccentricity.
fn grain(id: u32, outward: Vector, distance: f64, laws: &Laws, random: &mut Random) -> Body {
    let tilt = MOST_ECCENTRIC * signed(random);
    let heading = outward * tilt + outward.turned() * sqrt64(1.0 - tilt * tilt);
    laws.body(id, 1, outward * distance, heading * laws.circular_speed(distance))
}

fn direction(random: &mut Random) -> Vector {
    loop {
        let point = vector(signed(random), signed(random));
        if (0.01..1.0).contains(&point.squared()) {
            return point * (1.0 / point.length());
        }
    }
}

fn signed(random: &mut Random) -> f64 {
    2.0 * random.unit() - 1.0
}

/// The grains placed so far, chained by square cells so that a newcomer looks at only a few.
struct Crowd {
    grains: Vec<Body>,
    diameter: f64,
    side: usize,
    /// The last grain in each cell.
    last: Vec<u32>,
    /// For each grain, the one before it in its cell.
    before: Vec<u32>,
}

impl Crowd {
    const CELL_IN_DIAMETERS: f64 = 3.0;
    const NONE: u32 = u32::MAX;

    fn new(radius: f64) -> Self {
        let side = (LEFT / radius / Self::CELL_IN_DIAMETERS) as usize + 1;
        let last = vec![Self::NONE; side * side];
        Self { grains: Vec::new(), diameter: 2.0 * radius, side, last, before: Vec::new() }
    }

    fn line(&self, coordinate: f64) -> usize {
        ((coordinate + LEFT) / (self.diameter * Self::CELL_IN_DIAMETERS)) as usize
    }

    fn has_room(&self, at: Vector) -> bool {
        let lines =
            |middle| self.line(middle - self.diameter)..self.line(middle + self.diameter) + 1;
        for row in lines(at.y) {
            for column in lines(at.x) {
                let mut next = self.last[row * self.side + column];
                while let Some(grain) = self.grains.get(next as usize) {
                    if (grain.position - at).length() <= self.diameter {
                        return false;
                    }
                    next = self.before[next as usize];
                }
            }
        }
        true
    }

    fn add(&mut self, grain: Body) {
        let cell = self.line(grain.position.y) * self.side + self.line(grain.position.x);
        self.before.push(core::mem::replace(&mut self.last[cell], grain.id));
        self.grains.push(grain);
    }
}
