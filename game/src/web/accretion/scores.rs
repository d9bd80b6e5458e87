//! The best score, the streak and the top ten, on the page and in storage.

use js_sys::Date;

use super::calendar::{MINUTE, today, utc_today};
use super::planets::{Planets, name};
use crate::accretion::address::stored_name;
use crate::accretion::records::{Mode, Records};
use crate::accretion::replay::FRAGMENT;
use crate::accretion::{Game, RulesId};
use crate::hooks::merge as hooks;
use crate::web::dom::Element;
use crate::web::shell::storage::{Shared, Slot};
use crate::web::text::join;

pub struct Scores {
    mode: Mode,
    records: Shared<Records>,
    /// Holds `1` once the records' days are the player's own, where the first release's were UTC's.
    local_days: Slot,
    /// The score last seen, and whether it beat the best rather than equalled it.
    latest: (u32, bool),
}

impl Scores {
    pub fn open(rules: RulesId, mode: Mode, planets: &Planets) -> Self {
        let records = Shared::open(&stored_name(rules, "records"), Records::read, Records::write);
        let local_days = Slot::new(&stored_name(rules, "local-days"));
        let mut scores = Self { mode, records, local_days, latest: (0, false) };
        if scores.local_days.is_empty()
            && scores.records.value.carry_streak_over(utc_today(), today())
        {
            scores.records.change(|_| {});
            scores.local_days.store("1".into());
        }
        scores.show(planets);
        scores
    }

    pub fn has_any(&self) -> bool {
        self.records.value.best(Mode::Open) > 0
    }

    /// Starts to follow a game. If it is resumed at the best score, that score is its own.
    pub fn take_up(&mut self, game: &Game) {
        self.latest = (game.score(), game.score() > 0 && game.score() == self.best());
    }

    pub fn follow(&mut self, game: &Game) {
        let (mode, score) = (self.mode, game.score());
        if score != self.latest.0 {
            self.latest = (score, score > self.best());
            if self.latest.1 {
                self.records.change(|records| records.note_score(mode, score));
                if matches!(mode, Mode::Daily(_)) {
                    self.local_days.store("1".into());
                }
                self.show_bests();
            }
        }
    }

    pub fn enter(&mut self, game: &Game, planets: &Planets) {
        let (mode, minute) = (self.mode, (Date::now() / MINUTE) as u32);
        self.records.change(|records| records.note_game(mode, game, minute));
        self.show(planets);
    }

    pub fn is_new_best(&self) -> bool {
        self.latest.1
    }

    pub fn show(&mut self, planets: &Planets) {
        let page = Element::page();
        let (rows, stencil) = (page.part(hooks::RECORDS), page.part(hooks::RECORD).content());
        self.records.refresh();
        self.show_bests();
        rows.clear();
        for record in &self.records.value.top {
            let row = rows.stamp(&stencil.part(hooks::ROW));
            row.part(hooks::ROW_SCORE).set_number(record.score);
            row.part(hooks::ROW_DATE).set_date(f64::from(record.minute) * MINUTE);
            row.part(hooks::ROW_NAME).set_text(&name(record.largest));
            planets.put(&row.part(hooks::ROW_PLANET), record.largest);
            row.part(hooks::ROW_LINK).set("href", &join(&[FRAGMENT, &record.replay]));
        }
    }

    fn best(&self) -> u32 {
        self.records.value.best(self.mode)
    }

    fn show_bests(&self) {
        Element::page().part(hooks::BEST).set_number(self.best());
        Element::page().part(hooks::STREAK).set_number(self.records.value.streak(today()));
    }
}
