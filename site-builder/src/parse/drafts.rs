//! What is published only on request.

use std::collections::HashSet;
use std::sync::Arc;

use super::{Content, Page, address};

impl Content {
    /// Drafts go, with the files in `_drafts/` and in any folder that a draft has to itself.
    pub fn leave_out_drafts(&mut self) {
        let (drafts, pages): (Vec<_>, Vec<_>) = self.pages.drain(..).partition(|it| it.front.draft);
        self.pages = pages;
        let mut private: HashSet<&str> = drafts.iter().filter_map(own_folder).collect();
        for page in &self.pages {
            private.retain(|folder| !is_inside(&page.name, folder));
        }
        let is_public = |path: &str| {
            !address::is_among_drafts(path) && !private.iter().any(|it| is_inside(path, it))
        };
        self.copies.retain(|(path, _)| is_public(path));
        self.stored.retain(|(path, _)| is_public(path));
        self.dropped.extend(drafts.into_iter().map(|page| (page.name.clone(), Some(page))));
    }
}

fn own_folder(page: &Arc<Page>) -> Option<&str> {
    page.name.strip_suffix("/index")
}

fn is_inside(path: &str, folder: &str) -> bool {
    path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
}
