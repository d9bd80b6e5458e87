//! Parse: the settings, and each page's front matter.

mod date;
mod dialect;
pub mod front;
mod heading;
mod inherit;
pub mod language;
pub mod page;
pub mod policy;
pub mod rooms;
mod settings;
pub mod words;

use anyhow::Result;
use rayon::prelude::*;

pub use self::dialect::{BrokenLinks, Dialect};
use self::inherit::Originals;
pub use self::page::Page;
pub use self::settings::Settings;
use crate::load::{Source, Sources};

/// All that content/ holds, in name order.
pub struct Content {
    pub settings: Settings,
    pub pages: Vec<Page>,
    /// The pages that the settings leave out, by name. A mistake in one is no error.
    pub dropped: Vec<(String, Option<Page>)>,
    /// The files to copy as they are, by path.
    pub copies: Vec<(String, Source)>,
    pub warnings: Vec<String>,
}

impl Content {
    pub fn parse(sources: &Sources) -> Result<Self> {
        let settings = Settings::read(sources)?;
        let (mut markdown, mut copies) = (Vec::new(), Vec::new());
        for (path, source) in sources.under("content/").filter(|(path, _)| *path != "site.toml") {
            match path.strip_suffix(".md") {
                Some(name) => markdown.push((name, source)),
                None => copies.push((path.to_owned(), source.clone())),
            }
        }
        settings.require_dropped_among(markdown.iter().map(|(name, _)| *name), sources)?;

        let originals = Originals::read(sources)?;
        let read = |&(name, source)| Ok(originals.complete(Page::parse(name, source)?, &settings));
        // Collected whole before looking for errors, so that the same one is always reported.
        let results: Vec<Result<Page>> = markdown.par_iter().map(read).collect();
        let (mut pages, mut dropped) = (Vec::new(), Vec::new());
        for ((name, _), page) in markdown.into_iter().zip(results) {
            if settings.drops(name) {
                dropped.push((name.to_owned(), page.ok()));
            } else {
                pages.push(page?);
            }
        }
        let warnings = front::foreign::warnings(&pages);
        Ok(Self { settings, pages, dropped, copies, warnings })
    }
}
