//! Parse: the settings, and each page's front matter.

pub mod address;
mod bodies;
pub mod date;
mod dialect;
mod drafts;
pub mod front;
pub mod heading;
mod inherit;
pub mod language;
pub mod page;
pub mod policy;
pub mod rooms;
mod settings;
mod static_files;
mod summary;
pub mod words;

use std::collections::HashMap;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

pub use self::dialect::{BrokenLinks, Dialect};
use self::inherit::Originals;
pub use self::page::Page;
pub use self::settings::Settings;
use crate::disk::Stored;
use crate::load::{BUILT_IN, Source, Sources};

/// All that content/ and static/ hold, in name order.
pub struct Content {
    pub settings: Settings,
    pub pages: Vec<Arc<Page>>,
    /// The pages that are left out, by name: drafts, those that the settings drop, and those that
    /// have a mistake.
    pub dropped: Vec<(String, Option<Arc<Page>>)>,
    /// The files to copy as they are, by path: those that were read, and those that were not.
    pub copies: Vec<(String, Source)>,
    pub stored: Vec<(String, Arc<Stored>)>,
    pub has_own_page_template: bool,
    /// What is wrong with the pages that were meant to be published.
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

impl Content {
    /// `earlier` holds pages that were parsed with the same settings and templates.
    pub fn parse(sources: &Sources, with_drafts: bool, earlier: &[Arc<Page>]) -> Result<Self> {
        let settings = Settings::read(sources)?;
        let (mut markdown, mut copies) = (Vec::new(), Vec::new());
        for (path, source) in sources.under("content/").filter(|(path, _)| *path != "site.toml") {
            match path.strip_suffix(".md") {
                Some(name) => markdown.push((name, source)),
                None => copies.push((path.to_owned(), source.clone())),
            }
        }
        let stored = sources.stored("content/");
        let stored = stored.map(|(path, file)| (path.to_owned(), Arc::clone(file))).collect();
        let unknown = settings.require_dropped_among(markdown.iter().map(|it| it.0), sources).err();
        let mut errors = Vec::from_iter(unknown.map(|error| format!("{error:#}")));

        let originals = Originals::read(sources)?;
        let earlier: HashMap<_, _> =
            earlier.iter().map(|page| (page.name.as_str(), page)).collect();
        let read = |&(name, source): &(&str, &Source)| match earlier.get(name) {
            Some(&page) if page.source == *source && stands_alone(page) => Ok(Arc::clone(page)),
            _ => {
                let page = originals.complete(Page::parse(name, source)?, &settings);
                anyhow::Ok(Arc::new(placed(page, &settings, sources)))
            }
        };
        let results: Vec<_> = markdown.par_iter().map(read).collect();
        let (mut pages, mut dropped) = (Vec::new(), Vec::new());
        for ((name, _), page) in markdown.into_iter().zip(results) {
            let is_wanted =
                !settings.drops(name) && (with_drafts || !address::is_among_drafts(name));
            match page {
                Ok(page) if is_wanted => pages.push(page),
                page => {
                    let error = page.as_ref().err().filter(|_| is_wanted);
                    errors.extend(error.map(|error| format!("{error:#}")));
                    dropped.push((name.to_owned(), page.ok()));
                }
            }
        }
        let has_own_page_template = sources.is_own("templates/page.html");
        let warnings = Vec::new();
        let mut content = Self {
            settings,
            pages,
            dropped,
            copies,
            stored,
            has_own_page_template,
            errors,
            warnings,
        };
        if !with_drafts {
            content.leave_out_drafts();
        }
        content.add_static(sources);
        Ok(content)
    }

    /// The path of each page and file, with what messages call its source.
    pub fn claims(&self) -> impl Iterator<Item = (&str, String)> {
        let pages = self.pages.iter().map(|page| (page.path.as_str(), page.file().to_owned()));
        let copies = self.copies.iter().map(|(path, it)| (path.as_str(), it.label.clone()));
        let stored = self.stored.iter().map(|(path, it)| (path.as_str(), it.label()));
        pages.chain(copies).chain(stored)
    }
}

/// Whether no other page has a say in what this one is.
fn stands_alone(page: &Page) -> bool {
    page.front.template.is_none()
        && !page.name.ends_with("_index")
        && !BUILT_IN.contains_key(&format!("content/{}.md", page.name))
}

/// With what its file's name and neighbours say of it.
fn placed(mut page: Page, settings: &Settings, sources: &Sources) -> Page {
    if settings.dates_in_names && page.front.date.is_none() {
        page.front.date = date::starting(page::stem_of(&page.name)).map(|(date, _)| date);
    }
    if let Some(folder) = page.name.strip_suffix("/_index") {
        // To the first release it was a page like any other.
        let released_path = address::path_of(&page.name);
        let has_rival = |ending| sources.get(&format!("content/{folder}{ending}")).is_some();
        if [".md", "/index.md", "/index.html"].into_iter().any(has_rival) {
            page.path = released_path;
        } else if page.front.is_of_first_release {
            page.aliases.push(released_path);
        }
    }
    page
}
