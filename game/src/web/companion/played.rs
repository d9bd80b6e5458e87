//! The game on the page, as its root's marks tell of it.

use super::words::number_in;
use crate::accretion::follower::{Follower, Reach};
use crate::accretion::{Game, Recording};
use crate::hooks::merge::SCORE;
use crate::web::dom::Element;

pub struct Played {
    pub root: Element,
    pub follower: Follower,
}

impl Played {
    pub fn find(root: Element) -> Self {
        Self { root, follower: Follower::new(Recording::of(&Game::new(0)), Reach::End) }
    }

    /// The companion's own copy, which may still be catching up.
    pub fn game(&self) -> &Game {
        &self.follower.game
    }

    pub fn is_over(&self) -> bool {
        self.root.get("data-state") == "over"
    }

    /// It is a replay, and so perhaps not the player's own.
    pub fn is_watched(&self) -> bool {
        self.root.get("data-mode") == "replay"
    }

    pub fn score(&self) -> u32 {
        number_in(&self.root.part(SCORE)).unwrap_or(0)
    }

    /// Reads the marks again. Returns whether the copy has started afresh.
    pub fn refresh(&mut self) -> bool {
        let is_whole = self.is_over() || self.is_watched();
        let reach = if is_whole { Reach::End } else { Reach::Score(self.score()) };
        Recording::from_code(&self.root.get("data-played"))
            .is_ok_and(|recording| self.follower.follow(recording, reach))
    }
}
