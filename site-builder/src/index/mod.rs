//! Index: where each page and file goes, which pages are listed, and where links between them lead.

mod claims;
mod folders;
mod layout;
pub mod tags;
mod ties;

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use anyhow::Result;

use self::claims::Claims;
pub use self::layout::Feed;
use self::layout::Layout;
pub use self::ties::{Link, Listing, Placed, Post};
use crate::parse::page::NOT_FOUND;
use crate::parse::{Content, Page, address};
use crate::{load, url};

pub struct Index {
    pub content: Content,
    pub layout: Layout,
    /// For each name under content/ or static/, where it is written.
    destinations: HashMap<String, String>,
    /// The paths of the pages that were left out, with nothing in their place.
    vacant: HashSet<String>,
    /// The paths of every page, if links are to name them in full.
    spelled_out: HashSet<String>,
}

impl Index {
    pub fn of(content: Content) -> Result<Self> {
        let layout = Layout::of(&content, Claims::of(&content)?);
        let Content { pages, dropped, copies, stored, settings, .. } = &content;
        let left_out = dropped.iter().map(|(name, page)| {
            (name, page.as_ref().map_or_else(|| address::path_of(name), |it| it.path()))
        });
        let files = || copies.iter().map(|it| &it.0).chain(stored.iter().map(|it| &it.0));
        let named = left_out.clone().chain(pages.iter().map(|it| (&it.name, it.path())));
        let destinations = (files().map(|path| (path.clone(), path.clone())))
            .chain(named.map(|(name, path)| (format!("{name}.md"), path)))
            .collect();

        let paths = || {
            let aliases = layout.aliases.iter().map(|it| &it.0);
            layout.pages.iter().map(|it| &it.page.path).chain(aliases).chain(files())
        };
        let mut vacant: HashSet<_> = left_out.map(|(_, path)| path).collect();
        for path in paths() {
            vacant.remove(path);
        }
        let spelled_out = paths().take_while(|_| settings.index_links).cloned().collect();
        Ok(Self { content, layout, destinations, vacant, spelled_out })
    }

    /// Those of the site's own that a visitor can be sent to, which is all but the 404 page.
    pub fn public_pages(&self) -> impl Iterator<Item = &Arc<Page>> {
        self.content.pages.iter().filter(|page| page.name != NOT_FOUND)
    }

    /// Dropped ones too.
    pub fn all_pages(&self) -> impl Iterator<Item = &Arc<Page>> {
        self.content.pages.iter().chain(self.content.dropped.iter().flat_map(|(_, page)| page))
    }

    /// The URL for a Markdown link that names a file as an editor would, such as `photo.png` or
    /// `other.md`, or that starts at the site's root. Other links stay as they are written.
    pub fn relink(&self, page: &Page, root: &str, link: &str) -> Option<String> {
        let (target, rest) = url::split(link);
        if target.is_empty() || url::is_external(link) {
            return None;
        }
        let name = url::resolve(&page.name, target)?;
        let canonical = load::canonical_name(&name);
        let known = self.destinations.get(&canonical).or_else(|| self.destinations.get(&name));
        let path = known.or(link.starts_with('/').then_some(&canonical))?;
        Some(url::join(root, &url::of(path)) + rest)
    }

    /// Puts back the slash that a link to a page's folder left out, where a setting needs it.
    pub fn with_final_slash(&self, path: String) -> String {
        if url::is_folder(&path) {
            return path;
        }
        let page = format!("{path}/index.html");
        if self.vacant.contains(&page) || self.spelled_out.contains(&page) {
            path + "/"
        } else {
            path
        }
    }

    /// Whether this path is that of a page that was left out, with nothing in its place.
    pub fn is_dropped(&self, path: &str) -> bool {
        self.vacant.contains(path)
    }

    /// Whether [`Self::relink`] is sure to give what it did with `other`.
    pub fn relinks_as(&self, other: &Self) -> bool {
        self.destinations == other.destinations
    }

    /// Whether the navigation, and the links that settings change, come out as with `other`.
    pub fn leads_the_same_ways_as(&self, other: &Self) -> bool {
        (&self.vacant, &self.spelled_out) == (&other.vacant, &other.spelled_out)
            && self.layout.navigation == other.layout.navigation
            && self.layout.short_navigation == other.layout.short_navigation
    }
}
