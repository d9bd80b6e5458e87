//! Keeping the game in progress between visits, and between tabs that have the same address.

use alloc::string::String;

use crate::accretion::address::{Activity, Address};
use crate::accretion::save_list::{Entry, SaveList};
use crate::accretion::{Game, Rules, save};
use crate::web::shell::storage::{Shared, Slot};

pub struct Saves {
    rules: Rules,
    slot: Slot,
    list: Shared<SaveList>,
    entry: Entry,
    /// A lost practice game is kept, since it can be undone.
    keeps_lost: bool,
    /// The clock and the number of drops when the game was last saved or loaded.
    kept: (u32, usize),
}

impl Saves {
    pub fn open(address: &Address, rules: Rules) -> Self {
        let name = address.save_name();
        Self {
            rules,
            slot: Slot::new(&name),
            list: Shared::open("saves", SaveList::read, SaveList::write),
            entry: Entry { name, seeded: address.seed.is_some(), paused: false },
            keeps_lost: address.activity == Activity::Practice,
            kept: (0, 0),
        }
    }

    /// A game saved by an earlier visit, or by another tab since this one last looked, and whether
    /// it was left paused.
    pub fn load(&mut self) -> Option<(Game, bool)> {
        let game = self.slot.read_if_changed(|text| save::read_under(self.rules, text))?;
        self.list.refresh();
        (self.kept, self.entry.paused) =
            (progress(&game), self.list.value.is_paused(&self.entry.name));
        Some((game, self.entry.paused))
    }

    /// Whether another tab has lost this game, or given it up.
    pub fn has_ended_elsewhere(&self) -> bool {
        self.kept.1 > 0 && self.slot.has_changed() && self.slot.is_empty()
    }

    /// A tab whose pile has merely settled gives way to one that the player has moved on in.
    pub fn keep(&mut self, game: &Game, paused: bool) {
        let before = core::mem::replace(&mut self.kept, progress(game));
        let is_same = core::mem::replace(&mut self.entry.paused, paused) == paused;
        if is_same && before == self.kept || before.1 == self.kept.1 && self.slot.has_changed() {
            return;
        }
        if game.drops().is_empty() || game.is_over() && !self.keeps_lost {
            self.slot.store(String::new());
            self.list.change(|list| list.remove(&self.entry.name));
        } else {
            self.list.change(|list| {
                if let Some(oldest) = list.note(self.entry.clone()) {
                    Slot::new(&oldest).store(String::new());
                }
            });
            self.slot.store(save::write(game));
        }
    }
}

fn progress(game: &Game) -> (u32, usize) {
    (game.clock(), game.drops().len())
}
