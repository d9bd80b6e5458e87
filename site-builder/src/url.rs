//! Between the paths of a site's files and the URLs that lead to them.

use std::fmt;
use std::str::FromStr;

use ::url::Url;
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

    /// What follows it in a link that starts with it.
    pub(crate) fn within<'a>(&self, link: &'a str) -> Option<&'a str> {
        link.strip_prefix(&self.url)
    }
}

impl FromStr for BaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXAMPLE: &str = "give the site's whole address, such as https://example.org/games/";
        let url = Url::parse(text.trim()).map_err(|_| EXAMPLE)?;
        let origin = url.origin().ascii_serialization();
        let is_plain = url.as_str().starts_with(&origin) && !origin.contains(['"', '\'', '&']);
        if !["http", "https"].contains(&url.scheme()) || !is_plain {
            return Err(EXAMPLE);
        }
        if url.query().or(url.fragment()).is_some() {
            return Err("leave out the query and the fragment");
        }
        let path = of(&decode(&url.path()[1..]));
        let slash = if is_folder(&path) { "" } else { "/" };
        Ok(Self { url: format!("{origin}/{path}{slash}"), path_start: origin.len() })
    }
}

impl fmt::Display for BaseUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.url)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn path() -> impl Strategy<Value = String> {
        r#"([a-z é#?%&"<:]{1,4}/){0,3}(index\.html|[a-z é#?%&"<:]{1,4}\.png)"#
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn a_link_from_any_file_to_any_other_leads_there(from in path(), to in path()) {
            let link = join(&root_from(&from), &of(&to));
            prop_assert!(!is_external(&link) && split(&link).1.is_empty());
            prop_assert_eq!(resolve(&from, &link).map(|path| file_for(&path)), Some(to));
        }

        #[test]
        fn no_link_resolves_to_outside_the_site(from in path(), link in r"(\.\.|\.|/|%2e|%2F|a){0,9}") {
            let path = resolve(&from, &link).unwrap_or_default();
            prop_assert!(!path.starts_with('/') && path.split('/').all(|part| part != ".."));
        }

        #[test]
        fn a_base_url_is_safe_in_markup_and_reads_back_the_same(text in "https?://[a-z.]{0,3}[ -~é]{0,9}") {
            if let Ok(base) = text.parse::<BaseUrl>() {
                prop_assert!(base.as_str().ends_with('/') && base.path().starts_with('/'));
                prop_assert!(!base.as_str().contains(['"', '\'', '<', '&', ' ']));
                prop_assert_eq!(base.as_str().parse::<BaseUrl>().unwrap().to_string(), base.as_str());
            }
        }

        #[test]
        fn any_plain_address_is_a_base_url_and_comes_back_the_same(
            origin in r"https?://[a-w]{1,6}(\.[a-w]{2,3})?(:8[0-9]{3})?",
            path in "(/([a-z0-9_~-]|%20|%C3%A9){1,5}){0,3}",
            slash in "/?",
        ) {
            let base: BaseUrl = format!("{origin}{path}{slash}").parse().unwrap();
            prop_assert_eq!(base.as_str(), format!("{origin}{path}/"));
            prop_assert_eq!(base.path(), format!("{path}/"));
        }
    }
}
