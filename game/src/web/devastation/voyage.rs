//! Shows how far a journey has come: the track of bosses, the sector's sky and name, and victory.

use alloc::vec::Vec;

use super::menace::set_share;
use crate::devastation::Game;
use crate::devastation::bosses::{BOSS_STEPS, KINDS};
use crate::devastation::journey::Journey;
use crate::hooks::journey::STOP;
use crate::web::dom::Element;
use crate::web::text::decimal;

/// For how many seconds a victory is announced, and then a new sector.
const CELEBRATED: u32 = 6;
const HERALDED: u32 = 4;

pub struct Voyage {
    root: Element,
    /// One for each kind of boss.
    stops: Vec<Element>,
}

impl Voyage {
    pub fn find(root: &Element) -> Self {
        Self { root: root.clone(), stops: root.all(STOP) }
    }

    pub fn draw(&self, journey: &Journey, game: &Game) {
        // The sky lies outside the game's root.
        Element::page().set("data-sector", &decimal(journey.sector() as u64));
        let (now, victory) = (game.seconds(), journey.victory());
        let celebrated = victory.map_or(0, |win| win.second + CELEBRATED);
        let herald = match journey.wins.last() {
            _ if now < celebrated => "victory",
            Some(win) if now < win.second.max(celebrated) + HERALDED => "sector",
            _ => "",
        };
        self.root.set("data-herald", herald);
        self.root.set_flag("data-victorious", victory.is_some());

        let on_this_lap = game.clock % (KINDS.len() as u32 * BOSS_STEPS);
        for (stop, kind) in self.stops.iter().zip(KINDS) {
            let is_here = game.bosses.iter().any(|boss| boss.kind == kind);
            let idle = if journey.has_beaten(kind) { "beaten" } else { "ahead" };
            stop.set("data-stop", if is_here { "here" } else { idle });
            // The stylesheet keeps it between 0 and 1.
            set_share(stop, on_this_lap as f32 / BOSS_STEPS as f32 - f32::from(kind as u8));
        }
    }
}
