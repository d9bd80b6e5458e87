//! Between the paths of a site's files and the URLs that lead to them.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

/// Leaves nothing that HTML, XML or CSS would need escaped.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

/// The URL of a file from the site's root: `disc/index.html` gives `disc/`.
pub fn of(path: &str) -> String {
    let folder = path.strip_suffix("index.html").filter(|folder| is_folder(folder));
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

/// The file that a host sends for a resolved path.
pub fn file_for(path: &str) -> String {
    if is_folder(path) { format!("{path}index.html") } else { path.to_owned() }
}

pub fn is_folder(path: &str) -> bool {
    path.is_empty() || path.ends_with('/')
}

/// Where a site is published. It ends in a slash, and needs no escaping in HTML or XML.
#[derive(Clone)]
pub struct BaseUrl {
    url: String,
    path_start: usize,
}

impl BaseUrl {
    pub fn as_str(&self) -> &str {
        &self.url
    }

    pub fn path(&self) -> &str {
        &self.url[self.path_start..]
    }
}

impl FromStr for BaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXAMPLE: &str = "give the site's whole address, such as https://example.org/games/";
        let (scheme, rest) = text.trim().split_once("://").ok_or(EXAMPLE)?;
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let scheme = scheme.to_lowercase();
        let in_host = |c: char| c.is_alphanumeric() || "-._:[]".contains(c);
        if !["http", "https"].contains(&&*scheme) || host.is_empty() || !host.chars().all(in_host) {
            return Err(EXAMPLE);
        }
        if path.contains(['?', '#']) {
            return Err("leave out the query and the fragment");
        }
        let origin = format!("{scheme}://{host}");
        let path = of(&decode(path));
        let slash = if is_folder(&path) { "" } else { "/" };
        Ok(Self { url: format!("{origin}/{path}{slash}"), path_start: origin.len() })
    }
}

impl fmt::Display for BaseUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.url)
    }
}
