//! The planets that cross the arena: how many, how large, and from where.

use super::arena::{Gate, SIXTH, across, anywhere, confine, contains, towards, turn};
use super::body::{Body, Look};
use super::hole::START_RADIUS;
use super::{Game, STEPS_PER_SECOND};
use crate::math::{Vec2, lerp, sqrt, vec2};

/// Planets are sized as if a hole were at least this large, so a smaller one can eat few of them.
pub(super) const LEAST_MEASURE: f32 = 40.0;

/// The radii of new planets, as shares of a hole's.
const CRUMB: (f32, f32) = (0.22, 0.28);
pub(super) const SMALL: (f32, f32) = (0.2, 0.38);
pub(super) const LARGE: (f32, f32) = (0.54, 0.74);
pub(super) const DEADLY: (f32, f32) = (1.15, 1.45);

/// Prey starts at this share of its size and takes this long to reach all of it, so that growing up
/// lasts, and even a glutton meets the first boss.
const FIRST_PORTION: f32 = 0.55;
const FULL_PORTION_MINUTES: f32 = 0.75;

/// There are only crumbs for this long, while a player finds their hole.
const CALM_STEPS: u32 = 3 * STEPS_PER_SECOND;

/// How many small planets the arena is topped up to, and how many are there at the start.
const SMALL_PLANETS: usize = 15;
const FIRST_PREY: usize = 12;

/// With fewer than this to eat in the arena, a hole does not wait for more to drift in.
const FEWEST_MEALS: usize = 4;

/// Steps between chances of a planet of each size, and between shoals.
const SMALL_GAP: u32 = 22;
const LARGE_GAP: u32 = 130;
const DEADLY_GAP: u32 = 110;
const SHOAL_GAP: u32 = 540;

/// From the smallest to the largest, a look for each `LOOK_WIDTH` units of radius.
const WORLDS: [Look; 13] = {
    use Look::*;
    [Asteroid, Moon, Ice, Mercury, Mars, Lava, Venus, Earth, Neptune, Uranus, Saturn, Jupiter, Sun]
};
const LOOK_WIDTH: f32 = 10.0;

impl Game {
    pub(super) fn scatter_first_prey(&mut self) {
        for _ in 0..FIRST_PREY {
            self.condense(START_RADIUS);
        }
    }

    pub(super) fn direct_traffic(&mut self) {
        for index in 0..self.holes.len() {
            let hole = self.holes[index].body;
            let meals = self.count(|body| hole.can_eat(body) && contains(body.at));
            if meals < FEWEST_MEALS && self.holes[index].is_alive() {
                self.condense(hole.radius);
            }
        }
        if self.clock < CALM_STEPS {
            return;
        }
        // With several players, each planet is made for one of them.
        let somewhere = anywhere(&mut self.random);
        let Some(mut hole) = self.nearest_hole(somewhere) else { return };
        hole.radius = hole.radius.max(LEAST_MEASURE);
        let small = self.count(|body| body.is_small_for(&hole));
        let deadly = self.count(|body| !hole.can_eat(body));
        let large = self.bodies.len() - small - deadly;
        // A boss counts among the deadly, so the traffic thins while there is one to fight.
        let crowd = (2.4 + 0.3 * self.minutes()).min(6.0) as usize;
        let clock = self.clock;
        let portion = lerp(FIRST_PORTION, 1.0, (self.minutes() / FULL_PORTION_MINUTES).min(1.0));
        let served = |(least, most): (f32, f32)| (SMALL.0.max(least * portion), most * portion);
        if clock.is_multiple_of(SMALL_GAP) && small < SMALL_PLANETS {
            self.send(served(SMALL), &hole, somewhere);
        }
        if clock.is_multiple_of(LARGE_GAP) && large < crowd {
            self.send(served(LARGE), &hole, somewhere);
        }
        if clock.is_multiple_of(DEADLY_GAP) && deadly < crowd {
            // Every other one is aimed, so that nowhere is safe to stay.
            let aimed = clock.is_multiple_of(2 * DEADLY_GAP) || self.random.below(3) == 0;
            self.send(DEADLY, &hole, if aimed { hole.at } else { somewhere });
        }
        if clock.is_multiple_of(SHOAL_GAP) {
            self.send_shoal(&hole, somewhere);
        }
    }

    pub(super) fn count(&self, counts: impl Fn(&Body) -> bool) -> usize {
        self.bodies.iter().filter(|body| counts(body)).count()
    }

    fn planet(&mut self, sizes: (f32, f32), measure: f32, at: Vec2) -> Body {
        let radius = measure * self.random.between(sizes.0, sizes.1);
        let rung = radius / LOOK_WIDTH + self.random.between(-1.6, 2.0);
        Body::new(WORLDS[(rung as usize).min(WORLDS.len() - 1)], at, radius)
    }

    /// A crumb forms in the open, if it can find room. It makes itself smaller with each try.
    pub(super) fn condense(&mut self, mut measure: f32) {
        for _ in 0..32 {
            let at = confine(anywhere(&mut self.random), START_RADIUS);
            let prey = self.planet(CRUMB, measure.max(LEAST_MEASURE), at);
            if self.is_clear(at, prey.radius) && self.bodies.iter().all(|b| b.gap(&prey) > 0.0) {
                let velocity = towards(at, anywhere(&mut self.random)) * 55.0;
                self.add(Body { velocity, ..prey });
                return;
            }
            measure *= 0.8;
        }
    }

    /// A gate, and the heading from it that passes near `goal`.
    fn course(&mut self, goal: Vec2) -> (Vec2, Vec2) {
        let gate = Gate::random(&mut self.random);
        (gate.at, towards(gate.at - gate.inward * 120.0, goal))
    }

    /// In units/s. A huge hole's planets are faster, or they would take minutes to come in.
    fn speed(&mut self, hole: &Body) -> f32 {
        self.random.between(85.0, 150.0) * self.pace() * sqrt((hole.radius / 80.0).max(1.0))
    }

    pub(super) fn send(&mut self, sizes: (f32, f32), hole: &Body, goal: Vec2) {
        let (gate, heading) = self.course(goal);
        let mut planet = self.planet(sizes, hole.radius, gate);
        let mut speed = self.speed(hole);
        if sizes.1 <= SMALL.1 && self.random.below(7) == 0 {
            (planet.look, speed) = (Look::Comet, speed * 2.6);
        }
        self.launch(planet, heading, speed);
    }

    /// A string of asteroids, a ring of moons or a wedge of comets, to be taken in one sweep.
    pub(super) fn send_shoal(&mut self, hole: &Body, goal: Vec2) {
        let (gate, heading) = self.course(goal);
        let (radius, speed) = (hole.radius * CRUMB.0, self.speed(hole) * 1.4);
        let lead = self.offstage(gate, heading, radius * 9.0);
        let (shape, mut spoke) = (self.random.below(3), vec2(5.5, 0.0));
        for place in 0..6u8 {
            let place = f32::from(place);
            spoke = turn(spoke, SIXTH) * 5.5;
            let (look, offset, haste) = match shape {
                0 => (Look::Asteroid, vec2(place * 4.2, place * (5.0 - place) * 0.7), 1.0),
                1 => (Look::Ice, spoke, 1.0),
                _ => (Look::Comet, vec2((place - 2.5).abs() * 4.0, (place - 2.5) * 3.2), 1.9),
            };
            let at = lead + (across(heading) * offset.y - heading * offset.x) * radius;
            self.launch(Body::new(look, at, radius), heading, speed * haste);
        }
    }

    fn launch(&mut self, planet: Body, heading: Vec2, speed: f32) {
        let at = self.offstage(planet.at, heading, planet.radius * 1.3);
        self.add(Body { at, was: at, velocity: heading * speed, ..planet });
    }
}
