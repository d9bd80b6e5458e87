//! Which game the page's address asks for.

use alloc::string::String;

use js_sys::{Date, Math};
use wasm_bindgen::JsValue;

use crate::accretion::Game;
use crate::accretion::records::{Day, Mode, daily_seed};
use crate::web::dom::{Element, query, window};
use crate::web::notices::asked_seed;
use crate::web::text::{decimal, join};

/// In milliseconds.
const DAY: f64 = 86_400_000.0;

/// A random seed is below this, so that it is short enough to read out.
const RANDOM_SEEDS: f64 = 1e7;

pub struct Address {
    pub mode: Mode,
    /// The seed that it fixes, if it does.
    seed: Option<u64>,
}

impl Address {
    /// Reads the address, and marks the page with its way of playing.
    pub fn read(root: &Element) -> Self {
        let (today, daily) = (today(), query("daily").is_some());
        let seed = if daily { Some(name_the_day(today)) } else { asked_seed() };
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
        Self { mode, seed }
    }

    /// Every seed has a save of its own, as do the open game and practice, so following a link
    /// never takes the place of another game.
    pub fn save_name(&self) -> String {
        let kind = if self.mode == Mode::Practice { "practice" } else { "game" };
        join(&[kind, &self.seed.map_or(String::new(), |seed| join(&[".", &decimal(seed)]))])
    }

    pub fn new_game(&self) -> Game {
        Game::new(self.seed.unwrap_or_else(|| (Math::random() * RANDOM_SEEDS) as u64))
    }

    /// Leaves for today's sky, if this is the sky of a day that has ended.
    pub fn follow_the_date(&self) {
        if matches!(self.mode, Mode::Daily(day) if day != today()) {
            let _ = window().location().set_search("daily");
        }
    }
}

pub fn today() -> Day {
    (Date::now() / DAY) as Day
}

/// Puts the day's seed in the address, so that a reload after midnight finds the same game.
fn name_the_day(day: Day) -> u64 {
    let seed = daily_seed(day);
    if let Ok(history) = window().history() {
        let address = join(&["?seed=", &decimal(seed)]);
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
    seed
}
