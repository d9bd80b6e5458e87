//! What outlasts an event: prey on its way in, or a flourish that the stylesheet animates.

use super::painter::{Key, Painter, Part, Shape};
use super::scene::find;
use crate::devastation::Game;
use crate::devastation::arena::{across, distance, towards, turn};
use crate::devastation::body::{Body, Id};
use crate::devastation::hole::Hole;
use crate::hooks::Stencil;
use crate::hooks::devastation::LOOKS;
use crate::math::{Vec2, lerp, vec2};

/// In seconds: how long a speck takes to fall in, and prey as large as its eater.
const FALL: (f32, f32) = (0.38, 1.05);

/// In seconds, and longer than the stylesheet takes: a hole's answer to a small meal, and the rest.
const FLICKER: f32 = 0.65;
const FLOURISH: f32 = 1.3;

pub struct Remnant {
    pub key: Key,
    pub age: f32,
    life: f32,
    stencil: &'static Stencil,
    /// The body that it moves with, and where that was last seen.
    host: Option<Id>,
    centre: Vec2,
    /// From the centre, when it began, and the way that it lies now.
    distance: f32,
    bearing: Vec2,
    radius: f32,
    /// A meal's radius as a share of its eater's. For a flourish, 1 if it is a grand one.
    heft: f32,
}

impl Remnant {
    /// It needs a number of its own in its key.
    pub fn flourish(stencil: &'static Stencil, centre: Vec2, radius: f32) -> Self {
        Self {
            key: Key(Part::Flourish, 0),
            age: 0.0,
            life: FLOURISH,
            stencil,
            host: None,
            centre,
            distance: 0.0,
            bearing: vec2(1.0, 0.0),
            radius,
            heft: 0.0,
        }
    }

    pub fn meal(prey: &Body, eater: &Body) -> Self {
        let heft = (prey.radius / eater.radius).min(1.0);
        Self {
            key: Key(Part::Body, prey.id),
            life: lerp(FALL.0, FALL.1, heft),
            host: Some(eater.id),
            distance: distance(eater.at, prey.at),
            bearing: towards(eater.at, prey.at),
            heft,
            ..Self::flourish(&LOOKS[prey.look as usize], eater.at, prey.radius)
        }
    }

    pub fn grand(self) -> Self {
        Self { heft: 1.0, ..self }
    }

    /// This flourish, as a hole's answer to `meal`.
    pub fn answering(self, meal: &Self) -> Self {
        let life = if self.heft > 0.0 { FLOURISH } else { FLICKER };
        Self { host: meal.host, bearing: meal.bearing, life, ..self }
    }

    /// Whether this is a flourish of the same hole as `other`, or of none, and no less grand.
    pub fn outshines(&self, other: &Self) -> bool {
        self.key.0 == Part::Flourish && self.host == other.host && self.heft >= other.heft
    }

    /// The way that it pulls this hole, which is at most 1 long and comes and goes as it falls.
    pub fn tug_on(&self, hole: Id) -> Vec2 {
        let is_its_meal = self.key.0 == Part::Body && self.host == Some(hole);
        let fallen = if is_its_meal { self.age / self.life } else { 0.0 };
        self.bearing * (self.heft * 6.75 * fallen * (1.0 - fallen) * (1.0 - fallen))
    }

    /// Returns whether it has longer to live.
    pub fn draw(&mut self, painter: &mut Painter, game: &Game, share: f32, seconds: f32) -> bool {
        let is_present = |&id: &Id| game.holes.get(id as usize).is_none_or(Hole::is_alive);
        if let Some(host) = self.host.filter(is_present).and_then(|id| find(game, id)) {
            self.centre = host.was.lerp(host.at, share);
        }
        self.age += seconds;
        let shape = Shape { eases: false, ..Shape::round(self.centre, self.radius) };
        if self.key.0 == Part::Flourish {
            // Jets stand on the hole's poles, wherever the meal came from.
            let is_grand = self.heft > 0.0;
            let shape = if is_grand { shape } else { shape.pointing(self.bearing) };
            painter.draw(self.key, self.stencil, shape).set_flag("data-grand", is_grand);
            return self.age < self.life;
        }
        // It goes round ever faster as it sinks, and is drawn out along its path into a thread.
        let fallen = (self.age / self.life).min(1.0);
        self.bearing = turn(self.bearing, (2.0 + 9.0 * fallen) * seconds / self.life);
        let left = 1.0 - fallen * fallen;
        let path = across(self.bearing) * (3.0 * fallen).min(1.0)
            - self.bearing * (0.3 + 0.5 * fallen * fallen);
        let shape = Shape {
            at: self.centre + self.bearing * (self.distance * left),
            radius: self.radius * left * (1.0 - 0.6 * fallen),
            stretch: path * (1.0 + 1.2 * fallen),
            ..shape
        };
        let element = painter.draw(self.key, self.stencil, shape);
        element.set_flag("data-body", false);
        element.set_flag("data-hole", false);
        element.set_flag("data-falling", true);
        fallen < 1.0
    }
}
