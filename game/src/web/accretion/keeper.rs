//! Which game the page's address asks for, and keeping it and the records between visits.
//!
//! Every seed has a save of its own, as do the open game and practice, so following a link never
//! takes the place of another game.

use alloc::string::String;

use js_sys::{Date, Math};
use wasm_bindgen::JsValue;

use super::board::{Board, name};
use crate::accretion::records::{Mode, Records, daily_seed};
use crate::accretion::replay::FRAGMENT;
use crate::accretion::{Game, save};
use crate::codec;
use crate::web::dom::{Element, query, window};
use crate::web::storage::{Shared, Slot, notify};
use crate::web::text::{decimal, join};

const MINUTE: f64 = 60_000.0;
const MINUTES_IN_A_DAY: u32 = 24 * 60;

/// A random seed is below this, so that it is short enough to read out.
const RANDOM_SEEDS: f64 = 1e7;

pub struct Keeper {
    pub mode: Mode,
    /// The seed that the address fixes, if it does.
    seed: Option<u64>,
    root: Element,
    slot: Slot,
    records: Shared<Records>,
    /// The clock and the number of drops when the game was last saved or loaded.
    kept: (u32, usize),
}

impl Keeper {
    pub fn open(root: &Element) -> Self {
        let today = minute() / MINUTES_IN_A_DAY;
        let seed = asked_seed(today);
        let (mode, label) = match seed {
            _ if query("practice").is_some() => (Mode::Practice, "practice"),
            Some(seed) if seed == daily_seed(today) => (Mode::Daily(today), "daily"),
            Some(_) => (Mode::Open, "seed"),
            None => (Mode::Open, "open"),
        };
        root.set("data-mode", label);
        for link in root.all(&join(&["[data-mode-link=", label, "]"])) {
            link.set("aria-current", "true");
        }
        let kind = if mode == Mode::Practice { "practice" } else { "game" };
        let suffix = seed.map_or(String::new(), |seed| join(&[".", &decimal(seed)]));
        let slot = Slot::new(&join(&[kind, &suffix]));
        let records = Shared::open("records", Records::read, Records::write);
        Self { mode, seed, root: root.clone(), slot, records, kept: (0, 0) }
    }

    /// The saved game, or a new one.
    pub fn resume(&mut self) -> Game {
        let game = self.slot.load(save::read).unwrap_or_else(|| self.new_game());
        self.kept = progress(&game);
        game
    }

    pub fn new_game(&self) -> Game {
        Game::new(self.seed.unwrap_or_else(|| (Math::random() * RANDOM_SEEDS) as u64))
    }

    /// The saved game, if another tab has taken `game` further or begun one while this had none.
    pub fn continuation(&mut self, game: &Game) -> Option<Game> {
        let saved = self.slot.load(save::read)?;
        let same = saved.seed() == game.seed() && saved.drops().starts_with(game.drops());
        let further = saved.clock() > game.clock() && (same || game.drops().is_empty());
        further.then(|| {
            self.kept = progress(&saved);
            saved
        })
    }

    /// Writes only if the game has moved on, so an idle tab never overwrites a busy one's save.
    pub fn keep(&mut self, game: &Game) {
        if core::mem::replace(&mut self.kept, progress(game)) == self.kept {
            return;
        }
        // A lost practice game is kept, since it can be undone.
        if game.drops().is_empty() || game.is_over() && self.mode != Mode::Practice {
            self.slot.clear();
        } else {
            self.slot.store(&save::write(game));
        }
    }

    pub fn best(&self) -> u32 {
        self.records.value.best(self.mode)
    }

    pub fn note_score(&mut self, game: &Game) {
        if game.score() > self.best() {
            self.records.change(|records| records.note_score(self.mode, game.score()));
            self.show_bests();
        }
    }

    pub fn note_end(&mut self, game: &Game, board: &Board) {
        self.records.change(|records| records.note_game(self.mode, game, minute()));
        self.show_records(board);
    }

    pub fn show_records(&mut self, board: &Board) {
        self.records.refresh();
        self.show_bests();
        let (page, top) = (Element::page(), &self.records.value.top);
        let (rows, stencil) = (page.part("records"), &page.part("record").stencils("tr")[0]);
        rows.clear();
        for record in top {
            let row = rows.stamp(stencil);
            let date = Date::new(&(f64::from(record.minute) * MINUTE).into());
            let date = String::from(date.to_locale_date_string("default", &JsValue::UNDEFINED));
            row.part("record-score").set_number(record.score);
            row.part("record-date").set_text(&date);
            row.part("record-name").set_text(name(record.largest));
            board.stamp_planet(&row.part("record-planet"), record.largest);
            row.find("a").set("href", &join(&[FRAGMENT, &record.replay]));
        }
    }

    fn show_bests(&self) {
        self.root.part("best").set_number(self.best());
        self.root.part("streak").set_number(self.records.value.streak(minute() / MINUTES_IN_A_DAY));
    }
}

fn asked_seed(today: u32) -> Option<u64> {
    if query("daily").is_some() {
        // The address now names the day, so a reload after midnight finds the same game.
        let address = join(&["?seed=", &decimal(daily_seed(today))]);
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
        }
        return Some(daily_seed(today));
    }
    let seed = codec::decimal(query("seed")?.as_bytes());
    if seed.is_none() {
        notify("bad-seed");
    }
    seed
}

fn progress(game: &Game) -> (u32, usize) {
    (game.clock(), game.drops().len())
}

fn minute() -> u32 {
    (Date::now() / MINUTE) as u32
}
