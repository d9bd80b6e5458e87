//! content/site.toml. A setting that a site leaves out keeps its built-in value.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use super::bodies::Bodies;
use super::dialect::{BrokenLinks, Dialect};
use super::language::{self, Language};
use super::policy::Policy;
use super::rooms::RoomServer;
use super::words;
use crate::art::planets::Colours;
use crate::load::{Source, Sources};
use crate::problem;

const FILE: &str = "content/site.toml";

/// The newest layout of a site folder that this builder reads.
const FORMAT: i64 = 1;

/// Only those of the first release: a site may already have a word named like a later one.
const OUTSIDE_TABLES: [&str; 6] =
    ["title", "description", "language", "sky_seed", "drop", "index_links"];

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    format: u32,
    pub title: String,
    pub description: String,
    pub language: String,
    /// How numbers and dates are written, if not as the language has them.
    #[serde(skip_serializing)]
    locale: Option<language::Chosen>,
    pub sky_seed: u64,
    /// Names of pages to leave out.
    drop: Vec<String>,
    /// Whether links name `index.html`, for hosts that do not serve it for its folder.
    pub index_links: bool,
    /// What browsers keep the site's saved games under, if not the path of its root.
    pub storage: Option<String>,
    /// Whether a page that starts a program, with none of its markup, is an error or a warning.
    pub require_markup: bool,
    pub broken_links: BrokenLinks,
    pub markdown: Dialect,
    /// Or 0 for all on one.
    pub posts_per_page: u32,
    /// Whether a name such as `2024-05-31-first-light.md` dates its page.
    pub dates_in_names: bool,
    /// The most links that the masthead shows, or 0 for any number.
    pub nav_limit: u32,
    /// Whether static/ is published.
    pub copy_static: bool,
    /// Where people play together. Without it, they play bots.
    pub rooms: Option<RoomServer>,
    #[serde(skip_serializing)]
    pub planets: Colours,
    #[serde(skip_serializing)]
    pub policy: Policy,
    #[serde(skip_serializing)]
    pub bodies: Bodies,
    #[serde(deserialize_with = "words::deserialize")]
    pub words: Table,
}

impl Settings {
    pub fn read(sources: &Sources) -> Result<Self> {
        let mut table = Table::new();
        for version in sources.versions(FILE) {
            words::overlay(&mut table, checked(version)?);
        }
        let mut settings: Self = table.try_into()?;
        if let Some(origin) = settings.rooms.as_ref().and_then(RoomServer::origin) {
            settings.policy.allow("connect-src", &origin);
        }
        let source = sources.get(FILE).context("site.toml is missing")?;
        settings.bodies.portray(&mut settings.planets, source, sources)?;
        Ok(settings)
    }

    pub fn language(&self) -> Language {
        Language::of(&self.language, self.locale.as_ref())
    }

    /// One of `[words.devlog]`, or its key if the site has taken that table for something else.
    pub fn devlog_word<'a>(&'a self, key: &'a str) -> &'a str {
        self.words.get("devlog").and_then(|words| words.get(key)?.as_str()).unwrap_or(key)
    }

    pub fn drops(&self, page: &str) -> bool {
        self.drop.iter().any(|dropped| page_name(dropped) == page)
    }

    pub fn require_dropped_among<'a>(
        &self,
        pages: impl Iterator<Item = &'a str> + Clone,
        sources: &Sources,
    ) -> Result<()> {
        let is_page = |name: &&String| pages.clone().any(|page| page == page_name(name));
        let Some(wrong) = self.drop.iter().find(|name| !is_page(name)) else { return Ok(()) };
        let source = sources.get(FILE).context("site.toml is missing")?;
        let line = problem::line_setting(&source.text()?, "drop");
        let remedy =
            problem::suggest(wrong, pages, "name a Markdown file in content/, without .md");
        Err(problem::at_line(
            &source.label,
            line,
            format!("there is no page `{wrong}` to drop"),
            remedy,
        ))
    }
}

/// People also name a page by its URL or its file.
fn page_name(written: &str) -> &str {
    written.trim_matches('/').trim_end_matches(".md").trim_end_matches(".html")
}

fn checked(source: &Source) -> Result<Table> {
    let text = source.text()?;
    let mut table: Table = problem::parse_toml(&text, &source.label, 1)?;
    if let Some(format) = table.get("format").and_then(Value::as_integer).filter(|&n| n > FORMAT) {
        let cause = format!("the site has format {format}, and this builder reads up to {FORMAT}");
        return Err(problem::in_file(&source.label, cause, "install a newer accretion-site"));
    }
    // Only the text knows which line a mistake is on, so each file is checked before merging.
    let settings: Settings = problem::parse_toml(&text, &source.label, 1)?;
    words::require_none_of(&OUTSIDE_TABLES, &settings.words, &source.label, &text)?;
    if settings.storage.is_some_and(|name| name.trim().is_empty()) {
        let (line, remedy) = (problem::line_setting(&text, "storage"), "give a name, or remove it");
        return Err(problem::at_line(&source.label, line, "`storage` is empty", remedy));
    }
    if table.contains_key("title") && settings.title.trim().is_empty() {
        let (line, remedy) = (problem::line_setting(&text, "title"), "give the site a name");
        return Err(problem::at_line(&source.label, line, "the title is empty", remedy));
    }
    // The first release let such pages by, so a folder that it made must go on building.
    if table.contains_key("format") {
        table.entry("require_markup").or_insert(false.into());
    }
    table.insert("words".to_owned(), settings.words.into());
    Ok(table)
}
