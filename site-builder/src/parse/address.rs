//! Where a page is written, by its name and its `slug`.

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;

use super::front::FrontMatter;
use super::page::NOT_FOUND;

/// A folder of this name, at any depth, holds drafts.
pub const DRAFTS: &str = "_drafts";

/// A cause and a remedy.
type Refusal = (String, &'static str);

/// From the site's root, for a page that says nothing of it.
pub fn path_of(name: &str) -> String {
    if [NOT_FOUND, "index"].contains(&name) || name.ends_with("/index") {
        format!("{name}.html")
    } else {
        format!("{name}/index.html")
    }
}

pub fn of(name: &str, front: &FrontMatter) -> Result<String, Refusal> {
    // GitHub Pages hides Jekyll's folder, whose name was never meant to be seen.
    let name = match name.strip_prefix("_posts/") {
        Some(rest) if !front.is_of_first_release => format!("posts/{rest}"),
        _ => name.to_owned(),
    };
    let own = name.strip_suffix("/_index").map_or_else(|| path_of(&name), path_of);
    match &front.slug {
        Some(slug) if ![NOT_FOUND, "index"].contains(&name.as_str()) => beside(&own, slug),
        _ => Ok(own),
    }
}

/// The file for an address that starts at the site's root, or else in the folder of the page at `path`.
pub fn beside(path: &str, address: &str) -> Result<String, Refusal> {
    let refuse = |cause| {
        Err((format!("`{address}` {cause}"), "write it like first-light, or /posts/first-light/"))
    };
    if crate::url::is_external(address) || address.contains(['?', '#', '\\']) {
        return refuse("is not a path within the site");
    }
    let from = path.strip_suffix("/index.html").unwrap_or(path);
    let Some(path) = crate::url::resolve(from, address.trim()) else {
        return refuse("leads out of the site");
    };
    let is_unfit = |part: &str| part.starts_with('.') || part.len() > 255;
    if path.split('/').any(is_unfit) || path.contains(|c: char| c.is_control() || c == '\\') {
        return refuse("cannot be the name of a published file");
    }
    let path: String = path.nfc().collect();
    let is_whole = crate::url::is_folder(&path) || crate::files::is_html(&path);
    Ok(if is_whole { crate::url::file_for(&path) } else { format!("{path}/index.html") })
}

pub fn is_among_drafts(name: &str) -> bool {
    name.rsplit('/').skip(1).any(|folder| folder == DRAFTS)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn an_address_is_refused_or_gives_a_page_inside_the_site(
            address in r"(\.\.|\.|/|%2e|%2F|%5C|%00|a|é| |\.html){0,9}",
        ) {
            if let Ok(path) = beside("posts/a/index.html", &address) {
                prop_assert!(path.ends_with(".html") && !path.contains(['\\', '\0']));
                prop_assert!(path.split('/').all(|part| !part.is_empty() && !part.starts_with('.')));
            }
        }
    }
}
