//! Draws what is in the field: the bodies, the aim and the line.

use alloc::boxed::Box;
use alloc::string::String;

use super::guides::Guide;
use super::planets::{Planets, class};
use crate::accretion::bodies::radius;
use crate::accretion::{Danger, Event, Game};
use crate::hooks::merge::{AIM, HOLDER, LINE, MARK, PILE};
use crate::web::dom::{Element, now};
use crate::web::sprite::{Pose, Sprite};
use crate::web::sprites::{Entry, Sprites};
use crate::web::text::{decimal, push_css};

/// How long a merged body takes to swell and settle, in seconds.
const SWELL: f32 = 0.36;

/// Longer than two bodies take to slide together, in milliseconds. They are removed at a later drop
/// or merge, since removing an element costs a layout and those frames need one anyway.
const SLIDE: f64 = 400.0;

/// The line starts to glow when the pile is this full, and brightens by this many stages.
const CALM: f32 = 0.7;
const STAGES: f32 = 6.0;

#[derive(Default)]
struct Look {
    labelled: bool,
    /// Seconds of its swell that are left.
    swelling: f32,
    /// When a body that has merged may be removed.
    gone_by: f64,
    endangered: bool,
}

pub struct Board {
    pub planets: Planets,
    pub guide: Box<dyn Guide>,
    pile: Sprites<u32, Look>,
    /// Carries the held body and the mark where it will land.
    aim: Sprite,
    mark: Sprite,
    holder: Element,
    line: Element,
    warning: Option<(Danger, u32)>,
}

impl Board {
    pub fn find(root: &Element, guide: Box<dyn Guide>) -> Self {
        Self {
            planets: Planets::find(),
            guide,
            pile: Sprites::new(root.part(PILE)),
            aim: Sprite::new(root.part(AIM)),
            mark: Sprite::new(root.part(MARK)),
            holder: root.part(HOLDER),
            line: root.part(LINE),
            warning: None,
        }
    }

    /// Starts afresh from `game`, with nothing left of what was shown before.
    pub fn reset(&mut self, game: &Game) {
        self.pile.clear();
        self.take_stock(game, 0.0);
        self.show_held(game);
    }

    pub fn follow(&mut self, game: &Game, event: &Event) {
        match event {
            Event::Dropped => {
                self.take_stock(game, 0.0);
                self.show_held(game);
            }
            Event::Merged(merge) => {
                for (id, body) in &merge.parents {
                    let Entry { sprite, state: look, .. } =
                        self.pile.get(*id, self.planets.stencil(merge.parent_tier));
                    look.gone_by = now() + SLIDE;
                    sprite.element.set_flag("data-body", false);
                    sprite.element.set_flag("data-tier", false);
                    sprite.element.set_flag("data-absorbed", true);
                    sprite.draw(Pose::at(merge.at).spun(body.angle).scaled(0.7));
                }
                self.take_stock(game, SWELL);
            }
            Event::Thud { .. } | Event::Ended => {}
        }
    }

    /// Draws the bodies `share` of the way through the last step. Returns whether any still swells.
    pub fn draw(&mut self, game: &Game, share: f32, seconds: f32) -> bool {
        let worst = game.culprit().or(game.most_in_danger().map(|(piece, _)| piece));
        let mut swelling = false;
        for (piece, body) in game.pieces() {
            let Entry { sprite, state: look, .. } =
                self.pile.get(piece.id, self.planets.stencil(piece.tier));
            look.swelling = (look.swelling - seconds).max(0.0);
            swelling |= look.swelling > 0.0;
            let (at, angle) = body.pose_at(share);
            sprite.draw(Pose::at(at).spun(angle).scaled(swell(look.swelling / SWELL)));
            let endangered = piece.count > 0 && worst.is_some_and(|worst| worst.id == piece.id);
            if core::mem::replace(&mut look.endangered, endangered) != endangered {
                sprite.element.set_flag("data-blamed", endangered);
            }
        }
        self.draw_line(game);
        swelling
    }

    pub fn draw_aim(&mut self, game: &Game, aim: u32) {
        let (hanging, flight) = (game.hanging(aim), game.flight(aim));
        self.aim.draw(Pose::at(hanging));
        self.mark.draw(Pose::at(flight.end - hanging));
        self.guide.draw(&flight, radius(game.held()));
    }

    fn draw_line(&mut self, game: &Game) {
        let warning = (game.danger(), ((game.fullness() - CALM) / (1.0 - CALM) * STAGES) as u32);
        if self.warning.replace(warning) != Some(warning) {
            self.line.set("data-line", ["clear", "near", "counting"][warning.0 as usize]);
            let mut style = String::new();
            push_css(&mut style, "--tension:", warning.1 as f32 / STAGES);
            self.line.set_style(&style);
        }
    }

    /// Gives each new piece an element, which swells for this long, and removes those that are done.
    pub fn take_stock(&mut self, game: &Game, swelling: f32) {
        for (piece, _) in game.pieces() {
            let Entry { sprite, state: look, .. } =
                self.pile.get(piece.id, self.planets.stencil(piece.tier));
            if !core::mem::replace(&mut look.labelled, true) {
                look.swelling = swelling;
                sprite.element.set_flag("data-body", true);
                sprite.element.set("data-tier", &decimal(piece.tier.into()));
            }
        }
        let now = now();
        self.pile.sweep(&|look| look.gone_by > now);
    }

    fn show_held(&self, game: &Game) {
        self.planets.put(&self.holder, game.held()).set_flag("data-held", true);
        self.mark.element.set("class", &class("mark", game.held()));
    }
}

/// A merged body's drawn size, from that of its parents to a little past its own and back, with
/// this share of the swell left.
fn swell(left: f32) -> f32 {
    1.0 + left * left * (0.85 - 1.15 * left)
}
