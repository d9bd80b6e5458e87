//! Index: where each page and file goes, which pages are listed, and where links between them lead.

use std::collections::HashMap;

use anyhow::Result;

use crate::load::{self, Source};
use crate::parse::page::{self, NOT_FOUND};
use crate::parse::{Content, Page};
use crate::{files, problem, url};

pub struct Index {
    pub content: Content,
    /// For each name under content/, where it is written.
    destinations: HashMap<String, String>,
    /// The navigation, as places in the list of pages.
    navigation: Vec<usize>,
}

impl Index {
    pub fn of(content: Content) -> Result<Self> {
        let Content { pages, dropped, copies, .. } = &content;
        let names = pages.iter().map(|it| &it.name).chain(dropped.iter().map(|(name, _)| name));
        let destinations = (names.map(|name| (format!("{name}.md"), page::path_of(name))))
            .chain(copies.iter().map(|(path, _)| (path.clone(), path.clone())))
            .collect();
        let mut navigation: Vec<_> =
            (0..pages.len()).filter(|&place| pages[place].front.nav.is_some()).collect();
        navigation.sort_by_key(|&place| pages[place].front.nav);
        let index = Self { content, destinations, navigation };
        index.require_distinct_urls()?;
        Ok(index)
    }

    pub fn navigation(&self) -> impl Iterator<Item = &Page> {
        self.navigation.iter().map(|&place| &self.content.pages[place])
    }

    /// Those that a visitor can be sent to, which is all but the 404 page.
    pub fn public_pages(&self) -> impl Iterator<Item = &Page> {
        self.content.pages.iter().filter(|page| page.name != NOT_FOUND)
    }

    /// Dropped ones too.
    pub fn all_pages(&self) -> impl Iterator<Item = &Page> {
        self.content.pages.iter().chain(self.content.dropped.iter().flat_map(|(_, page)| page))
    }

    /// The URL for a Markdown link that names a file as an editor would, such as `photo.png` or
    /// `other.md`, or that starts at the site's root. Other links stay as they are written.
    pub fn relink(&self, page: &Page, root: &str, link: &str) -> Option<String> {
        let (target, rest) = url::split(link);
        if target.is_empty() || url::is_external(link) {
            return None;
        }
        let name = load::canonical_name(&url::resolve(&page.name, target)?);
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
        let Content { pages, dropped, copies, .. } = &self.content;
        dropped.iter().any(|(name, _)| page::path_of(name) == path)
            && !copies.iter().any(|(file, _)| *file == path)
            && !pages.iter().any(|page| page.path() == path)
    }

    /// Letter case is ignored, as it is by the disks of many hosts and authors.
    fn require_distinct_urls(&self) -> Result<()> {
        let of_pages = self.content.pages.iter().map(|page| (page.path(), &page.source));
        let of_files = self.content.copies.iter().map(|(path, source)| (path.clone(), source));
        let claims: Vec<_> = of_pages.chain(of_files).collect();
        let mut claimed = HashMap::new();
        for (path, source) in &claims {
            if let Some(other) = claimed.insert(path.to_lowercase(), *source) {
                return Err(clash(source, other, path));
            }
        }
        for (path, source) in &claims {
            for (end, _) in path.match_indices('/') {
                if files::GENERATED.contains(&&path[..end]) {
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

fn clash(one: &Source, other: &Source, path: &str) -> anyhow::Error {
    let cause = format!("it and {} both claim the URL /{}", other.label, url::of(path));
    let remedy = "rename one of them, or list a built-in page under `drop` in content/site.toml";
    problem::at_line(&one.label, 1, cause, remedy)
}
