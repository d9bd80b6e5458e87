//! Draws a game: the bodies, the aim, the line and the figures round the field.

use alloc::string::String;
use alloc::vec::Vec;

use super::flourishes::Flourishes;
use crate::accretion::bodies::{ARRIVING_TIERS, LADDER, Tier, radius};
use crate::accretion::{Danger, Event, FIELD, Game, HANG_Y};
use crate::math::vec2;
use crate::web::dom::Element;
use crate::web::field::Field;
use crate::web::sky::Sky;
use crate::web::sprite::{Pose, Sprite};
use crate::web::text::{decimal, join};

/// How long a merged body takes to swell and settle, in seconds.
const SWELL: f32 = 0.36;

struct Planet {
    id: u32,
    sprite: Sprite,
    /// Seconds since a merge made it.
    age: f32,
}

pub struct Board {
    pub field: Field,
    root: Element,
    sky: Sky,
    /// One of each planet, to copy.
    stencils: Vec<Element>,
    pile: Element,
    /// One for each of the game's pieces, in the same order.
    planets: Vec<Planet>,
    flourishes: Flourishes,
    /// Carries the aimed body, its guide and the mark where it will land.
    aim: Sprite,
    guide: Sprite,
    mark: Sprite,
    hint: Sprite,
    danger: Option<Danger>,
}

impl Board {
    pub fn find(root: &Element) -> Self {
        let field = Field::fit(root.part("field"), FIELD.x);
        let sprite = |name| Sprite::new(field.world.part(name));
        Self {
            root: root.clone(),
            sky: Sky::find(),
            stencils: root.part("stencils").stencils(".planet"),
            pile: root.part("pile"),
            planets: Vec::new(),
            flourishes: Flourishes::find(root),
            aim: sprite("aim"),
            guide: sprite("guide"),
            mark: sprite("mark"),
            hint: sprite("hint"),
            danger: None,
            field,
        }
    }

    /// Starts afresh from `game`, with nothing left of what was shown before.
    pub fn reset(&mut self, game: &Game) {
        self.pile.clear();
        self.planets.clear();
        self.flourishes.clear();
        self.add_planets(game, SWELL);
        self.show_queue(game);
        self.show_progress(game);
    }

    pub fn witness(&mut self, game: &Game) {
        for event in game.events() {
            match event {
                Event::Dropped => {
                    self.flourishes.sweep();
                    self.add_planets(game, SWELL);
                    self.show_queue(game);
                }
                Event::Merged(merge) => {
                    for (id, body) in merge.parents {
                        if let Some(index) = self.planets.iter().position(|planet| planet.id == id)
                        {
                            self.flourishes.absorb(self.planets.remove(index).sprite, &body, merge);
                        }
                    }
                    self.flourishes.celebrate(merge);
                }
                Event::Thud { .. } | Event::Ended => continue,
            }
        }
        self.add_planets(game, 0.0);
        if game.events().iter().any(|event| !matches!(event, Event::Thud { .. })) {
            self.show_progress(game);
        }
    }

    /// Draws the bodies `share` of the way through the last step. Returns whether any still swells.
    pub fn draw(&mut self, game: &Game, share: f32, seconds: f32) -> bool {
        let mut swelling = false;
        for (planet, body) in self.planets.iter_mut().zip(game.world().bodies()) {
            planet.age += seconds;
            swelling |= planet.age < SWELL;
            let (at, angle) = body.pose_at(share);
            planet.sprite.draw(Pose::at(at).spun(angle).scaled(swell(planet.age / SWELL)));
        }
        let danger = game.danger();
        if self.danger.replace(danger) != Some(danger) {
            self.root.part("line").set("data-line", ["clear", "near", "counting"][danger as usize]);
        }
        swelling
    }

    pub fn draw_aim(&mut self, game: &Game, x: f32) {
        let fall = game.landing(x).0 - HANG_Y;
        self.aim.draw(Pose::at(vec2(x, HANG_Y)));
        self.mark.draw(Pose::at(vec2(0.0, fall)));
        // The guide runs from the rim of the aimed body to the rim of its mark.
        let radius = radius(game.held());
        let scale = vec2(1.0, (fall - 2.0 * radius).max(0.0) / FIELD.y);
        self.guide.draw(Pose { scale, ..Pose::at(vec2(0.0, radius)) });
        self.sky.lean(vec2(2.0 * x / FIELD.x - 1.0, 0.0));
    }

    pub fn draw_hint(&mut self, x: Option<f32>) {
        self.hint.draw(Pose::at(vec2(x.unwrap_or(0.0), 0.0)).scaled(x.map_or(0.0, |_| 1.0)));
    }

    pub fn stamp_planet(&self, parent: &Element, tier: Tier) -> Element {
        parent.stamp(&self.stencils[usize::from(tier)])
    }

    fn add_planets(&mut self, game: &Game, age: f32) {
        for (piece, _) in game.pieces().skip(self.planets.len()) {
            let element = self.stamp_planet(&self.pile, piece.tier);
            element.set_flag("data-body", true);
            element.set("data-tier", &decimal(piece.tier.into()));
            self.planets.push(Planet { id: piece.id, sprite: Sprite::new(element), age });
        }
    }

    fn show_queue(&self, game: &Game) {
        let (hook, next) = (self.root.part("hook"), self.root.part("next"));
        hook.clear();
        next.clear();
        self.stamp_planet(&hook, game.held()).set_flag("data-held", true);
        self.stamp_planet(&next, game.next());
        self.mark.element.set("class", &class("mark", game.held()));
        self.root.part("next-name").set_text(name(game.next()));
    }

    fn show_progress(&self, game: &Game) {
        self.root.part("score").set_number(game.score());
        for (tier, rung) in self.root.all("[data-rung]").iter().enumerate() {
            rung.set_flag("data-unseen", tier > game.largest().max(ARRIVING_TIERS - 1).into());
        }
        if let Some(culprit) = game.culprit() {
            self.root.part("culprit").set_text(name(culprit.tier));
            self.root.part("final-score").set_number(game.score());
            self.root.part("largest").set_text(name(game.largest()));
            for planet in self.planets.iter().filter(|planet| planet.id == culprit.id) {
                planet.sprite.element.set_flag("data-blamed", true);
            }
        }
    }
}

pub fn name(tier: Tier) -> &'static str {
    LADDER[usize::from(tier)].name
}

/// `base`, and the class that gives it a planet's radius and colour.
pub fn class(base: &str, tier: Tier) -> String {
    let mut class = join(&[base, " ", name(tier)]);
    class.make_ascii_lowercase();
    class
}

/// A merged body's drawn size, from that of its parents to a little past its own and back.
fn swell(progress: f32) -> f32 {
    let left = (1.0 - progress).max(0.0);
    1.0 + left * left * (0.85 - 1.15 * left)
}
