//! Paints a run, pixel by pixel. A call to the canvas for each of 100,000 grains would take many
//! frames' time; this hands it one finished image.

mod raster;
mod shaders;

use alloc::vec;
use alloc::vec::Vec;

pub use raster::{Colour, Raster};

use super::body::{Body, Stage};
use super::collision::Merger;
use super::laws::LEFT;
use super::orbit::Orbit;
use super::run::Run;
use super::vector::{Vector, vector};
use super::world::Disc;
use crate::math::sqrt64;
use raster::Pen;
use shaders::{Ball, CLOUD, Giant, Glow, Palette, Ring, STARLIGHT};

/// The length of all the tails together, in units. Shared out, it gives dust a flick and the last
/// few planets most of an orbit, at a constant cost.
const ALL_TAILS: f64 = 17_000.0;
const LONGEST_TAIL: f64 = 420.0;
/// In pixels: a tail bends only this often.
const TAIL_SEGMENT: u32 = 6;
/// In pixels. Below this radius a body is a dot.
const SMALLEST_BALL: f64 = 1.0;
/// In seconds: how long a merger glows.
const COOLING: f32 = 0.45;

/// A body is hidden by its clouds once this share of its mass is gas.
const OVERCAST: f64 = 0.15;

pub struct Picture {
    pub raster: Raster,
    palettes: [Palette; Stage::COUNT],
    /// Seconds of watching.
    clock: f32,
    /// By id: when each body will have cooled from its last merger.
    cool_at: Vec<f32>,
}

impl Picture {
    pub fn new(colours: [Colour; Stage::COUNT]) -> Self {
        let palettes = colours.map(Palette::of);
        Self { raster: Raster::default(), palettes, clock: 0.0, cool_at: Vec::new() }
    }

    pub fn begin(&mut self, run: &Run) {
        (self.clock, self.cool_at) = (0.0, vec![0.0; run.grains() as usize]);
    }

    pub fn cool(&mut self, seconds: f32) {
        self.clock += seconds;
    }

    pub fn heat(&mut self, mergers: &[Merger]) {
        for merger in mergers {
            self.cool_at[merger.body.id as usize] = self.clock + COOLING;
        }
    }

    /// The picture is `side` pixels across, and just holds the circle at which bodies leave.
    pub fn paint(&mut self, run: &Run, side: usize) {
        let (bodies, star, followed) = (&run.disc.bodies[..], run.disc.laws.star, run.followed());
        let scale = side as f64 / (2.0 * LEFT);
        self.raster.clear(side);
        let mut painter =
            Painter { pen: self.raster.pen(), palettes: &self.palettes, disc: &run.disc, scale };

        let tail = (ALL_TAILS / bodies.len() as f64).min(LONGEST_TAIL);
        if tail * scale > f64::from(TAIL_SEGMENT) {
            bodies.iter().for_each(|body| painter.tail(body, star, tail));
        }
        if let Some(body) = followed {
            painter.orbit(&Orbit::of(body, star));
        }
        for body in painter.specks(bodies) {
            let heat = (self.cool_at[body.id as usize] - self.clock) / COOLING;
            painter.ball(body, heat.max(0.0).into());
        }
        if let Some(body) = followed {
            painter.marker(body);
        }
    }
}

/// The place in the disc that is these shares of the way across and down the picture.
pub fn locate(across: f64, down: f64) -> Vector {
    vector(2.0 * across - 1.0, 1.0 - 2.0 * down) * LEFT
}

struct Painter<'a> {
    pen: Pen<'a>,
    palettes: &'a [Palette; Stage::COUNT],
    disc: &'a Disc,
    /// Pixels to a unit.
    scale: f64,
}

impl Painter<'_> {
    #[inline(always)]
    fn pixel(&self, position: Vector) -> Vector {
        vector(LEFT + position.x, LEFT - position.y) * self.scale
    }

    /// How far its envelope hides it, from 0 to 1.
    fn cover(&self, body: &Body) -> f64 {
        let gas = self.disc.envelope(body).map_or(0, |envelope| envelope.mass);
        (f64::from(gas) / f64::from(body.mass) / OVERCAST).min(1.0)
    }

    /// Runs the body's orbit backwards, about a pixel at a time.
    fn tail(&mut self, body: &Body, star: f64, length: f64) {
        let Body { mut position, mut velocity, .. } = *body;
        let (stage, dots) = (Stage::of(body.mass) as usize, (length * self.scale) as u32);
        let ink = self.scale * (0.55 + 0.14 * stage as f64) / (f64::from(dots) * f64::from(dots));
        let time = -1.0 / (velocity.length() * self.scale);
        let colour = self.palettes[stage].plain.mix(CLOUD, self.cover(body));
        let mut left = dots;
        while left > 0 {
            if left % TAIL_SEGMENT == TAIL_SEGMENT / 2 {
                let distance = position.length();
                let pull = star / (distance * distance * distance);
                velocity -= position * (pull * time * f64::from(TAIL_SEGMENT));
            }
            position += velocity * time;
            let at = self.pixel(position);
            self.pen.dot(at, colour, ink * f64::from(left * left));
            left -= 1;
        }
    }

    /// Dots in the bodies that are too small to have a shape, and returns the others.
    fn specks<'b>(&mut self, mut bodies: &'b [Body]) -> Vec<&'b Body> {
        let mut others = Vec::new();
        while let [body, rest @ ..] = bodies {
            let (at, radius) = (self.pixel(body.position), body.radius * self.scale);
            if radius < SMALLEST_BALL {
                // Somewhat more ink than its area, or the finest dust could not be seen.
                let colour = self.palettes[Stage::of(body.mass) as usize].plain;
                self.pen.dot(at, colour, 0.55 + 2.4 * radius * radius);
            } else {
                others.push(body);
            }
            bodies = rest;
        }
        others
    }

    fn ball(&mut self, body: &Body, heat: f64) {
        let (centre, radius) = (self.pixel(body.position), body.radius * self.scale);
        let (stage, cover) = (Stage::of(body.mass), self.cover(body));
        // A giant swallows dust without a flicker.
        let heat = heat * (1.0 - cover);
        let palette = &self.palettes[stage as usize];
        let strength = 0.9 * heat + if stage == Stage::Protoplanet { 0.6 } else { 0.0 };
        if strength > 0.0 {
            let colour = palette.plain.mix(CLOUD, cover).mix(STARLIGHT, 0.25 * heat);
            let glow = Glow { colour, radius: 1.8 * radius + self.scale, strength };
            self.pen.shade(centre, glow.radius, &glow);
        }
        let sunward =
            vector(-body.position.x, body.position.y) * (1.0 / (body.position.length() * radius));
        let core = Ball { palette, radius, sunward, heat };
        match cover > 0.0 {
            true => self.pen.shade(centre, radius + 0.5, &Giant { core, cover }),
            false => self.pen.shade(centre, radius + 0.5, &core),
        }
    }

    /// Sweeps once round the star, about a pixel at a time.
    fn orbit(&mut self, orbit: &Orbit) {
        let (mut direction, mut swept) = (vector(1.0, 0.0), 0.0);
        while swept < core::f64::consts::TAU {
            let distance = orbit.distance(direction);
            let mut turn = 1.0 / (LEFT * self.scale);
            if distance > 0.0 && distance < LEFT {
                self.pen.dot(self.pixel(direction * distance), STARLIGHT, 0.7 * self.scale);
                // A plunging orbit covers much ground in a small angle.
                let across = orbit.eccentricity.dot(direction.turned());
                let steepness = across / (1.0 + orbit.eccentricity.dot(direction));
                let pixels = distance * self.scale * sqrt64(1.0 + steepness * steepness);
                turn = 1.0 / pixels.clamp(50.0, 50_000.0);
            }
            direction += direction.turned() * turn;
            direction = direction * (1.0 / direction.length());
            swept += turn;
        }
    }

    fn marker(&mut self, body: &Body) {
        let ring =
            Ring { radius: (body.radius + 5.0) * self.scale, half_width: 0.5 + 0.7 * self.scale };
        self.pen.shade(self.pixel(body.position), ring.radius + ring.half_width, &ring);
    }
}
