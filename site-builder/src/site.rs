//! The whole site, built and checked before any of it is written.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Error, Result, ensure};
use rayon::ThreadPoolBuilder;

use crate::check::{self, Remarks, Sound};
use crate::files::Files;
use crate::index::Index;
use crate::load::{Seen, Sources};
use crate::parse::rooms::RoomServer;
use crate::parse::{BrokenLinks, Content, Page, front};
use crate::problem;
use crate::render::{self, Draft};
use crate::url::BaseUrl;

/// In bytes, for each thread. The parsers recurse as deep as the limits on nesting allow, and some
/// are compiled without optimising. Only what is used takes memory.
const STACK: usize = 64 << 20;

#[derive(Default)]
pub struct Site {
    pub(crate) files: Files,
    pub warnings: Vec<String>,
    /// What the site could have, and how to get it.
    pub(crate) note: Option<String>,
    /// When its sources were first looked at.
    pub(crate) started: Option<SystemTime>,
}

/// What the command line can say of a build.
#[derive(Default)]
#[non_exhaustive]
pub struct Options {
    pub base_url: Option<BaseUrl>,
    pub drafts: bool,
    /// This and the next take the place of those settings.
    pub broken_links: Option<BrokenLinks>,
    pub(crate) rooms: Option<RoomServer>,
}

/// What one build leaves for the next with the same [`Options`].
#[derive(Default)]
pub(crate) struct Memory {
    seen: Seen,
    /// The rest is good for as long as the settings and templates are those of these.
    sources: Option<Arc<Sources>>,
    pages: Vec<Arc<Page>>,
    rendered: render::Memory,
    sound: Sound,
}

impl Site {
    pub fn build(source: &Path, base_url: Option<&BaseUrl>) -> Result<Self> {
        Self::build_with(source, &Options { base_url: base_url.cloned(), ..Options::default() })
    }

    pub fn build_with(source: &Path, options: &Options) -> Result<Self> {
        Self::rebuild(source, options, &mut Memory::default())
    }

    /// Gives what [`Self::build_with`] would.
    pub(crate) fn rebuild(source: &Path, options: &Options, memory: &mut Memory) -> Result<Self> {
        let mut errors = Vec::new();
        let pool = ThreadPoolBuilder::new().stack_size(STACK).build()?;
        let site = pool.install(|| Self::through_phases(source, options, memory, &mut errors));
        errors.extend(site.as_ref().err().map(|error| format!("{error:#}")));
        ensure!(errors.is_empty(), each_once(&errors));
        site
    }

    /// `errors` gains those that a phase could go on past.
    fn through_phases(
        source: &Path,
        options: &Options,
        memory: &mut Memory,
        errors: &mut Vec<String>,
    ) -> Result<Self> {
        let (started, base_url) = (Some(SystemTime::now()), options.base_url.as_ref());
        let sources = Arc::new(Sources::load(source, &mut memory.seen)?);
        if !memory.sources.as_ref().is_some_and(|old| old.has_the_setup_of(&sources)) {
            let seen = std::mem::take(&mut memory.seen);
            *memory = Memory { seen, sources: Some(Arc::clone(&sources)), ..Memory::default() };
        }
        let mut content = Content::parse(&sources, options.drafts, &memory.pages)?;
        content.settings.rooms = options.rooms.clone().or(content.settings.rooms);
        content.settings.broken_links =
            options.broken_links.unwrap_or(content.settings.broken_links);
        errors.append(&mut content.errors);
        memory.pages.clone_from(&content.pages);
        let index = Index::of(content)?;
        let mut draft = Draft::render(&sources, index, base_url, &mut memory.rendered)?;
        errors.append(&mut draft.errors);
        let Remarks { warnings, note } = check::all(&draft, &sources, base_url, &mut memory.sound)?;
        let Index { content, layout, .. } = &*draft.index;
        let of_keys = front::foreign::warnings(&content.pages);
        let warnings = [&of_keys[..], &content.warnings, &layout.warnings, &warnings].concat();
        Ok(Self { files: draft.files, warnings, note, started })
    }
}

/// A mistake in a template is met on every page that uses it or weighs one that does, and is
/// reported for the first.
fn each_once(errors: &[String]) -> Error {
    let (all, mut told) = (problem::joined(errors).to_string(), HashSet::new());
    let mut messages: Vec<_> = all.split("\n\nerror: ").map(str::to_owned).collect();
    messages.retain(|it| told.insert(it.split(" (while rendering ").next().map(str::to_owned)));
    problem::joined(&messages)
}
