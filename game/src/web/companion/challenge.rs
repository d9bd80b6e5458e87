//! Playing against a link: the score to beat, a ghost of the sender's field, and who won.

use core::cmp::Ordering;

use super::miniature::Miniature;
use super::played::Played;
use super::slice::Slice;
use super::words::phrase;
use crate::accretion::Recording;
use crate::accretion::address::Fault;
use crate::accretion::rival::Rival;
use crate::codec::Unreadable;
use crate::hooks::sharing as hooks;
use crate::web::accretion::routing::{self, complain};
use crate::web::dom::Element;

pub struct Challenge {
    rival: Rival,
    panel: Element,
    ghost: Miniature,
    /// How many drops the ghost was last drawn after.
    shown: Option<usize>,
}

impl Challenge {
    pub fn open(root: &Element) -> Option<Self> {
        root.0.get_attribute("data-challenge")?;
        let recording =
            Recording::from_code(&routing::read().code).map_err(|why| call_off(root, why)).ok()?;
        let panel = root.part(hooks::RIVAL);
        let ghost = Miniature::whole(panel.part(hooks::GHOST), recording.rules());
        Some(Self { rival: Rival::new(recording), panel, ghost, shown: None })
    }

    pub fn target(&self) -> Option<u32> {
        self.rival.target()?.ok()
    }

    /// Works on at the sender's game. Returns whether there is more of it.
    pub fn frame(&mut self, played: &Played, slice: Slice) -> bool {
        if self.rival.target().is_some() {
            return false;
        }
        let more = slice.spend(&mut || self.rival.scout());
        match self.rival.target() {
            Some(Ok(target)) => self.announce(&played.root, target),
            Some(Err(why)) => call_off(&played.root, why),
            None => {}
        }
        self.follow(played);
        more
    }

    pub fn follow(&mut self, played: &Played) {
        let drops = played.follower.recording.drops().len();
        if let Some(glimpse) = self.rival.after(drops).filter(|_| self.shown != Some(drops)) {
            self.shown = Some(drops);
            self.ghost.draw(glimpse, None);
            self.panel.part(hooks::RIVAL_SCORE).set_number(glimpse.score);
        }
        if let Some(target) = self.target().filter(|_| played.is_over()) {
            let (score, verdict) = (played.score(), played.root.part(hooks::VERDICT));
            let outcome = match score.cmp(&target) {
                Ordering::Greater => "won",
                Ordering::Equal => "drew",
                Ordering::Less => "lost",
            };
            verdict.set("data-verdict", outcome);
            verdict.set_text(&phrase(&verdict, outcome, &[]));
            let tally = phrase(&verdict, "tally", &[score.max(target), score.min(target)]);
            played.root.part(hooks::TALLY).set_text(&tally);
        }
    }

    fn announce(&self, root: &Element, target: u32) {
        self.panel.part(hooks::TARGET).set_number(target);
        let dare = Element::create("small");
        dare.set("class", "dare");
        dare.set_text(&phrase(&self.panel, "dare", &[target]));
        root.part(hooks::INVITATION).append(&dare);
    }
}

/// What is left is a game on the same seed.
fn call_off(root: &Element, why: Unreadable) {
    complain(Some(Fault::Code(why)));
    root.set_flag("data-challenge", false);
}
