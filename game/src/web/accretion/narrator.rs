//! Tells a screen reader what is happening. It waits for a lull and then speaks once, so a chain of
//! five merges is one sentence and a sweep of the aim is none.

use alloc::string::String;

use super::board::name;
use crate::accretion::{Danger, Event, Game, Merge};
use crate::web::dom::Element;
use crate::web::text::{decimal, fill, join};

/// How long nothing must have happened before it speaks, in seconds.
const LULL: f32 = 0.7;

pub struct Narrator {
    /// The live region. Its `data-say-` attributes hold the phrases.
    region: Element,
    /// Seconds until it speaks, if it has anything to say.
    wait: Option<f32>,
    /// The largest merge since it last spoke.
    merge: Option<Merge>,
    aim: u32,
    warned: bool,
}

impl Narrator {
    pub fn find(root: &Element) -> Self {
        Self { region: root.part("narrator"), wait: None, merge: None, aim: 0, warned: false }
    }

    pub fn witness(&mut self, game: &Game) {
        for event in game.events() {
            match *event {
                Event::Dropped => self.wait = Some(2.0 * LULL),
                Event::Merged(merge) => {
                    self.merge = self.merge.filter(|old| old.points > merge.points).or(Some(merge));
                    self.wait = Some(LULL);
                }
                Event::Ended => {
                    (self.wait, self.merge) = (None, None);
                    self.say("over", &[&decimal(game.score().into())]);
                }
                Event::Thud { .. } => {}
            }
        }
    }

    /// Speaks at once.
    pub fn say(&self, phrase: &str, values: &[&str]) {
        self.region.set_text(&self.phrase(phrase, values));
    }

    /// Describes the game again after the next lull.
    pub fn prompt(&mut self) {
        self.wait = Some(LULL);
    }

    /// Returns whether it is still waiting to speak.
    pub fn frame(&mut self, game: &Game, aim: u32, seconds: f32) -> bool {
        if core::mem::replace(&mut self.aim, aim) != aim {
            self.prompt();
        }
        let in_danger = game.danger() != Danger::Clear;
        if !core::mem::replace(&mut self.warned, in_danger) && in_danger {
            self.say("danger", &[]);
            self.prompt();
        }
        self.wait = self.wait.map(|wait| wait - seconds);
        if self.wait.take_if(|wait| *wait <= 0.0).is_some() {
            self.describe(game);
        }
        self.wait.is_some()
    }

    fn describe(&mut self, game: &Game) {
        let score = decimal(game.score().into());
        let merged = match self.merge.take().map(|merge| merge.tier()) {
            Some(Some(tier)) => self.phrase("merged", &[name(tier), &score]),
            Some(None) => self.phrase("nova", &[&score]),
            None => String::new(),
        };
        let danger = if self.warned { self.phrase("danger", &[]) } else { String::new() };
        let held = match game.landing(self.aim as f32).1 {
            Some(below) => self.phrase("above", &[name(game.held()), name(below)]),
            None => self.phrase("above-floor", &[name(game.held())]),
        };
        self.region.set_text(&join(&[&merged, &danger, &held]));
    }

    fn phrase(&self, name: &str, values: &[&str]) -> String {
        join(&[&fill(&self.region.get(&join(&["data-say-", name])), values), " "])
    }
}
