//! The whole site, built and checked in memory before any of it is written.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use crate::assets::{self, Assets};
use crate::content::{self, Content};
use crate::files::{self, File, Files, PageWeight, Role};
use crate::hosting;
use crate::html::{Outline, Usage};
use crate::links::{self, Checker, Document};
use crate::page::{self, Page};
use crate::render::{NotYetWeighed, Renderer};
use crate::settings::Settings;
use crate::sources::Sources;
use crate::url::{self, BaseUrl};

#[derive(Default)]
pub struct Site {
    pub(crate) files: Files,
    pub warnings: Vec<String>,
}

impl Site {
    pub fn build(source: &Path, base_url: Option<&BaseUrl>) -> Result<Self> {
        let sources = Sources::load(source)?;
        let settings = Settings::read(&sources)?;
        let (assets, content) = rayon::join(
            || Assets::make(&sources, &settings),
            || Content::read(&sources, &settings),
        );
        let (content, assets) = (content?, Arc::new(assets?));
        let renderer = Renderer::new(&sources, &content, &settings, &assets, base_url)?;

        let mut draft = Draft {
            content: &content,
            settings: &settings,
            base_url,
            files: assets.iter().map(|asset| (asset.path.clone(), asset.file())).collect(),
            documents: Vec::new(),
        };
        draft.add_copies();
        draft.offer(hosting::SERVICE_WORKER, hosting::SERVICE_WORKER_SCRIPT);
        draft.offer(hosting::MANIFEST, &hosting::manifest(&settings, &assets)?);
        draft.add_pages(renderer)?;
        draft.remove_unused_assets();
        let policies = draft.documents.iter().filter_map(|it| it.outline.policy.as_deref());
        draft.offer(hosting::HEADERS, &hosting::headers(policies, &draft.files, base_url));
        if let Some(base_url) = base_url {
            draft.offer(hosting::SITEMAP, &hosting::sitemap(&content.pages, base_url));
            draft.offer(hosting::ROBOTS, &hosting::robots(base_url));
        }

        let checker = Checker::new(&draft.documents, &draft.files, &sources, base_url);
        let mut warnings = checker.require_working_links()?;
        warnings.extend(checker.blocked_by_policy(&assets.borrowed));
        Ok(Self { files: draft.files, warnings })
    }
}

struct Draft<'a> {
    content: &'a Content<'a>,
    settings: &'a Settings,
    base_url: Option<&'a BaseUrl>,
    files: Files,
    documents: Vec<Document<'a>>,
}

impl<'a> Draft<'a> {
    fn add_copies(&mut self) {
        for &(path, source) in &self.content.files {
            let (path, bytes) = (path.to_owned(), Arc::clone(&source.bytes));
            if files::is_html(&path) {
                let document = Document { path, source, outline: Outline::of(&bytes) };
                self.files.insert(document.path.clone(), page_file(bytes, &document));
                self.documents.push(document);
            } else {
                self.files.insert(path, File::new(Role::Other, bytes, vec![]));
            }
        }
    }

    /// Adds a generated file, unless content/ has one of that name.
    fn offer(&mut self, path: &str, text: &str) {
        let file = File::new(Role::Other, text.as_bytes(), vec![]);
        self.files.entry(path.to_owned()).or_insert(file);
    }

    /// A page that asks what other pages weigh waits for a second round.
    fn add_pages(&mut self, mut renderer: Renderer) -> Result<()> {
        let pages: Vec<_> = self.content.pages.iter().collect();
        let waiting = self.render_round(&renderer, &pages)?;
        if !waiting.is_empty() {
            renderer.reveal_weights(self.weights(&renderer));
            self.render_round(&renderer, &waiting)?;
        }
        Ok(())
    }

    /// Returns the pages that could not be rendered yet.
    fn render_round(
        &mut self,
        renderer: &Renderer,
        pages: &[&'a Page<'a>],
    ) -> Result<Vec<&'a Page<'a>>> {
        let results: Vec<_> = pages.par_iter().map(|page| self.render(renderer, page)).collect();
        let mut waiting = Vec::new();
        for (&page, result) in pages.iter().zip(results) {
            match result {
                Ok((document, file)) => {
                    self.files.insert(document.path.clone(), file);
                    self.documents.push(document);
                }
                Err(error) if error.is::<NotYetWeighed>() => waiting.push(page),
                Err(error) => return Err(error),
            }
        }
        Ok(waiting)
    }

    fn render(&self, renderer: &Renderer, page: &Page<'a>) -> Result<(Document<'a>, File)> {
        let path = page.path();
        let mut html = renderer.render(page)?;
        let mut outline = Outline::of(html.as_bytes());
        let index_links = self.settings.index_links;
        if let Some(rewritten) =
            links::rewrite(&html, &outline, &path, self.content, self.base_url, index_links)
        {
            outline = Outline::of(rewritten.as_bytes());
            html = rewritten;
        }
        let document = Document { path, source: page.source, outline };
        let file = page_file(html.into_bytes().into(), &document);
        Ok((document, file))
    }

    /// By page name. Dropped pages are weighed too, since the prose that quotes them remains.
    fn weights(&mut self, renderer: &Renderer) -> BTreeMap<String, PageWeight> {
        let rendered =
            self.content.pages.par_iter().filter(|it| self.files.contains_key(&it.path()));
        let mut weights: BTreeMap<_, _> = rendered
            .map(|it| (it.name.to_owned(), PageWeight::of(&it.path(), &self.files)))
            .collect();
        for &(name, source) in &self.content.dropped {
            let page = content::read_page(name, source, self.settings);
            if let Ok((_, file)) = page.and_then(|page| self.render(renderer, &page)) {
                let scratch_path = format!("/{}", page::path_of(name));
                self.files.insert(scratch_path.clone(), file);
                weights.insert(name.to_owned(), PageWeight::of(&scratch_path, &self.files));
                self.files.remove(&scratch_path);
            }
        }
        weights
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

fn page_file(html: Arc<[u8]>, document: &Document) -> File {
    let links = document.outline.links.iter();
    let loaded = links.filter(|link| link.usage == Usage::Loaded && !url::is_external(&link.url));
    let paths = loaded.filter_map(|link| url::resolve(&document.path, url::split(&link.url).0));
    File::new(Role::Page, html, paths.collect())
}
