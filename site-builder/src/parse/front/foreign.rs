//! What the owner is told of front matter that the builder makes nothing of.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::{OURS, line_of};
use crate::parse::Page;
use crate::problem::{self, BEFORE_REMEDY};

/// Keys, in the one warning that covers them all.
const MOST_NAMED: usize = 12;

/// One for each key that is nearly ours, and one for all the rest.
pub fn warnings(pages: &[Arc<Page>]) -> Vec<String> {
    let mut users: BTreeMap<&str, Vec<&Page>> = BTreeMap::new();
    for page in pages {
        page.front.unused.iter().for_each(|key| users.entry(key).or_default().push(page));
    }
    let (mut warnings, mut others) = (Vec::new(), Vec::new());
    for (key, pages) in users {
        let plural = || OURS.into_iter().find(|ours| ours.strip_suffix("es") == Some(key));
        match problem::closest(key, OURS).or_else(plural) {
            Some(ours) => warnings.push(near_miss(key, ours, &pages)),
            None => others.push((key, pages.len())),
        }
    }
    others.sort_by_key(|&(_, pages)| Reverse(pages));
    warnings.extend((!others.is_empty()).then(|| summary(&others)));
    warnings
}

fn near_miss(key: &str, ours: &str, pages: &[&Page]) -> String {
    let elsewhere = match pages.len() {
        1 => String::new(),
        count => format!(", here or in any of the {count} pages that have it"),
    };
    let cause = format!("the key `{key}` does nothing{elsewhere}");
    let (file, line) = (pages[0].file(), line_of(key, &pages[0].text));
    problem::at_line(file, line, cause, format_args!("did you mean `{ours}`?")).to_string()
}

fn summary(keys: &[(&str, usize)]) -> String {
    let named = keys.iter().take(MOST_NAMED).map(|(key, pages)| match pages {
        1 => format!("`{key}` (1 page)"),
        _ => format!("`{key}` ({pages} pages)"),
    });
    let rest = (keys.len() > MOST_NAMED).then(|| format!("and {} more", keys.len() - MOST_NAMED));
    format!(
        "the builder does not use these keys of front matter: {}{BEFORE_REMEDY}\
         templates have them in `page.extra`; under a key `extra` they get no warning",
        named.chain(rest).collect::<Vec<_>>().join(", ")
    )
}
