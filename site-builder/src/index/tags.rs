//! Tags, and the addresses of their pages.

use std::collections::BTreeMap;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use crate::files;
use crate::parse::Page;

pub const PATH: &str = "tags/index.html";

/// In letters, which may each take four of the 255 bytes that disks allow a name.
const LONGEST: usize = 60;

/// Spellings that differ only in letter case or spacing share a page. `C`, `C++` and `C#` do not.
pub fn path_of(tag: &str) -> String {
    let lower = tag.trim_start_matches('#').nfc().collect::<String>().to_lowercase();
    let spelled = lower.replace('+', " plus ").replace('#', " sharp ");
    let parts = spelled.split(|c: char| c.is_whitespace() || c.is_ascii() && !c.is_alphanumeric());
    let slug = parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-");
    let is_fit = (1..=LONGEST).contains(&slug.chars().count());
    format!("tags/{}/index.html", if is_fit { slug } else { files::hash(lower.as_bytes()) })
}

/// By path, each with its first spelling and its pages, which keep their order.
pub fn of<'a>(
    pages: impl Iterator<Item = &'a Arc<Page>>,
) -> BTreeMap<String, (&'a str, Vec<Arc<Page>>)> {
    let mut paths = BTreeMap::new();
    let mut tags = BTreeMap::new();
    for page in pages {
        for tag in &page.front.tags {
            let path: &String = paths.entry(tag).or_insert_with(|| path_of(tag));
            let (_, tagged) = tags.entry(path.clone()).or_insert((tag.as_str(), Vec::new()));
            if !tagged.last().is_some_and(|last| Arc::ptr_eq(last, page)) {
                tagged.push(Arc::clone(page));
            }
        }
    }
    tags
}
