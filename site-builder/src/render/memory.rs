//! What `serve` keeps from one build for the next, so that an edit costs only the pages it touches.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use anyhow::Result;
use minijinja::value::ValueKind;
use minijinja::{Environment, Value};

use super::assets::{self, Assets};
use super::document::Document;
use super::names::{Catalogue, Reads};
use super::pages::Renderer;
use super::rooms::Rooms;
use super::weights::Scales;
use crate::files::File;
use crate::index::{Index, Placed};

/// Good for as long as the settings and templates stay the same.
#[derive(Default)]
pub struct Memory {
    pub assets: Option<Arc<Assets>>,
    pub rooms: Rooms,
    /// What the pages were rendered with.
    surroundings: Option<(Arc<Index>, Vec<Value>)>,
    /// Whether a file has come, gone or moved since then.
    has_new_addresses: bool,
    /// By path.
    pages: HashMap<String, Arc<Rendered>>,
}

pub struct Rendered {
    placed: Placed,
    reads: Arc<Reads>,
    pub document: Arc<Document>,
    pub file: File,
    /// The paths of the assets that it names.
    pub mentions: Vec<String>,
    /// Its body as a feed shows it.
    pub for_feed: OnceLock<String>,
}

impl Memory {
    /// Forgets the pages, unless all that every page may depend on is as it was.
    pub fn prepare_for(&mut self, renderer: &Renderer) {
        let (index, globals) = (Arc::clone(&renderer.index), data_of(&renderer.env));
        let is_same = |(old, old_globals): &(Arc<Index>, _)| {
            *old_globals == globals && old.leads_the_same_ways_as(&index)
        };
        if !self.surroundings.as_ref().is_some_and(is_same) {
            self.pages.clear();
        }
        self.has_new_addresses =
            !self.surroundings.as_ref().is_some_and(|(old, _)| old.relinks_as(&index));
        self.surroundings = Some((index, globals));
    }

    pub fn page(
        &self,
        placed: &Placed,
        renderer: &Renderer,
        scales: &Scales,
    ) -> Result<Arc<Rendered>> {
        let links_hold = |reads: &Reads| {
            let root = renderer.root_from(&placed.page);
            reads.links_still_hold(|link| renderer.index.relink(&placed.page, &root, link))
        };
        let holds = |old: &&Arc<Rendered>| {
            old.placed == *placed
                && old.reads.still_hold(|name| scales.weigh(name).ok())
                && (!self.has_new_addresses || links_hold(&old.reads))
        };
        if let Some(old) = self.pages.get(&placed.page.path).filter(holds) {
            return Ok(Arc::clone(old));
        }
        let reads = Arc::default();
        let document = renderer.render(placed, &reads)?;
        let mentions = assets::mentioned_in(str::from_utf8(&document.html)?).collect();
        let (placed, file, for_feed) = (placed.clone(), document.file(), OnceLock::new());
        Ok(Arc::new(Rendered {
            placed,
            reads,
            document: document.into(),
            file,
            mentions,
            for_feed,
        }))
    }

    pub fn keep(&mut self, pages: impl Iterator<Item = Arc<Rendered>>) {
        self.pages = pages.map(|page| (page.document.path.clone(), page)).collect();
    }
}

/// The globals that are not functions. Some come from pages, as the figures' words do.
fn data_of(env: &Environment) -> Vec<Value> {
    let globals = env.globals().filter(|(name, _)| !Catalogue::NAMES.contains(name));
    globals.map(|(_, value)| value).filter(|value| value.kind() != ValueKind::Plain).collect()
}
