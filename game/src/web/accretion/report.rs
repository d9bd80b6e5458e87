//! Marks the page with what is being played, for its stylesheet and for the companion program.

use crate::accretion::RulesId;
use crate::accretion::address::{Activity, Address};
use crate::hooks::merge::{COMPANION, MODE_LINK};
use crate::web::dom::{Element, announce};
use crate::web::later;

pub struct Report {
    root: Element,
    called: bool,
}

impl Report {
    pub fn open(root: &Element, address: &Address) -> Self {
        let mode = match address.activity {
            Activity::Watch => "replay",
            Activity::Practice => "practice",
            Activity::Play if address.day.is_some() => "daily",
            _ if address.seed.is_some() => "seed",
            _ => "open",
        };
        root.set("data-mode", mode);
        root.set_flag("data-challenge", address.activity == Activity::Challenge);
        let rules = if address.rules == RulesId::ORBIT { "orbit" } else { "open" };
        for link in root.all(MODE_LINK) {
            let name = link.get("data-mode-link");
            if name == rules || name == mode && mode != "open" {
                link.set("aria-current", "true");
            }
        }
        Self { root: root.clone(), called: false }
    }

    /// `code` is the game so far, as a replay.
    pub fn tell(&self, code: &str) {
        self.root.set("data-played", code);
        announce("played");
    }

    /// Fetches the companion, and has all else that comes later kept for use offline.
    pub fn call_companion(&mut self) {
        if !core::mem::replace(&mut self.called, true) {
            later::run(&COMPANION);
            announce("later");
        }
    }
}
