//! What the arena looks like: bodies, the reach of bosses, and what meals and blows leave behind.

use alloc::string::String;
use alloc::vec::Vec;

use super::PLAYER;
use super::menace::phase_name;
use super::painter::{Key, Painter, Part, Shape};
use super::remnant::Remnant;
use crate::devastation::arena::{CENTRE, distance, limit, towards, turn};
use crate::devastation::body::{Body, Id, Look, Role};
use crate::devastation::bosses::Boss;
use crate::devastation::hole::{Hole, NEEDS_SLIMMING};
use crate::devastation::journey::Sector;
use crate::devastation::{Event, Game, STEPS_PER_SECOND};
use crate::hooks::devastation::*;
use crate::hooks::journey::{NATIVE, NATIVES};
use crate::math::{Vec2, clamp, vec2};
use crate::web::dom::Element;
use crate::web::sky::Sky;
use crate::web::unchecked::matchMedia;

/// In seconds. Neither a hole nor the arena flashes more often than this.
const FLASH_GAP: f32 = 0.36;

/// A large meal of at least this radius sets off the hole's jets.
const HEARTY: f32 = 24.0;

/// Which of a sector's four kinds of body stands for each of the worlds of `Look`.
const NATIVE_KINDS: usize = 4;
const NATIVE_OF: [u8; 13] = [0, 0, 1, 1, 0, 1, 2, 1, 2, 3, 2, 3, 3];

/// Prey starts to be drawn out when it is this many units from the hole's rim.
const TIDE_RANGE: f32 = 110.0;

/// Below this radius all prey is marked, since on a phone it is hardly larger than a star.
const NEEDS_FEEDING: f32 = 45.0;

pub struct Scene {
    pub painter: Painter,
    /// The hole by which bodies are marked as prey or deadly. One who only watches has no hole's id.
    pub viewer: Id,
    /// New bodies are of this sector's kinds.
    pub sector: Sector,
    /// Those of every sector but the first, if the page has them.
    natives: Vec<Element>,
    /// The player has asked for less motion.
    is_calm: bool,
    sky: Sky,
    remnants: Vec<Remnant>,
    flourishes_made: u32,
}

impl Scene {
    pub fn find(root: &Element, world: &Element) -> Self {
        Self {
            painter: Painter::new(world.clone(), root.part(STENCILS)),
            viewer: PLAYER,
            sector: 0,
            natives: root.part(NATIVES).content().all(NATIVE),
            is_calm: matchMedia("(prefers-reduced-motion)").matches(),
            sky: Sky::find(),
            remnants: Vec::new(),
            flourishes_made: 0,
        }
    }

    pub fn clear(&mut self) {
        self.sector = 0;
        self.remnants.clear();
        self.painter.end_frame();
    }

    /// What the page calls a body that is in view.
    pub fn name_of(&self, id: Id) -> String {
        self.painter
            .element(Key(Part::Body, id))
            .map(|it| it.get("data-called"))
            .unwrap_or_default()
    }

    pub fn follow(&mut self, event: Event, game: &Game) {
        match event {
            Event::Eaten { prey, by, slimmed } => {
                let Some(eater) = find(game, by) else { return };
                let meal = Remnant::meal(&prey, eater);
                if eater.role == Role::Hole {
                    let is_hearty = prey.radius >= HEARTY && !prey.is_small_for(eater);
                    let stencil = if slimmed { &SLIMMING } else { &GULP };
                    let answer = Remnant::flourish(stencil, eater.at, eater.radius);
                    let answer = if is_hearty { answer.grand() } else { answer };
                    self.flourish(answer.answering(&meal));
                }
                if prey.role == Role::Hole {
                    self.flourish(Remnant::flourish(&BLOW, prey.at, 2.0 * prey.radius));
                }
                self.remnants.push(meal);
            }
            Event::Struck(at) => self.flourish(Remnant::flourish(&BLOW, at, 80.0)),
            Event::Beaten(at) => self.flourish(Remnant::flourish(&SHOCKWAVE, at, 420.0).grand()),
            _ => {}
        }
    }

    fn flourish(&mut self, mut flourish: Remnant) {
        if !self.remnants.iter().any(|it| it.age < FLASH_GAP && it.outshines(&flourish)) {
            self.flourishes_made += 1;
            flourish.key.1 = self.flourishes_made;
            self.remnants.push(flourish);
        }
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
        let native = NATIVE_OF.get(body.look as usize).and_then(|&kind| {
            self.natives.get(self.sector.checked_sub(1)? * NATIVE_KINDS + usize::from(kind))
        });
        let (key, stencil) = (Key(Part::Body, body.id), &LOOKS[body.look as usize]);
        let element = self.painter.draw_as(key, native, stencil, shape);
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
        let mut shape =
            Shape { eases: game.clock > 0, ..Shape::round(at, hole.radius).pointing(bank) };
        if !self.is_calm {
            // It and its meals swing round each other, and it bulges towards them.
            let tugs = self.remnants.iter().map(|meal| meal.tug_on(hole.id));
            let tug = limit(tugs.fold(Vec2::ZERO, |sum, tug| sum + tug), 1.0);
            (shape.at, shape.stretch) = (at + tug * (0.2 * hole.radius), tug * 0.22);
        }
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

/// What `body` is to `hole`, as the stylesheet calls it.
fn meaning(hole: &Hole, body: &Body) -> &'static str {
    let slimming = hole.is_slimmed_by(body) && hole.body.radius > NEEDS_SLIMMING;
    let meal = if slimming || hole.body.radius < NEEDS_FEEDING { "needed" } else { "edible" };
    if hole.body.can_eat(body) { meal } else { "deadly" }
}

pub(super) fn find(game: &Game, id: Id) -> Option<&Body> {
    let hole = game.holes.get(id as usize).map(|hole| &hole.body);
    hole.or_else(|| game.bodies.iter().find(|body| body.id == id))
}
