//! The content folder: which files are pages, which are copied, and where links between them lead.

use std::collections::HashMap;

use anyhow::Result;
use rayon::prelude::*;

use crate::page::Page;
use crate::settings::Settings;
use crate::sources::{self, Source, Sources};
use crate::url;

pub struct Content<'a> {
    pub pages: Vec<Page>,
    /// The files to copy as they are, by their paths.
    pub files: Vec<(&'a str, &'a Source)>,
    /// For each name under content/, where it is written.
    destinations: HashMap<String, String>,
}

impl<'a> Content<'a> {
    pub fn read(sources: &'a Sources, settings: &Settings) -> Result<Self> {
        let (mut markdown, mut files) = (Vec::new(), Vec::new());
        for (path, source) in sources.under("content/").filter(|(path, _)| *path != "site.toml") {
            match path.strip_suffix(".md") {
                Some(name) if settings.drop.iter().any(|dropped| dropped == name) => {}
                Some(name) => markdown.push((name, source)),
                None => files.push((path, source)),
            }
        }
        // Collected whole before looking for errors, so that the same one is always reported.
        let pages: Vec<_> = markdown.par_iter().map(|(name, it)| Page::parse(name, it)).collect();
        let pages = pages.into_iter().collect::<Result<Vec<_>>>()?;

        let of_pages = pages.iter().map(|page| (format!("{}.md", page.name), page.path()));
        let of_files = files.iter().map(|(path, _)| (path.to_string(), path.to_string()));
        let destinations = of_pages.chain(of_files).collect();
        Ok(Self { pages, files, destinations })
    }

    /// The URL for a Markdown link that names a file as an editor would, such as `photo.png` or
    /// `other.md`, or that starts at the site's root. Other links stay as they are written.
    pub fn relink(&self, page: &Page, root: &str, link: &str) -> Option<String> {
        let (target, rest) = url::split(link);
        if target.is_empty() || url::is_external(link) {
            return None;
        }
        let name = sources::canonical_name(&url::resolve(&page.name, target)?);
        let path = self.destinations.get(&name).or(link.starts_with('/').then_some(&name))?;
        Some(url::join(root, &url::of(path)) + rest)
    }
}
