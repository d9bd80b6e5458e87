//! What a page takes from the built-in ones, so that it still builds when a newer template wants
//! more words than it has.

use anyhow::Result;
use toml::Table;

use super::page::Page;
use super::settings::Settings;
use super::words::overlay;
use crate::load::Sources;

/// The built-in pages, older versions first.
pub struct Originals<'a> {
    pages: Vec<Page>,
    sources: &'a Sources,
}

impl<'a> Originals<'a> {
    pub fn read(sources: &'a Sources) -> Result<Self> {
        let pages = (sources.originals("content/"))
            .filter_map(|(path, source)| Some(Page::parse(path.strip_suffix(".md")?, source)));
        Ok(Self { pages: pages.collect::<Result<_>>()?, sources })
    }

    /// A page gains the words that it leaves out from the page that it overrides, and from any
    /// whose template it shares. The home page follows the site's title until it has its own.
    pub fn complete(&self, mut page: Page, settings: &Settings) -> Page {
        let namesakes = || self.pages.iter().filter(|it| it.name == page.name);
        let alike = self.pages.iter().filter(|it| self.shares_template(&page, it));
        let mut words = Table::new();
        alike.chain(namesakes()).for_each(|it| overlay(&mut words, it.front.words.clone()));
        if page.name == "index" && namesakes().any(|it| it.front.title == page.front.title) {
            page.front.title.clone_from(&settings.title);
        }
        let built_in = words.clone();
        overlay(&mut words, page.front.words);
        settings.bodies.forget_facts(&mut words, &built_in);
        settings.bodies.name_in(&mut words, &built_in, &page.front.title);
        page.front.words = words;
        page
    }

    /// Directly, or through a template of its own that extends or includes the original's.
    fn shares_template(&self, page: &Page, original: &Page) -> bool {
        let (Some(own), Some(shared)) = (&page.front.template, &original.front.template) else {
            return false;
        };
        let text = || self.sources.get(&format!("templates/{own}"))?.text().ok();
        own == shared || text().is_some_and(|it| it.split(['"', '\'']).any(|name| name == shared))
    }
}
