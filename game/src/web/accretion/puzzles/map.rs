//! The map: a link to every puzzle, by chapter, marked with how it has been solved.

use alloc::string::String;

use super::brief::{Brief, mark};
use crate::accretion::puzzles::Puzzle;
use crate::accretion::puzzles::progress::Progress;
use crate::hooks::puzzles::{CHAPTER, CURRENT, MAP, MAP_LINK};
use crate::hooks::shell::OPEN_DIALOG;
use crate::web::dom::{Element, present};
use crate::web::shell::storage::Shared;
use crate::web::text::{decimal, join};
use crate::web::unchecked::unchecked;

pub struct Map {
    dialog: Element,
    progress: Shared<Progress>,
}

pub fn link(number: u32) -> String {
    join(&["?puzzle=", &decimal(number.into())])
}

impl Map {
    pub fn find(parts: &Element) -> Self {
        let progress = Shared::open("puzzles", Progress::read, Progress::write);
        Self { dialog: parts.part(MAP), progress }
    }

    /// The first of all, once every one is solved.
    pub fn first_unsolved(&self) -> u32 {
        let is_unsolved = |&number: &u32| self.progress.value.fewest_drops(number).is_none();
        (1..Puzzle::COUNT + 1).find(is_unsolved).unwrap_or(1)
    }

    /// A site's own words may name too few chapters. The last then holds the rest.
    pub fn chapter(&self, number: u32) -> Element {
        let chapters = self.dialog.all(CHAPTER);
        let chapter = chapters.get(((number - 1) / Puzzle::IN_A_CHAPTER) as usize);
        present(chapter.or(chapters.last())).clone()
    }

    pub fn record(&mut self, number: u32, drops: usize) {
        self.progress.change(|progress| progress.record(number, drops));
    }

    pub fn open(&mut self, current: u32, brief: &Brief) {
        self.progress.refresh();
        self.dialog.all(MAP_LINK).iter().for_each(Element::remove);
        for number in 1..Puzzle::COUNT + 1 {
            let puzzle = present(Puzzle::numbered(number));
            let entry = self.chapter(number).stamp(&Element::create("a"));
            entry.set("href", &link(number));
            entry.set_number(number);
            if let Some(drops) = self.progress.value.fewest_drops(number) {
                entry.set("data-earned", mark(puzzle, drops));
                entry.set("title", &brief.result(puzzle, drops));
            }
            if number == current {
                entry.set("aria-current", "true");
            }
        }
        unchecked(&self.dialog.0).showModal();
        self.dialog.part(CURRENT).focus();
    }

    pub fn is_open(&self) -> bool {
        self.dialog.closest(OPEN_DIALOG).is_some()
    }

    pub fn close(&self) {
        unchecked(&self.dialog.0).closeDialog();
    }
}
