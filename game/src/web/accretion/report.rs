//! Marks the page with what is being played, for its stylesheet and for the companion program.

use alloc::boxed::Box;
use alloc::string::String;
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

use crate::accretion::RulesId;
use crate::accretion::address::{Activity, Address};
use crate::hooks::merge::{COMPANION, JOINED, MODE_LINK};
use crate::web::app::{callback, listen};
use crate::web::dom::{Element, announce, window};
use crate::web::later;

/// Something on the page has failed, which may be the companion's script, wasm or stylesheet.
static FAILED: AtomicBool = AtomicBool::new(false);

pub struct Report {
    root: Element,
    called: bool,
    /// Grows with each new try at the companion.
    fragment: String,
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
        listen(&window(), &["error"], &callback(Box::new(|_| FAILED.store(true, Relaxed))), true);
        Self { root: root.clone(), called: false, fragment: String::new() }
    }

    /// `code` is the game so far, as a replay.
    pub fn tell(&self, code: &str) {
        self.root.set("data-played", code);
        announce("played");
    }

    /// Fetches the companion, and has all else that comes later kept for use offline.
    pub fn call_companion(&mut self) {
        if !core::mem::replace(&mut self.called, true) {
            later::run_as(&COMPANION, &self.fragment);
            announce("later");
        }
    }

    /// The same, or once more if that seems to have failed.
    pub fn insist_on_companion(&mut self) {
        if FAILED.swap(false, Relaxed) && self.root.closest(JOINED).is_none() && self.called {
            self.called = false;
            self.fragment.push_str("#again");
        }
        self.call_companion();
    }
}
