//! Which pages are posts, and which folders list them.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::Arc;

use crate::parse::Page;
use crate::parse::address::{self, DRAFTS};
use crate::parse::page::NOT_FOUND;

/// The folder that is one of posts by its name alone. It also lists those that are in no folder.
const POSTS: &str = "posts";

/// Pages are known by their places in the site's list of them.
#[derive(Default)]
pub struct Folder {
    pub introduction: Option<usize>,
    /// Those of the folders inside it too.
    pub posts: Vec<usize>,
    /// Those that no folder inside it lists.
    pub nearest: Vec<usize>,
}

pub fn of_posts(pages: &[Arc<Page>]) -> BTreeMap<String, Folder> {
    let names: Vec<String> = pages.iter().map(|page| plain_name(&page.name)).collect();
    let places =
        || (0..pages.len()).filter(|&at| ![NOT_FOUND, "index"].contains(&&*pages[at].name));
    let is_section = |at: usize| pages[at].name.rsplit('/').next() == Some("_index");
    let is_dated = |at: usize| {
        let Page { name, front, .. } = &*pages[at];
        // Hugo's authors date such pages as About too.
        let is_in_navigation = front.nav.is_some() && !names[at].contains('/');
        (front.date.is_some() || address::is_among_drafts(name)) && !is_in_navigation
    };
    let above_dated: HashSet<&str> =
        places().filter(|&at| is_dated(at)).flat_map(|at| folders_above(&names[at])).collect();
    let is_post = |at: usize| is_dated(at) && !is_section(at) && !above_dated.contains(&*names[at]);
    let introductions: HashMap<&str, usize> =
        places().filter(|&at| !is_post(at)).map(|at| (&*names[at], at)).collect();
    let home = |at: usize| {
        let introduced = folders_above(&names[at]).find(|it| introductions.contains_key(it));
        introduced.or_else(|| folders_above(&names[at]).last()).unwrap_or(POSTS)
    };

    let mut listed: HashSet<&str> = places().filter(|&at| is_post(at)).map(home).collect();
    for at in places().filter(|&at| !pages[at].front.is_of_first_release) {
        listed.extend(is_section(at).then_some(&*names[at]));
        listed.extend(folders_above(&names[at]).find(|&it| it == POSTS));
    }
    let mut folders: BTreeMap<&str, Folder> = BTreeMap::new();
    for at in places().filter(|&at| is_post(at) || !listed.contains(&*names[at])) {
        let loose = (is_post(at) && !names[at].contains('/')).then_some(POSTS);
        let lists = folders_above(&names[at]).chain(loose).filter(|it| listed.contains(it));
        for (distance, name) in lists.enumerate() {
            let folder = folders.entry(name).or_default();
            folder.introduction = introductions.get(name).copied();
            folder.posts.push(at);
            folder.nearest.extend((distance == 0).then_some(at));
        }
    }
    folders.into_iter().map(|(name, folder)| (name.to_owned(), folder)).collect()
}

/// A folder's own page has the folder's name, and a draft the name that it will have.
fn plain_name(name: &str) -> String {
    let name = name.strip_suffix("/index").or(name.strip_suffix("/_index")).unwrap_or(name);
    let parts = name.split('/').filter(|&part| part != DRAFTS);
    parts.map(|part| if part == "_posts" { POSTS } else { part }).collect::<Vec<_>>().join("/")
}

/// The nearest first.
fn folders_above(name: &str) -> impl Iterator<Item = &str> {
    name.rmatch_indices('/').map(|(end, _)| &name[..end])
}
