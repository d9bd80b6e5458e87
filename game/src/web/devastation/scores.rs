//! The result of a game, and the scoreboard that it goes on.

use js_sys::Date;
use web_sys::HtmlInputElement;

use super::player;
use crate::devastation::Game;
use crate::devastation::scoreboard::{Outcome, Scoreboard};
use crate::web::dom::Element;
use crate::web::shell::storage::Shared;
use crate::web::text::clock;

pub struct Scores {
    pub name_field: Element,
    root: Element,
    board: Shared<Scoreboard>,
    /// The last game to end here, which the name field signs.
    last: Option<Outcome>,
}

impl Scores {
    pub fn open(root: &Element) -> Self {
        let board = Shared::open("devastation", Scoreboard::read, Scoreboard::write);
        let mut scores =
            Self { name_field: root.named("name"), root: root.clone(), board, last: None };
        scores.show();
        scores
    }

    pub fn enter(&mut self, game: &Game) {
        let hole = player(game);
        let outcome = Outcome {
            score: hole.score,
            seconds: game.seconds(),
            bosses: hole.bosses_beaten,
            ended: (Date::now() / 1000.0) as u64,
        };
        self.last = Some(outcome);
        self.board.change(|board| board.enter(outcome));
        self.name_field.cast::<HtmlInputElement>().set_value(&self.board.value.name);
        let result = self.root.named("result");
        fill_in(&result, outcome);
        if let Some(look) = hole.eaten_by {
            let stencil = &self.root.named("stencils").stencils_matching("div")[look as usize];
            result.named("culprit").set_text(&stencil.get("data-called"));
        }
        let rank = self.board.value.rank(outcome);
        result.named("new-best").show(rank == Some(0) && outcome.score > 0);
        result.named("signature").show(rank.is_some());
        result.named("rank").set_number(rank.unwrap_or(0) as u32 + 1);
        self.show();
    }

    pub fn sign(&mut self) {
        if let Some(outcome) = self.last {
            let name = self.name_field.cast::<HtmlInputElement>().value();
            self.board.change(|board| board.sign(outcome, &name));
            self.show();
        }
    }

    pub fn show(&mut self) {
        self.board.refresh();
        self.root.named("best").set_number(self.board.value.best());
        let page = Element::page();
        let (rows, stencil) =
            (page.named("records"), &page.named("record").stencils_matching("tr")[0]);
        rows.clear();
        for (outcome, name) in &self.board.value.top {
            let row = rows.stamp(stencil);
            fill_in(&row, *outcome);
            row.named("player").set_text(name);
            row.named("date").set_date(outcome.ended as f64 * 1000.0);
            row.set_flag("data-latest", Some(*outcome) == self.last);
        }
    }
}

fn fill_in(element: &Element, outcome: Outcome) {
    element.named("eaten").set_number(outcome.score);
    element.named("survived").set_text(&clock(outcome.seconds));
    element.named("beaten").set_number(outcome.bosses);
}
