//! The content folder: which files are pages, which are copied, and where links between them lead.

use std::collections::HashMap;

use anyhow::Result;
use rayon::prelude::*;

use crate::page::{self, FrontMatter, NOT_FOUND, Page};
use crate::settings::Settings;
use crate::sources::{self, Source, Sources};
use crate::{hosting, problem, url, words};

pub struct Content<'a> {
    pub pages: Vec<Page<'a>>,
    /// The pages that the settings leave out, by name.
    pub dropped: Vec<(&'a str, &'a Source)>,
    /// The files to copy as they are, by path.
    pub files: Vec<(&'a str, &'a Source)>,
    /// For each name under content/, where it is written.
    destinations: HashMap<&'a str, String>,
}

impl<'a> Content<'a> {
    pub fn read(sources: &'a Sources, settings: &Settings) -> Result<Self> {
        let (mut markdown, mut files) = (Vec::new(), Vec::new());
        let mut destinations = HashMap::new();
        for (path, source) in sources.under("content/").filter(|(path, _)| *path != "site.toml") {
            match path.strip_suffix(".md") {
                Some(name) => markdown.push((name, source)),
                None => files.push((path, source)),
            }
            destinations.insert(path, path.strip_suffix(".md").map_or(path.into(), page::path_of));
        }
        settings.require_dropped_among(markdown.iter().map(|(name, _)| *name), sources)?;
        let (dropped, kept): (_, Vec<_>) =
            markdown.into_iter().partition(|(name, _)| settings.drops(name));

        // Collected whole before looking for errors, so that the same one is always reported.
        let pages: Vec<_> =
            kept.par_iter().map(|(name, source)| read_page(name, source, settings)).collect();
        let pages = pages.into_iter().collect::<Result<_>>()?;
        let content = Self { pages, dropped, files, destinations };
        content.require_distinct_urls()?;
        Ok(content)
    }

    /// The URL for a Markdown link that names a file as an editor would, such as `photo.png` or
    /// `other.md`, or that starts at the site's root. Other links stay as they are written.
    pub fn relink(&self, page: &Page, root: &str, link: &str) -> Option<String> {
        let (target, rest) = url::split(link);
        if target.is_empty() || url::is_external(link) {
            return None;
        }
        let name = sources::canonical_name(&url::resolve(page.name, target)?);
        let path =
            self.destinations.get(name.as_str()).or(link.starts_with('/').then_some(&name))?;
        Some(url::join(root, &url::of(path)) + rest)
    }

    /// Puts back the slash that a link to a page's folder left out.
    pub fn with_final_slash(&self, path: String) -> String {
        let holds_page =
            |ending| self.destinations.contains_key(format!("{path}{ending}").as_str());
        if [".md", "/index.md", "/index.html"].into_iter().any(holds_page) && path != NOT_FOUND {
            path + "/"
        } else {
            path
        }
    }

    /// Whether this path is that of a page that was left out, with nothing in its place.
    pub fn is_dropped(&self, path: &str) -> bool {
        self.dropped.iter().any(|(name, _)| page::path_of(name) == path)
            && !self.files.iter().any(|(file, _)| *file == path)
            && !self.pages.iter().any(|page| page.path() == path)
    }

    /// Letter case is ignored, as it is by the disks of many hosts and authors.
    fn require_distinct_urls(&self) -> Result<()> {
        let of_pages = self.pages.iter().map(|page| (page.path(), page.source));
        let of_files = self.files.iter().map(|&(path, source)| (path.to_owned(), source));
        let claims: Vec<_> = of_pages.chain(of_files).collect();
        let mut claimed = HashMap::new();
        for (path, source) in &claims {
            if let Some(other) = claimed.insert(path.to_lowercase(), *source) {
                return Err(clash(source, other, path));
            }
        }
        for (path, source) in &claims {
            for (end, _) in path.match_indices('/') {
                if hosting::FILES.contains(&&path[..end]) {
                    let cause = format!("it claims the URL /{}, as the builder does", &path[..end]);
                    return Err(problem::at_line(&source.label, 1, cause, "rename it"));
                }
                if let Some(file) = claimed.get(&path[..end].to_lowercase()) {
                    return Err(clash(source, file, &path[..end]));
                }
            }
        }
        Ok(())
    }
}

/// A page that overrides a built-in one keeps the `[words]` that it does not mention, so that it
/// still builds when a newer template wants more of them. The home page follows the site's title
/// until it is given one of its own.
pub fn read_page<'a>(name: &'a str, source: &'a Source, settings: &Settings) -> Result<Page<'a>> {
    let mut page = Page::parse(name, source)?;
    if let Some(original) = Sources::built_in().get(&format!("content/{name}.md")) {
        let FrontMatter { title, mut words, .. } = Page::parse(name, original)?.front;
        if name == "index" && page.front.title == title {
            page.front.title.clone_from(&settings.title);
        }
        words::overlay(&mut words, page.front.words);
        page.front.words = words;
    }
    Ok(page)
}

fn clash(one: &Source, other: &Source, path: &str) -> anyhow::Error {
    let cause = format!("it and {} both claim the URL /{}", other.label, url::of(path));
    let remedy = "rename one of them, or list a built-in page under `drop` in content/site.toml";
    problem::at_line(&one.label, 1, cause, remedy)
}
