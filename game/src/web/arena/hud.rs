//! What stands round the arena: the clock, the ranking, and a line on who has eaten whom.

use alloc::string::String;
use alloc::vec::Vec;

use crate::devastation::Game;
use crate::devastation::body::Id;
use crate::devastation::melee::Melee;
use crate::hooks::arena::*;
use crate::hooks::devastation::LOOKS;
use crate::rooms::Presence;
use crate::web::dom::Element;
use crate::web::room::Table;
use crate::web::text::{clock, decimal, fill, join};

/// In seconds.
const HEADLINE_SHOWN: f32 = 2.2;

struct Rank {
    row: Element,
    points: Element,
    /// Counting from 0. Of two with the same points, the one that had them first stays ahead.
    place: usize,
}

pub struct Hud {
    board: Element,
    clock: Element,
    headline: Element,
    /// Seconds until the headline is taken down.
    headline_left: f32,
    /// By seat.
    ranks: Vec<Rank>,
}

impl Hud {
    pub fn find(root: &Element) -> Self {
        let (board, clock, headline) = (root.part(BOARD), root.part(CLOCK), root.part(HEADLINE));
        Self { board, clock, headline, headline_left: 0.0, ranks: Vec::new() }
    }

    pub fn begin(&mut self, table: &Table) {
        let (list, stencil) =
            (self.board.part(RANKING), self.board.part(RANKS).content().part(RANK));
        list.clear();
        list.set_style(&join(&["--seats:", &decimal(table.seats.len() as u64)]));
        let rank = |place| {
            let row = list.stamp(&stencil);
            show_place(&row, place);
            Rank { points: row.part(RANK_POINTS), row, place }
        };
        self.ranks = (0..table.seats.len()).map(rank).collect();
        self.headline_left = 0.0;
        self.name(table);
    }

    pub fn name(&self, table: &Table) {
        let you = self.board.get("data-say-you");
        for (seat, (Rank { row, .. }, sitter)) in self.ranks.iter().zip(&table.seats).enumerate() {
            let is_mine = table.seat == Some(seat);
            row.part(RANK_NAME).set_text(if is_mine { &you } else { &sitter.name });
            row.set("data-colour", &decimal(sitter.colour.into()));
            row.set_flag("data-mine", is_mine);
            row.set_flag("data-absent", sitter.presence != Presence::Here);
        }
    }

    pub fn show_time(&self, seconds: u32, is_closing: bool) {
        self.clock.set_text(&clock(seconds));
        let stage = if is_closing { "closing" } else { "on" };
        self.board.set("data-melee", if seconds == 0 { "over" } else { stage });
    }

    pub fn draw(&mut self, melee: &Melee, seconds: f32) {
        let holes = &melee.game.holes;
        let standings: Vec<_> =
            self.ranks.iter().zip(holes).map(|(rank, hole)| (hole.score, rank.place)).collect();
        let leader = melee.leader();
        for (seat, (rank, &(score, was))) in self.ranks.iter_mut().zip(&standings).enumerate() {
            let ahead = standings.iter().filter(|other| (other.0, was) > (score, other.1));
            rank.place = ahead.count();
            if rank.place != was {
                show_place(&rank.row, rank.place);
            }
            rank.points.set_number(score);
            rank.row.set_flag("data-leading", leader == Some(seat));
        }
        self.headline_left -= seconds;
        if self.headline_left <= 0.0 {
            self.headline.set_text("");
        }
    }

    /// A hole has been eaten. It is news only to the two who took part.
    pub fn report(&mut self, game: &Game, prey: Id, by: Id, table: &Table) {
        let name = |id: Id| table.seats.get(id as usize).map(|sitter| sitter.name.clone());
        let (news, who) = match table.seat.map(|seat| seat as Id) {
            Some(me) if me == by => ("ate", name(prey)),
            Some(me) if me == prey => ("eaten", name(by).or_else(|| self.culprit(game, me))),
            _ => return,
        };
        let phrase = self.board.get(&join(&["data-say-", news]));
        self.headline.set_text(&fill(&phrase, &[&who.unwrap_or_default()]));
        self.headline.set("data-headline", news);
        self.headline_left = HEADLINE_SHOWN;
    }

    /// What the planet or the boss that ate this hole is called.
    fn culprit(&self, game: &Game, hole: Id) -> Option<String> {
        let look = game.holes.get(hole as usize)?.eaten_by?;
        Some(self.board.part(STENCILS).stencil(LOOKS[look as usize]).get("data-called"))
    }
}

fn show_place(row: &Element, place: usize) {
    row.set_style(&join(&["--place:", &decimal(place as u64)]));
}
