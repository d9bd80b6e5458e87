//! Keeping the game in progress between visits, and between tabs that have the same address.

use alloc::string::String;

use crate::accretion::address::{Activity, Address, pause_name};
use crate::accretion::{Game, Rules, save};
use crate::web::shell::storage::Slot;

pub struct Saves {
    rules: Rules,
    slot: Slot,
    pause: Slot,
    /// A lost practice game is kept, since it can be undone.
    keeps_lost: bool,
    /// The clock and the number of drops when the game was last saved or loaded.
    kept: (u32, usize),
}

impl Saves {
    pub fn open(address: &Address, rules: Rules) -> Self {
        let (name, keeps_lost) = (address.save_name(), address.activity == Activity::Practice);
        let (slot, pause) = (Slot::new(&name), Slot::new(&pause_name(&name)));
        Self { rules, slot, pause, keeps_lost, kept: (0, 0) }
    }

    /// A game saved by an earlier visit, or by another tab since this one last looked.
    pub fn load(&mut self) -> Option<Game> {
        let game = self.slot.read_if_changed(|text| save::read_under(self.rules, text));
        game.inspect(|game| self.kept = progress(game))
    }

    pub fn was_left_paused(&self) -> bool {
        !self.pause.is_empty()
    }

    pub fn note_pause(&mut self, paused: bool) {
        self.pause.store(if paused && self.kept.1 > 0 { "1".into() } else { String::new() });
    }

    /// Whether another tab has lost this game, or given it up.
    pub fn has_ended_elsewhere(&self) -> bool {
        self.kept.1 > 0 && self.slot.has_changed() && self.slot.is_empty()
    }

    /// A tab whose pile has merely settled gives way to one that the player has moved on in.
    pub fn keep(&mut self, game: &Game) {
        let before = core::mem::replace(&mut self.kept, progress(game));
        let player_moved = before.1 != self.kept.1;
        if before != self.kept && (player_moved || !self.slot.has_changed()) {
            let done = game.drops().is_empty() || game.is_over() && !self.keeps_lost;
            self.slot.store(if done { String::new() } else { save::write(game) });
        }
    }
}

fn progress(game: &Game) -> (u32, usize) {
    (game.clock(), game.drops().len())
}
