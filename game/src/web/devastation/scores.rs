//! The result of a game, and the scoreboard that it goes on.

use alloc::vec::Vec;

use js_sys::Date;
use web_sys::HtmlInputElement;

use super::player;
use crate::devastation::Game;
use crate::devastation::scoreboard::{Outcome, Scoreboard};
use crate::hooks::devastation::*;
use crate::web::dom::Element;
use crate::web::shell::storage::Shared;
use crate::web::text::clock;

pub struct Scores {
    pub name_field: Element,
    root: Element,
    board: Shared<Scoreboard>,
    /// How the game in progress is on the board, in case it is never finished.
    so_far: Option<Outcome>,
    /// What the name field signs: the last game to end here, and any before it that have no name.
    to_sign: Vec<Outcome>,
}

impl Scores {
    pub fn open(root: &Element) -> Self {
        let mut scores = Self {
            name_field: root.part(NAME),
            root: root.clone(),
            board: Shared::open("devastation", Scoreboard::read, Scoreboard::write),
            so_far: None,
            to_sign: Vec::new(),
        };
        scores.show();
        scores
    }

    pub fn best(&self) -> u32 {
        self.board.value.best()
    }

    /// Puts the game on the board as it stands, in place of how it stood.
    pub fn record(&mut self, game: &Game) -> Outcome {
        let hole = player(game);
        let outcome = Outcome {
            score: hole.score,
            seconds: game.seconds(),
            bosses: hole.bosses_beaten,
            ended: (Date::now() / 1000.0) as u64,
        };
        let outdated = self.so_far.replace(outcome);
        self.board.change(|board| {
            if let Some(rank) = outdated.and_then(|outdated| board.rank(outdated)) {
                board.top.remove(rank);
            }
            board.enter(outcome);
        });
        self.show();
        outcome
    }

    /// Records a game that is over, and fills in its result.
    pub fn conclude(&mut self, game: &Game, culprit: &str) {
        let outcome = self.record(game);
        let board = &self.board.value;
        if !board.name.is_empty() {
            self.to_sign.clear();
        }
        self.to_sign.extend(self.so_far.take());
        self.name_field.cast::<HtmlInputElement>().set_value(&board.name);

        let (result, rank) = (self.root.part(RESULT), board.rank(outcome));
        result.part(EATEN).set_number(outcome.score);
        result.part(SURVIVED).set_text(&clock(outcome.seconds));
        result.part(BEATEN).set_number(outcome.bosses);
        result.part(CULPRIT).set_text(culprit);
        result.part(NEW_BEST).show(rank == Some(0) && outcome.score > 0);
        result.part(SIGNATURE).show(rank.is_some());
        result.part(RANK).set_number(rank.unwrap_or(0) as u32 + 1);
    }

    pub fn sign(&mut self) {
        let name = self.name_field.cast::<HtmlInputElement>().value();
        self.board.change(|board| self.to_sign.iter().for_each(|&game| board.sign(game, &name)));
        self.show();
    }

    pub fn show(&mut self) {
        self.board.refresh();
        self.root.part(BEST).set_number(self.best());
        let page = Element::page();
        let (rows, stencil) = (page.part(RECORDS), page.part(RECORD).content().part(ROW));
        let latest = self.so_far.as_ref().or(self.to_sign.last());
        rows.clear();
        for (outcome, name) in &self.board.value.top {
            let row = rows.stamp(&stencil);
            row.part(ROW_PLAYER).set_text(name);
            row.part(ROW_EATEN).set_number(outcome.score);
            row.part(ROW_SURVIVED).set_text(&clock(outcome.seconds));
            row.part(ROW_BEATEN).set_number(outcome.bosses);
            row.part(ROW_DATE).set_date(outcome.ended as f64 * 1000.0);
            row.set_flag("data-latest", Some(outcome) == latest);
        }
    }
}
