//! Sends for the epilogue, and tells it of each journey through the game's root.

use alloc::string::String;

use crate::devastation::journey::Journey;
use crate::hooks::journey::{EPILOGUE, UNTOLD};
use crate::web::dom::{Element, announce};
use crate::web::later;

pub struct Report {
    root: Element,
    /// Grows with each try at the epilogue.
    fragment: String,
}

impl Report {
    pub fn open(root: &Element) -> Self {
        Self { root: root.clone(), fragment: String::new() }
    }

    /// Fetches it, unless it is here or the page has no place for it, and keeps it for use offline.
    pub fn call_epilogue(&mut self) {
        if self.root.search(UNTOLD).is_some() {
            later::run_as(&EPILOGUE, &self.fragment);
            self.fragment.push('#');
            announce("later");
        }
    }

    pub fn tell(&self, journey: &Journey) {
        self.root.set("data-played", &journey.write());
        announce("played");
    }
}
