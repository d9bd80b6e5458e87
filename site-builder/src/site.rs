//! The whole site, built and checked in memory before any of it is written.

use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use rayon::ThreadPoolBuilder;

use crate::check::{self, Remarks};
use crate::files::Files;
use crate::index::Index;
use crate::load::Sources;
use crate::parse::Content;
use crate::parse::rooms::RoomServer;
use crate::render::Draft;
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
}

impl Site {
    pub fn build(source: &Path, base_url: Option<&BaseUrl>) -> Result<Self> {
        Self::build_with_rooms(source, base_url, None)
    }

    /// `rooms` takes the place of that setting.
    pub(crate) fn build_with_rooms(
        source: &Path,
        base_url: Option<&BaseUrl>,
        rooms: Option<RoomServer>,
    ) -> Result<Self> {
        ThreadPoolBuilder::new().stack_size(STACK).build()?.install(|| {
            let sources = Arc::new(Sources::load(source)?);
            let mut content = Content::parse(&sources)?;
            content.settings.rooms = rooms.or(content.settings.rooms);
            let index = Index::of(content)?;
            let draft = Draft::render(&sources, index, base_url)?;
            let Remarks { warnings, note } = check::all(&draft, &sources, base_url)?;
            let warnings = [draft.index.content.warnings.clone(), warnings].concat();
            Ok(Self { files: draft.files, warnings, note })
        })
    }
}
