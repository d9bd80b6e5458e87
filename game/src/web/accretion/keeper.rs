//! Keeping the game in progress between visits, and between tabs that have the same address.

use alloc::string::String;

use super::address::Address;
use crate::accretion::records::Mode;
use crate::accretion::{Game, save};
use crate::web::storage::Slot;

pub struct Keeper {
    slot: Slot,
    /// A lost practice game is kept, since it can be undone.
    keeps_lost: bool,
    /// The clock and the number of drops when the game was last saved or loaded.
    kept: (u32, usize),
}

impl Keeper {
    pub fn open(address: &Address) -> Self {
        let keeps_lost = address.mode == Mode::Practice;
        Self { slot: Slot::new(&address.save_name()), keeps_lost, kept: (0, 0) }
    }

    /// A game saved by an earlier visit, or by another tab since this one last looked.
    pub fn news(&mut self) -> Option<Game> {
        self.slot.news(save::read).inspect(|game| self.kept = progress(game))
    }

    /// A tab whose pile has merely settled gives way to one that the player has moved on in.
    pub fn keep(&mut self, game: &Game) {
        let before = core::mem::replace(&mut self.kept, progress(game));
        let player_moved = before.1 != self.kept.1;
        if before != self.kept && (player_moved || !self.slot.has_news()) {
            let done = game.drops().is_empty() || game.is_over() && !self.keeps_lost;
            self.slot.store(if done { String::new() } else { save::write(game) });
        }
    }
}

fn progress(game: &Game) -> (u32, usize) {
    (game.clock(), game.drops().len())
}
