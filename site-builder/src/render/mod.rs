//! Render: every file of the site, in memory. Assets come first, since pages name them by their
//! bytes, and last come the files that tell hosts about the rest.

mod article;
mod assets;
mod document;
mod errors;
mod globals;
mod highlight;
mod hosting;
mod limits;
mod making;
mod markdown;
mod pages;
mod programs;
mod rewrite;
mod rooms;
mod styles;
mod templates;
mod weights;

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

pub use self::assets::Assets;
pub use self::document::Document;
use self::pages::Renderer;
pub use self::programs::asset_name;
pub use self::rooms::RoomMarkup;
use crate::files::{self, File, Files, Role};
use crate::index::Index;
use crate::load::Sources;
use crate::url::BaseUrl;

/// A whole site that has yet to be checked.
pub struct Draft {
    pub files: Files,
    pub documents: Vec<Document>,
    pub rooms: Vec<RoomMarkup>,
    pub assets: Arc<Assets>,
    pub index: Arc<Index>,
}

impl Draft {
    pub fn render(
        sources: &Arc<Sources>,
        index: Index,
        base_url: Option<&BaseUrl>,
    ) -> Result<Self> {
        let index = Arc::new(index);
        let settings = &index.content.settings;
        let assets = Arc::new(making::assets(sources, settings)?);
        let files = assets.iter().map(|asset| (asset.path.clone(), asset.file())).collect();
        let mut draft = Self {
            files,
            documents: Vec::new(),
            rooms: Vec::new(),
            assets,
            index: Arc::clone(&index),
        };
        draft.add_copies(&index);
        draft.offer(files::SERVICE_WORKER, hosting::SERVICE_WORKER_SCRIPT);
        draft.offer(files::MANIFEST, &hosting::manifest(settings, &draft.assets)?);

        let mut renderer = Renderer::new(sources, &index, &draft.assets, base_url)?;
        weights::register(&mut renderer, draft.files.clone());
        // Collected whole before looking for errors, so that the same one is always reported.
        let pages: Vec<_> = index.content.pages.par_iter().map(|it| renderer.render(it)).collect();
        for document in pages {
            draft.add(document?);
        }

        draft.rooms = renderer.rooms.take();
        draft.files.extend(draft.rooms.iter().map(|it| (it.asset.path.clone(), it.asset.file())));
        draft.remove_unused_assets();
        let policies = draft.documents.iter().filter_map(|it| it.outline.policy.as_deref());
        let headers = hosting::headers(&settings.policy, policies, &draft.files, base_url);
        draft.offer(files::HEADERS, &headers);
        if let Some(base_url) = base_url {
            draft.offer(files::SITEMAP, &hosting::sitemap(&index, base_url));
            draft.offer(files::ROBOTS, &hosting::robots(base_url));
        }
        Ok(draft)
    }

    fn add(&mut self, document: Document) {
        self.files.insert(document.path.clone(), document.file());
        self.documents.push(document);
    }

    fn add_copies(&mut self, index: &Index) {
        for (path, source) in &index.content.copies {
            if files::is_html(path) {
                self.add(Document::copied(path, source));
            } else {
                let file = File::new(Role::Other, Arc::clone(&source.bytes), vec![]);
                self.files.insert(path.clone(), file);
            }
        }
    }

    /// Adds a generated file, unless content/ has one of that name.
    fn offer(&mut self, path: &str, text: &str) {
        let file = File::new(Role::Other, text.as_bytes(), vec![]);
        self.files.entry(path.to_owned()).or_insert(file);
    }

    /// Such as the program of a dropped page, or a stylesheet that was only ever inlined.
    fn remove_unused_assets(&mut self) {
        let others = self.files.par_iter().filter(|(_, file)| file.role != Role::Asset);
        let texts = others.filter_map(|(_, file)| str::from_utf8(&file.bytes).ok());
        let mentioned: HashSet<_> = texts.flat_map_iter(assets::mentioned_in).collect();
        let used = files::with_all_they_load(mentioned.iter().map(String::as_str), &self.files);
        let used: BTreeSet<_> = used.into_iter().map(str::to_owned).collect();
        self.files.retain(|path, file| file.role != Role::Asset || used.contains(path));
    }
}
