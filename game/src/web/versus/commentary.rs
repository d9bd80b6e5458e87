//! A round in words: for a screen reader as it goes, and for everyone at its end. There is a clock to
//! race, so it is terser than the solo game's narrator, and the scores are told only when asked for.

use alloc::string::String;

use crate::accretion::versus::mirror::Mirror;
use crate::accretion::versus::rubble::STONE;
use crate::accretion::versus::well::Well;
use crate::accretion::versus::{Cause, Ending};
use crate::accretion::{Danger, Event, Game};
use crate::hooks::versus::COMMENTARY;
use crate::web::accretion::planets::name;
use crate::web::dom::Element;
use crate::web::room::Table;
use crate::web::text::{decimal, fill, join};

/// How long the aim must rest before what lies under it is told, in seconds.
const LULL: f32 = 0.35;

/// The seconds left at which the time is called.
const CALLS: [u32; 3] = [60, 30, 10];

pub struct Commentary {
    /// The live region. Its `data-say-` attributes hold the phrases.
    region: Element,
    /// The aim as it was last seen, and the seconds until it is told.
    aim: (Option<u32>, Option<f32>),
    /// Whether the player's pile, and each other seat's, was last near the line.
    own_danger: bool,
    dangers: [bool; 2],
}

impl Commentary {
    pub fn find(root: &Element) -> Self {
        let region = root.part(COMMENTARY);
        Self { region, aim: (None, None), own_danger: false, dangers: [false; 2] }
    }

    pub fn follow_own(&mut self, well: &Well, aim: u32) {
        let (game, traffic, mut news) = (well.game(), well.traffic(), String::new());
        for (phrase, stones) in [
            ("incoming", traffic.arrived.min(1) * well.hanging().len() as u32),
            ("blocked", traffic.cancelled),
            ("sent", traffic.sent),
            ("broke", traffic.broken),
        ] {
            if stones > 0 {
                news += &self.phrase(phrase, &[&decimal(stones.into())]);
                news.push(' ');
            }
        }
        if turns_dangerous(&mut self.own_danger, game) {
            news += &self.phrase("danger", &[]);
        }
        if !news.is_empty() || game.events().contains(&Event::Dropped) {
            self.say(&[&news, &self.held(game, aim)]);
        }
    }

    pub fn follow_other(&mut self, seat: usize, well: &Well, player: &str) {
        if turns_dangerous(&mut self.dangers[seat], well.game()) {
            self.say(&[&self.phrase("their-danger", &[player])]);
        }
    }

    pub fn follow_aim(&mut self, game: &Game, aim: u32, seconds: f32) {
        let (seen, wait) = &mut self.aim;
        *wait =
            if seen.replace(aim) == Some(aim) { wait.map(|it| it - seconds) } else { Some(LULL) };
        if wait.take_if(|wait| *wait <= 0.0).is_some() {
            self.say(&[&self.held(game, aim)]);
        }
    }

    pub fn tell_time(&self, seconds_left: u32) {
        if CALLS.contains(&seconds_left) {
            self.say(&[&self.time(seconds_left)]);
        }
    }

    pub fn tell_standing(&self, mirror: &Mirror, table: &Table) {
        let standing = |seat| {
            let fullness = mirror.well(seat).map_or(0.0, |well| well.game().fullness());
            let (score, percent) = (score(mirror, seat), (fullness * 100.0) as u64);
            self.phrase(
                "standing",
                &[player(table, seat), &decimal(score.into()), &decimal(percent)],
            )
        };
        self.say(&[&standing(0), &standing(1), &self.time(mirror.seconds_left())]);
    }

    /// Who won, and why.
    pub fn verdict(&self, mirror: &Mirror, table: &Table, ending: Ending) -> (String, String) {
        let winner = ending.winner.unwrap_or(0);
        let who = match ending.winner {
            None => "drew",
            seat if seat == table.seat => "you-win",
            Some(_) => "they-win",
        };
        let why = match ending.cause {
            Cause::Score => {
                let together = mirror.well(0).is_some_and(|well| well.game().is_over());
                let [high, low] = [winner, 1 - winner].map(|it| decimal(score(mirror, it).into()));
                self.phrase(if together { "both-overflowed" } else { "time-up" }, &[&high, &low])
            }
            Cause::Overflow if table.seat == Some(1 - winner) => self.phrase("you-overflowed", &[]),
            Cause::Overflow => self.phrase("they-overflowed", &[player(table, 1 - winner)]),
            Cause::Forfeit => self.phrase("they-left", &[player(table, 1 - winner)]),
        };
        (self.phrase(who, &[player(table, winner)]), why)
    }

    pub fn say(&self, sentences: &[&str]) {
        let mut text = String::new();
        sentences.iter().for_each(|sentence| text += &join(&[sentence, " "]));
        self.region.set_text(&text);
    }

    fn held(&self, game: &Game, aim: u32) -> String {
        let held = name(game.held());
        match game.flight(game.aim(aim as f32)).target.map(|piece| piece.tier) {
            None => self.phrase("above-floor", &[&held]),
            Some(STONE) => self.phrase("above-stone", &[&held]),
            Some(tier) => self.phrase("above", &[&held, &name(tier)]),
        }
    }

    fn time(&self, seconds_left: u32) -> String {
        self.phrase("time", &[&decimal(seconds_left.into())])
    }

    fn phrase(&self, name: &str, values: &[&str]) -> String {
        fill(&self.region.get(&join(&["data-say-", name])), values)
    }
}

/// A pile at rest is clear or not. One that is settling may be both by turns, and is told of once.
fn turns_dangerous(was: &mut bool, game: &Game) -> bool {
    let (before, is) = (*was, game.danger() != Danger::Clear);
    *was = is || before && !game.is_idle();
    is && !before
}

fn score(mirror: &Mirror, seat: usize) -> u32 {
    mirror.well(seat).map_or(0, |well| well.game().score())
}

fn player(table: &Table, seat: usize) -> &str {
    table.seats.get(seat).map_or("", |sitter| &sitter.name)
}
