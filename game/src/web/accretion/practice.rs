//! Practice: taking a drop back, and asking the bot.

use alloc::vec::Vec;

use crate::accretion::Game;
use crate::accretion::bot::Search;
use crate::accretion::replay::Replay;
use crate::web::dom::now;

/// How much of each frame the bot may think for, in milliseconds.
const THINKING_TIME: f64 = 5.0;

#[derive(Default)]
pub struct Practice {
    /// The game as it was before each drop of this visit.
    history: Vec<Game>,
    search: Option<Search>,
}

impl Practice {
    pub fn before_drop(&mut self, game: &Game) {
        self.history.push(game.clone());
        self.search = None;
    }

    /// The game as it was before its last drop.
    pub fn undo(&mut self, game: &Game) -> Option<Game> {
        self.search = None;
        if self.history.is_empty() {
            self.relive(game);
        }
        self.history.pop()
    }

    /// Recovers the history of a game that was begun on an earlier visit.
    fn relive(&mut self, game: &Game) {
        let (replay, mut past) = (Replay::of(game), Game::new(game.seed()));
        while let Some(drop) = replay.drops.get(past.drops().len()) {
            if drop.step == past.clock() {
                self.before_drop(&past);
            }
            if replay.advance(&mut past) != Ok(true) {
                return self.history.clear();
            }
        }
    }

    pub fn ask(&mut self, game: &Game) {
        self.search = Some(Search::new(game));
    }

    pub fn is_thinking(&self) -> bool {
        self.search.is_some()
    }

    /// Thinks for a part of this frame. Returns the hint, once there is one.
    pub fn think(&mut self) -> Option<u32> {
        let search = self.search.as_mut()?;
        let deadline = now() + THINKING_TIME;
        while now() < deadline {
            if let Some(x) = search.advance() {
                self.search = None;
                return Some(x);
            }
        }
        None
    }
}
