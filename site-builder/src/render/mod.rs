//! Render: every file of the site, in memory. Assets come first, since pages name them by their
//! bytes, and last come the files that tell hosts about the rest.

mod about;
mod article;
mod assets;
mod contents;
mod document;
mod errors;
mod game;
mod globals;
mod highlight;
mod hosting;
mod limits;
mod making;
mod markdown;
mod memory;
mod names;
mod numbers;
mod pages;
mod pictures;
mod programs;
mod rewrite;
mod rooms;
mod signposts;
mod styles;
mod templates;
mod weights;

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

pub use self::assets::Assets;
pub use self::document::Document;
pub use self::memory::Memory;
use self::memory::Rendered;
use self::pages::Renderer;
pub use self::programs::asset_name;
pub use self::rooms::RoomMarkup;
use self::signposts::Signposts;
use crate::files::{self, Body, File, Files, Role};
use crate::index::Index;
use crate::load::Sources;
use crate::url::BaseUrl;

/// In bytes. A larger copied file is not searched for the names of assets.
const MOST_SEARCHED: u64 = 8 << 20;

/// A whole site that has yet to be checked.
pub struct Draft {
    pub files: Files,
    pub documents: Vec<Arc<Document>>,
    pub rooms: Vec<RoomMarkup>,
    pub assets: Arc<Assets>,
    pub index: Arc<Index>,
    /// Why some pages could not be rendered.
    pub errors: Vec<String>,
}

impl Draft {
    pub fn render(
        sources: &Arc<Sources>,
        index: Index,
        base_url: Option<&BaseUrl>,
        memory: &mut Memory,
    ) -> Result<Self> {
        let index = Arc::new(index);
        let settings = &index.content.settings;
        let assets = match &memory.assets {
            Some(assets) => Arc::clone(assets),
            None => Arc::clone(memory.assets.insert(making::assets(sources, settings)?.into())),
        };
        let (files, documents, rooms, errors) = Default::default();
        let mut draft = Self { files, documents, rooms, assets, index: Arc::clone(&index), errors };
        draft.add_copies(&index);
        draft.offer(files::SERVICE_WORKER, hosting::SERVICE_WORKER_SCRIPT);
        draft.offer(files::MANIFEST, &hosting::manifest(settings, &draft.assets)?);
        let mut mentioned = draft.mentioned_assets();

        let mut renderer = Renderer::new(sources, &index, &draft.assets, &memory.rooms, base_url)?;
        let scales = weights::register(&mut renderer, draft.files.clone());
        memory.prepare_for(&renderer);
        let pages = index.layout.pages.par_iter().map(|it| memory.page(it, &renderer, &scales));
        let pages = draft.add_pages(pages.collect());
        draft.add_signposts(&pages, &renderer, base_url);
        let in_pages: HashSet<_> = pages.iter().flatten().flat_map(|it| &it.mentions).collect();
        mentioned.extend(in_pages.into_iter().cloned());
        memory.keep(pages.into_iter().flatten());

        draft.add_assets(&mentioned, renderer.rooms.all());
        let policies = draft.documents.iter().filter_map(|it| it.outline.policy.as_deref());
        let headers = hosting::headers(&settings.policy, policies, &draft.files, base_url);
        draft.offer(files::HEADERS, &headers);
        if let Some(base_url) = base_url {
            draft.offer(files::SITEMAP, &hosting::sitemap(&index, base_url));
            draft.offer(files::ROBOTS, &hosting::robots(base_url));
        }
        Ok(draft)
    }

    fn add_copies(&mut self, index: &Index) {
        for (path, source) in &index.content.copies {
            let mut file = File::new(Role::Other, Arc::clone(&source.bytes), vec![]);
            if files::is_html(path) {
                let document = Document::copied(path, source);
                file = document.file();
                self.documents.push(document.into());
            }
            self.files.insert(path.clone(), file);
        }
        let stored = index.content.stored.iter();
        self.files.extend(stored.map(|(path, file)| (path.clone(), File::stored(file))));
    }

    /// A page that failed still has a file, so that links to it are not reported too.
    fn add_pages(&mut self, results: Vec<Result<Arc<Rendered>>>) -> Vec<Option<Arc<Rendered>>> {
        for (placed, result) in self.index.layout.pages.iter().zip(&results) {
            let file = match result {
                Ok(page) => {
                    self.documents.push(Arc::clone(&page.document));
                    page.file.clone()
                }
                Err(error) => {
                    self.errors.push(format!("{error:#}"));
                    File::new(Role::Page, [], vec![])
                }
            };
            self.files.insert(placed.page.path(), file);
        }
        results.into_iter().map(Result::ok).collect()
    }

    fn add_signposts(
        &mut self,
        pages: &[Option<Arc<Rendered>>],
        renderer: &Renderer,
        base_url: Option<&BaseUrl>,
    ) {
        let (index, layout) = (&*self.index, &self.index.layout);
        let signposts = Signposts { index, base_url };
        let post = |&at: &usize| {
            let placed = &layout.pages[at];
            let body = || signposts.for_feed(&renderer.body_alone(placed));
            Some((&*placed.page, pages[at].as_ref()?.for_feed.get_or_init(body).as_str()))
        };
        let feeds = layout.feeds.iter().map(|feed| {
            (
                &feed.path,
                signposts.feed(feed, &feed.posts.iter().filter_map(post).collect::<Vec<_>>()),
            )
        });
        let redirects =
            layout.aliases.iter().map(|(path, page)| (path, signposts.redirect(path, page)));
        for (path, text) in feeds.chain(redirects) {
            self.files.insert(path.clone(), File::new(Role::Signpost, text.into_bytes(), vec![]));
        }
    }

    /// Adds a generated file, unless the site has one of that name.
    fn offer(&mut self, path: &str, text: &str) {
        let file = File::new(Role::Other, text.as_bytes(), vec![]);
        self.files.entry(path.to_owned()).or_insert(file);
    }

    /// The paths of the assets that the files so far name.
    fn mentioned_assets(&self) -> HashSet<String> {
        let search = |(path, file): (&String, &File)| {
            let mentions =
                |bytes: &[u8]| assets::mentioned_in(&String::from_utf8_lossy(bytes)).collect();
            match &file.body {
                Body::Made(bytes) => mentions(bytes),
                Body::Stored(it) if it.size <= MOST_SEARCHED && files::compresses(path) => {
                    fs::read(&it.path).map(|bytes| mentions(&bytes)).unwrap_or_default()
                }
                Body::Stored(_) => Vec::new(),
            }
        };
        self.files.par_iter().flat_map_iter(search).collect()
    }

    /// Not the program of a dropped page, say, or a stylesheet that was only ever inlined.
    fn add_assets(&mut self, mentioned: &HashSet<String>, rooms: Vec<RoomMarkup>) {
        self.assets.add_to(&mut self.files);
        self.rooms = rooms.into_iter().filter(|it| mentioned.contains(&it.asset.path)).collect();
        self.files
            .extend(self.rooms.iter().map(|it| (it.asset.path.clone(), it.asset.file.clone())));
        let used = files::with_all_they_load(mentioned.iter().map(String::as_str), &self.files);
        let used: BTreeSet<_> = used.into_iter().map(str::to_owned).collect();
        self.files.retain(|path, file| file.role != Role::Asset || used.contains(path));
    }
}
