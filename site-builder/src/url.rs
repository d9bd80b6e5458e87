//! Between the paths of a site's files and the URLs that lead to them.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Leaves nothing that HTML, XML or CSS would need escaped.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

/// The URL of a file from the site's root: `disc/index.html` gives `disc/`.
pub fn of(path: &str) -> String {
    let folder = path.strip_suffix("index.html").filter(|f| f.is_empty() || f.ends_with('/'));
    utf8_percent_encode(folder.unwrap_or(path), ESCAPED).to_string()
}

/// The way from a file to the site's root, ending in a slash.
pub fn root_from(path: &str) -> String {
    match path.matches('/').count() {
        0 => "./".to_owned(),
        depth => "../".repeat(depth),
    }
}

/// A URL from the site's root, as seen from a page whose way there is `root`.
pub fn join(root: &str, url: &str) -> String {
    if root == "./" && !url.is_empty() { url.to_owned() } else { format!("{root}{url}") }
}

/// Whether a link names a scheme or a host, and so is not ours to follow.
pub fn is_external(link: &str) -> bool {
    let before_path = link.split(['/', '?', '#']).next().unwrap_or_default();
    link.starts_with("//") || before_path.contains(':')
}

/// Splits a link before its query or fragment.
pub fn split(link: &str) -> (&str, &str) {
    link.split_at(link.find(['?', '#']).unwrap_or(link.len()))
}

pub fn decode(url: &str) -> String {
    percent_decode_str(url).decode_utf8_lossy().into_owned()
}

/// The path that `link`, with no query or fragment, names when it stands in the file `from`.
/// A folder keeps its final slash. There is none if the link climbs out of the site.
pub fn resolve(from: &str, link: &str) -> Option<String> {
    if link.is_empty() {
        return Some(from.to_owned());
    }
    let link = decode(link);
    let mut parts: Vec<&str> =
        if link.starts_with('/') { vec![] } else { from.split('/').collect() };
    parts.pop();
    for part in link.split('/') {
        match part {
            "" | "." => {}
            ".." => drop(parts.pop()?),
            name => parts.push(name),
        }
    }
    if matches!(link.rsplit('/').next(), Some("" | "." | "..")) {
        parts.push("");
    }
    Some(parts.join("/"))
}
