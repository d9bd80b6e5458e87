//! What the arena looks like: bodies, the reach of bosses, and what meals and blows leave behind.

use alloc::vec::Vec;

use super::PLAYER;
use super::menace::phase_name;
use super::painter::{Key, Painter, Part, Shape};
use crate::devastation::arena::{CENTRE, across, distance, towards, turn};
use crate::devastation::body::{Body, Id, Look, Role};
use crate::devastation::bosses::Boss;
use crate::devastation::hole::{BALANCE_RADIUS, Hole};
use crate::devastation::{Event, Game, STEPS_PER_SECOND};
use crate::hooks::Stencil;
use crate::hooks::devastation::*;
use crate::math::{Vec2, clamp, vec2};
use crate::web::dom::Element;
use crate::web::sky::Sky;

/// In seconds: how long prey takes to fall in, and longer than the stylesheet's flourishes last.
const FALL: f32 = 0.62;
const FLOURISH: f32 = 1.3;

/// Prey starts to be drawn out when it is this many units from the hole's rim.
const TIDE_RANGE: f32 = 110.0;

/// Slimming prey is marked only past this radius. A hole in balance crosses the line with every
/// other meal, and the marks would flicker.
const NEEDS_SLIMMING: f32 = 1.1 * BALANCE_RADIUS;

/// Below this radius all prey is marked, since on a phone it is hardly larger than a star.
const NEEDS_FEEDING: f32 = 45.0;

/// Prey on its way in, or something that the stylesheet animates.
struct Remnant {
    key: Key,
    stencil: &'static Stencil,
    /// The body that it moves with, and where that was last seen.
    host: Option<Id>,
    centre: Vec2,
    /// From the centre, when it began, and the way that it lies now.
    distance: f32,
    bearing: Vec2,
    radius: f32,
    age: f32,
}

pub struct Scene {
    pub painter: Painter,
    /// The hole by which bodies are marked as prey or deadly. One who only watches has no hole's id.
    pub viewer: Id,
    sky: Sky,
    remnants: Vec<Remnant>,
    flourishes_made: u32,
}

impl Scene {
    pub fn find(root: &Element, world: &Element) -> Self {
        let painter = Painter::new(world.clone(), root.part(STENCILS));
        Self { painter, viewer: PLAYER, sky: Sky::find(), remnants: Vec::new(), flourishes_made: 0 }
    }

    pub fn clear(&mut self) {
        self.remnants.clear();
        self.painter.end_frame();
    }

    pub fn follow(&mut self, event: Event, game: &Game) {
        match event {
            Event::Eaten { prey, by, slimmed } => {
                let Some(eater) = find(game, by) else { return };
                let meal = Remnant {
                    key: Key(Part::Body, prey.id),
                    stencil: &LOOKS[prey.look as usize],
                    host: Some(by),
                    centre: eater.at,
                    distance: distance(eater.at, prey.at),
                    bearing: towards(eater.at, prey.at),
                    radius: prey.radius,
                    age: 0.0,
                };
                if eater.role == Role::Hole {
                    let stencil = if slimmed { &SLIMMING } else { &GULP };
                    self.flourish(stencil, Some(by), eater.at, meal.bearing, eater.radius);
                }
                if prey.role == Role::Hole {
                    self.flourish(&BLOW, None, prey.at, meal.bearing, 2.0 * prey.radius);
                }
                self.remnants.push(meal);
            }
            Event::Struck(at) => self.flourish(&BLOW, None, at, vec2(1.0, 0.0), 80.0),
            Event::Beaten(at) => self.flourish(&SHOCKWAVE, None, at, vec2(1.0, 0.0), 420.0),
            _ => {}
        }
    }

    fn flourish(
        &mut self,
        stencil: &'static Stencil,
        host: Option<Id>,
        at: Vec2,
        bearing: Vec2,
        radius: f32,
    ) {
        self.flourishes_made += 1;
        let (key, centre) = (Key(Part::Flourish, self.flourishes_made), at);
        let (distance, age) = (0.0, 0.0);
        self.remnants.push(Remnant { key, stencil, host, centre, distance, bearing, radius, age });
    }

    /// Draws the game `share` of the way through its last step, `seconds` after the last frame.
    /// Returns whether anything is still to finish.
    pub fn draw(&mut self, game: &Game, share: f32, seconds: f32) -> bool {
        self.painter.begin_frame(seconds);
        for body in &game.bodies {
            self.draw_body(game, body, share);
        }
        for hole in game.holes.iter().filter(|hole| hole.is_alive()) {
            self.draw_hole(game, &hole.body, share);
        }
        for boss in &game.bosses {
            self.draw_reach(boss, game, share);
        }
        if let Some(omen) = game.omen.filter(|_| !game.is_over()) {
            let shape = Shape::round(omen.gate.at + omen.gate.inward * 84.0, 56.0);
            let marker = self.painter.draw(Key(Part::Omen, 0), &OMEN, shape);
            marker.part(COUNT).set_number(game.steps_to_boss().div_ceil(STEPS_PER_SECOND));
            let shape = Shape::round(omen.gate.at, 56.0).pointing(omen.gate.inward);
            self.painter.draw(Key(Part::Omen, 1), &GATE, shape);
        }
        let painter = &mut self.painter;
        self.remnants.retain_mut(|remnant| remnant.draw(painter, game, share, seconds));
        self.painter.end_frame();
        !self.remnants.is_empty()
    }

    fn draw_body(&mut self, game: &Game, body: &Body, share: f32) {
        let (hole, eases) = (game.holes.get(self.viewer as usize), game.clock > 0);
        let mut shape = Shape { eases, ..Shape::round(body.was.lerp(body.at, share), body.radius) };
        if body.look == Look::Comet {
            shape = shape.pointing(towards(Vec2::ZERO, body.velocity));
        }
        if let Some(hole) = hole.filter(|hole| hole.is_alive() && hole.body.can_eat(body)) {
            let tide = clamp(1.0 - hole.body.gap(body) / TIDE_RANGE, 0.0, 1.0);
            shape.stretch = towards(body.at, hole.body.at) * (0.3 * tide * tide);
        }
        let element =
            self.painter.draw(Key(Part::Body, body.id), &LOOKS[body.look as usize], shape);
        let is_eaten_by_some = || game.holes.iter().any(|hole| hole.body.can_eat(body));
        let to_a_watcher = || if is_eaten_by_some() { "edible" } else { "deadly" };
        element.set("data-body", hole.map_or_else(to_a_watcher, |hole| meaning(hole, body)));
        element.set_flag("data-kept", matches!(body.role, Role::Moon(..)));
        if let Some(boss) = game.bosses.iter().find(|boss| body.role == Role::Boss(boss.id)) {
            element.set("data-phase", phase_name(boss.phase));
            element.set_flag("data-twin", body.id != boss.id);
        }
    }

    fn draw_hole(&mut self, game: &Game, hole: &Body, share: f32) {
        let at = hole.was.lerp(hole.at, share);
        // It banks into a turn, whichever way up the arena is.
        let bank = self
            .painter
            .turned(turn(vec2(1.0, 0.0), self.painter.turned(hole.velocity).x / 3000.0));
        let shape = Shape { eases: game.clock > 0, ..Shape::round(at, hole.radius).pointing(bank) };
        let element = self.painter.draw(Key(Part::Body, hole.id), &HOLE, shape);
        element.set_flag("data-hole", hole.id == self.viewer);
        element.set_flag("data-scorched", game.events.contains(&Event::Scorched(hole.id)));
        // The sky eases by itself, and each new lean restarts four transitions.
        if hole.id == self.viewer && game.clock % 20 < 2 {
            self.sky.lean(self.painter.turned(at - CENTRE) * (1.0 / CENTRE.x));
        }
    }

    fn draw_reach(&mut self, boss: &Boss, game: &Game, share: f32) {
        let at = boss.was.lerp(boss.at, share);
        let shape = Shape::round(at, boss.extent()).pointing(boss.axis);
        let aura = self.painter.draw(Key(Part::Aura, boss.id), &AURAS[boss.kind as usize], shape);
        aura.set("data-phase", phase_name(boss.phase));
        if let Some(hole) = boss.drained_by.and_then(|id| find(game, id)) {
            let to = hole.was.lerp(hole.at, share);
            let shape = Shape::round(at.lerp(to, 0.5), distance(at, to) / 2.0);
            let shape = Shape { eases: false, ..shape.pointing(towards(at, to)) };
            self.painter.draw(Key(Part::Tether, boss.id), &TETHER, shape);
        }
    }
}

impl Remnant {
    /// Returns whether it has longer to live.
    fn draw(&mut self, painter: &mut Painter, game: &Game, share: f32, seconds: f32) -> bool {
        let is_present = |&id: &Id| game.holes.get(id as usize).is_none_or(Hole::is_alive);
        if let Some(host) = self.host.filter(is_present).and_then(|id| find(game, id)) {
            self.centre = host.was.lerp(host.at, share);
        }
        self.age += seconds;
        let shape = Shape { eases: false, ..Shape::round(self.centre, self.radius) };
        if self.key.0 == Part::Flourish {
            painter.draw(self.key, self.stencil, shape.pointing(self.bearing));
            return self.age < FLOURISH;
        }
        // It goes round ever faster as it sinks, and is drawn out along its path.
        let fallen = (self.age / FALL).min(1.0);
        self.bearing = turn(self.bearing, (4.0 + 16.0 * fallen) * seconds);
        let (left, path) = (1.0 - fallen * fallen, across(self.bearing) - self.bearing * fallen);
        let shape = Shape {
            at: self.centre + self.bearing * (self.distance * left),
            radius: self.radius * left * (1.0 - 0.5 * fallen),
            stretch: path * (0.2 + 1.5 * fallen),
            ..shape
        };
        let element = painter.draw(self.key, self.stencil, shape);
        element.set_flag("data-body", false);
        element.set_flag("data-hole", false);
        element.set_flag("data-falling", true);
        fallen < 1.0
    }
}

/// What `body` is to `hole`, as the stylesheet calls it.
fn meaning(hole: &Hole, body: &Body) -> &'static str {
    let slimming = hole.is_slimmed_by(body) && hole.body.radius > NEEDS_SLIMMING;
    let meal = if slimming || hole.body.radius < NEEDS_FEEDING { "needed" } else { "edible" };
    if hole.body.can_eat(body) { meal } else { "deadly" }
}

fn find(game: &Game, id: Id) -> Option<&Body> {
    let hole = game.holes.get(id as usize).map(|hole| &hole.body);
    hole.or_else(|| game.bodies.iter().find(|body| body.id == id))
}
