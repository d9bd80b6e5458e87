//! The ids of one page, each given out once.

use std::collections::{HashMap, HashSet};

use anyhow::Error;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::parse::Page;
use crate::problem;

#[derive(Default)]
pub struct Ids {
    taken: HashSet<String>,
    repeats: HashMap<String, usize>,
}

impl Ids {
    /// Takes this id, if it is free.
    pub fn claim(&mut self, id: &str) -> bool {
        !self.taken.contains(id) && self.taken.insert(id.to_owned())
    }

    /// `wanted`, or else the first of `wanted-1`, `wanted-2` and so on that is free.
    pub fn like(&mut self, wanted: &str) -> String {
        let mut id = wanted.to_owned();
        while !self.claim(&id) {
            let count = self.repeats.entry(wanted.to_owned()).or_default();
            *count += 1;
            id = format!("{wanted}-{count}");
        }
        id
    }
}

/// The warning for an id that an author has given twice.
pub fn repeated(page: &Page, id: &str) -> Error {
    let spellings = [format!("{{#{id}"), format!("id=\"{id}\""), format!("id='{id}'")];
    let last = spellings.iter().filter_map(|it| page.body().rfind(it)).max();
    let cause = format!("the id `{id}` is already in use on this page");
    problem::at_line(page.file(), page.line_at(last.unwrap_or(0)), cause, "give this one another")
}

/// As the first release made it: `What's new in v1.2?` gives `whats-new-in-v1-2`.
pub fn released(title: &str) -> String {
    let title = folded(title).replace(['\'', '’'], "");
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "section".to_owned() } else { words.join("-") }
}

/// As GitHub makes it: `whats-new-in-v12`. It may be empty.
pub fn github(title: &str) -> String {
    let is_kept = |&c: &char| {
        c.is_alphanumeric() || "_- ".contains(c) || !c.is_ascii() && is_combining_mark(c)
    };
    folded(title).chars().filter(is_kept).map(|c| if c == ' ' { '-' } else { c }).collect()
}

fn folded(title: &str) -> String {
    if title.is_ascii() {
        title.to_ascii_lowercase()
    } else {
        title.nfc().collect::<String>().to_lowercase()
    }
}
