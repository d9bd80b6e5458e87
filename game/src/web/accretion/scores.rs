//! The best score, the streak and the top ten, on the page and in storage.

use js_sys::Date;

use super::address::today;
use super::board::{Board, name};
use crate::accretion::Game;
use crate::accretion::records::{Mode, Records};
use crate::accretion::replay::FRAGMENT;
use crate::web::dom::Element;
use crate::web::storage::Shared;
use crate::web::text::join;

/// In milliseconds.
const MINUTE: f64 = 60_000.0;

pub struct Scores {
    mode: Mode,
    records: Shared<Records>,
    /// The score last seen, and whether it beat the best rather than equalled it.
    latest: (u32, bool),
}

impl Scores {
    pub fn open(mode: Mode, board: &Board) -> Self {
        let records = Shared::open("records", Records::read, Records::write);
        let mut scores = Self { mode, records, latest: (0, false) };
        scores.show(board);
        scores
    }

    /// Starts to follow a game. If it is resumed at the best score, that score is its own.
    pub fn take_up(&mut self, game: &Game) {
        self.latest = (game.score(), game.score() > 0 && game.score() == self.best());
    }

    pub fn follow(&mut self, game: &Game, board: &Board) {
        let (mode, score) = (self.mode, game.score());
        if score != self.latest.0 {
            self.latest = (score, score > self.best());
            if self.latest.1 {
                self.records.change(|records| records.note_score(mode, score));
                self.show_bests();
            }
        }
        if game.is_over() {
            let minute = (Date::now() / MINUTE) as u32;
            self.records.change(|records| records.note_game(mode, game, minute));
            self.show(board);
        }
    }

    pub fn is_new_best(&self) -> bool {
        self.latest.1
    }

    pub fn show(&mut self, board: &Board) {
        self.records.refresh();
        self.show_bests();
        let page = Element::page();
        let (rows, stencil) = (page.part("records"), &page.part("record").stencils("tr")[0]);
        rows.clear();
        for record in &self.records.value.top {
            let row = rows.stamp(stencil);
            row.part("record-score").set_number(record.score);
            row.part("record-date").set_date(f64::from(record.minute) * MINUTE);
            row.part("record-name").set_text(name(record.largest));
            board.stamp_planet(&row.part("record-planet"), record.largest);
            row.find("a").set("href", &join(&[FRAGMENT, &record.replay]));
        }
    }

    fn best(&self) -> u32 {
        self.records.value.best(self.mode)
    }

    fn show_bests(&self) {
        Element::page().part("best").set_number(self.best());
        Element::page().part("streak").set_number(self.records.value.streak(today()));
    }
}
