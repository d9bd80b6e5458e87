//! Tells a screen reader what is happening, briefly: a chain of five merges is one sentence, and a
//! sweep of the aim is none until it stops.
//!
//! New text costs a layout, so where it can it speaks on a drop or a merge, which need one anyway.

use alloc::string::String;

use super::planets::name;
use super::way::is_round;
use crate::accretion::{Danger, Event, Game, Merge};
use crate::hooks::merge::NARRATOR;
use crate::web::dom::Element;
use crate::web::text::{decimal, fill, join};

/// How long the aim must rest before what lies under it is told, in seconds.
const LULL: f32 = 0.5;

pub struct Narrator {
    /// The live region. Its `data-say-` attributes hold the phrases.
    region: Element,
    /// Seconds until it speaks, if the aim has moved.
    wait: Option<f32>,
    /// The latest merge that has not been told.
    merge: Option<Merge>,
    aim: u32,
    warned: bool,
}

impl Narrator {
    pub fn find(root: &Element) -> Self {
        Self { region: root.part(NARRATOR), wait: None, merge: None, aim: 0, warned: false }
    }

    pub fn follow(&mut self, game: &Game, aim: u32) {
        for event in game.events() {
            match *event {
                Event::Dropped => self.describe(game, aim),
                Event::Merged(merge) => {
                    self.merge = Some(merge);
                    if merge.chain == 0 || merge.first {
                        self.describe(game, aim);
                    }
                }
                Event::Ended => {
                    self.merge = None;
                    self.say("over", &[&decimal(game.score().into())]);
                }
                Event::Thud { .. } => {}
            }
        }
    }

    pub fn say(&self, phrase: &str, values: &[&str]) {
        self.region.set_text(&self.phrase(phrase, values));
    }

    /// Returns whether it is still waiting to speak.
    pub fn frame(&mut self, game: &Game, aim: u32, seconds: f32) -> bool {
        if core::mem::replace(&mut self.aim, aim) != aim {
            self.wait = Some(LULL);
        }
        self.wait = self.wait.map(|wait| wait - seconds);
        let endangered = !self.warned && game.danger() != Danger::Clear;
        if endangered || self.wait.is_some_and(|wait| wait <= 0.0) {
            self.describe(game, aim);
        }
        self.wait.is_some()
    }

    /// Describes a game that does not follow from the last thing told.
    pub fn introduce(&mut self, game: &Game, aim: u32) {
        self.merge = None;
        self.describe(game, aim);
    }

    pub fn describe(&mut self, game: &Game, aim: u32) {
        (self.aim, self.wait, self.warned) = (aim, None, game.danger() != Danger::Clear);
        let score = decimal(game.score().into());
        let merged = match self.merge.take().map(|merge| merge.tier()) {
            Some(Some(tier)) => self.phrase("merged", &[&name(tier), &score]),
            Some(None) => self.phrase("nova", &[&score]),
            None => String::new(),
        };
        let danger = if self.warned { self.phrase("danger", &[]) } else { String::new() };
        // Nothing is said when a drop lands, so one that is falling counts as being there already.
        let last_aim = game.drops().last().map_or(aim, |drop| drop.x);
        let apart = (game.hanging(last_aim) - game.hanging(aim)).length();
        let falling =
            game.pieces().last().filter(|(it, body)| !it.landed && apart < body.full_radius);
        let below = falling.map(|(piece, _)| *piece).or(game.flight(aim).target);
        let (held, target) = (&name(game.held()), &name(below.map_or(0, |piece| piece.tier)));
        let held = if is_round() {
            let hour = (aim * 24 / game.aims().end + 23) / 2 % 12 + 1;
            let phrase = below.map_or("towards-core", |_| "towards");
            self.phrase(phrase, &[held, &decimal(hour.into()), target])
        } else {
            self.phrase(below.map_or("above-floor", |_| "above"), &[held, target])
        };
        self.region.set_text(&join(&[&merged, &danger, &held]));
    }

    fn phrase(&self, name: &str, values: &[&str]) -> String {
        join(&[&fill(&self.region.get(&join(&["data-say-", name])), values), " "])
    }
}
