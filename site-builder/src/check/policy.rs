//! Warnings of what is in a page but will not work there, because of the security policy.

use std::collections::BTreeSet;

use ::url::Url;

use super::{MOST_REPORTED, origin};
use crate::files::HEADERS;
use crate::html::{Link, Usage};
use crate::load::Sources;
use crate::parse::policy::Policy;
use crate::problem;
use crate::render::{Document, Draft};
use crate::url::{self, BaseUrl};

pub fn blocked(draft: &Draft, sources: &Sources, base_url: Option<&BaseUrl>) -> Vec<String> {
    let policy = &draft.index.content.settings.policy;
    let (judge, ours) = (Judge { policy, sources, base_url }, policy.to_string());
    // A page with no policy of its own gets ours from the generated headers.
    let by_headers = draft.index.content.stored.iter().all(|(path, _)| path != HEADERS);
    let is_governed =
        |it: &&Document| it.outline.policy.as_ref().map_or(by_headers, |it| *it == ours);
    let governed: Vec<_> = draft.documents.iter().map(AsRef::as_ref).filter(is_governed).collect();

    let in_pages = governed.iter().flat_map(|it| judge.inline_code(it).chain(judge.loads(it)));
    let borrowed = draft.assets.borrowed.iter().filter(|_| !governed.is_empty());
    let in_stylesheets = borrowed.filter_map(|it| {
        let directive = if is_font(&it.url) { "font-src" } else { "img-src" };
        judge.load(|| it.place.clone(), &it.url, directive, "templates/assets/")
    });
    let warnings: BTreeSet<_> = in_stylesheets.chain(in_pages).take(MOST_REPORTED).collect();
    warnings.into_iter().collect()
}

struct Judge<'a> {
    policy: &'a Policy,
    sources: &'a Sources,
    base_url: Option<&'a BaseUrl>,
}

impl Judge<'_> {
    fn inline_code(&self, document: &Document) -> impl Iterator<Item = String> {
        let is_blocked = |code: &&String| {
            let directive = if code.contains("style") { "style-src" } else { "script-src" };
            !self.policy.allows_inline(directive)
        };
        document.outline.inline_code.iter().filter(is_blocked).map(move |code| {
            let cause = format!("the security policy blocks this inline `{code}`");
            let remedy = "move it to a stylesheet or a script file";
            let place = origin::of_markup(code, document, self.sources);
            problem::in_file(place, cause, remedy).to_string()
        })
    }

    fn loads(&self, document: &Document) -> impl Iterator<Item = String> {
        let loaded = document.outline.links.iter().filter(|link| link.usage == Usage::Loaded);
        loaded.filter(|link| url::is_external(&link.url)).filter_map(move |link| {
            let place = || origin::of_markup(&link.url, document, self.sources);
            self.load(place, &link.url, directive_for(link, &document.html), "content/")
        })
    }

    /// `folder` is where a copy of the file could go.
    fn load(
        &self,
        place: impl Fn() -> String,
        link: &str,
        directive: &str,
        folder: &str,
    ) -> Option<String> {
        let is_ours = self.base_url.is_some_and(|base| base.within(link).is_some());
        if !url::is_external(link) || link.starts_with("data:") || is_ours {
            return None;
        }
        let scheme = if link.starts_with("//") { "https:" } else { "" };
        let address = Url::parse(&format!("{scheme}{link}")).ok().filter(Url::has_host)?;
        if self.policy.sources(directive).iter().any(|source| allows(source, &address)) {
            return None;
        }
        let site = address.origin().ascii_serialization();
        let remedy = format!(
            "copy the file into {folder}, or add {directive} = [\"{site}\"] under [policy] \
             in content/site.toml"
        );
        let cause = format!("the security policy blocks `{link}`, on another site");
        Some(problem::in_file(place(), cause, remedy).to_string())
    }
}

/// By the element that the link is in.
fn directive_for(link: &Link, html: &[u8]) -> &'static str {
    let opening = html[..link.span.start].iter().rposition(|&byte| byte == b'<').unwrap_or(0);
    let tag = String::from_utf8_lossy(&html[opening..link.span.end]).to_lowercase();
    let is_poster = html[link.span.clone()].starts_with(b"poster");
    match tag.split_whitespace().next().unwrap_or_default() {
        "<iframe" => "frame-src",
        "<script" => "script-src",
        "<object" | "<embed" => "object-src",
        "<video" | "<audio" | "<source" | "<track" if !is_poster => "media-src",
        "<link" if is_font(&link.url) => "font-src",
        "<link" if !tag.contains("icon") => "style-src",
        _ => "img-src",
    }
}

fn is_font(link: &str) -> bool {
    [".woff2", ".woff", ".ttf", ".otf"].iter().any(|ending| url::split(link).0.ends_with(ending))
}

/// Whether a source such as `https:`, `*.example.org` or `https://example.org/videos/` matches.
fn allows(source: &str, address: &Url) -> bool {
    let has_scheme = |scheme: &str| address.scheme().starts_with(&scheme.to_lowercase());
    if let Some(scheme) = source.strip_suffix(':') {
        return has_scheme(scheme);
    }
    let (scheme, rest) = source.split_once("://").unwrap_or(("http", source));
    let (site, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
    let (host, port) = site.split_once(':').unwrap_or((site, ""));
    let (host, actual) = (host.to_lowercase(), address.host_str().unwrap_or_default());
    let is_folder = path.is_empty() || path.ends_with('/');
    has_scheme(scheme)
        && host.strip_prefix('*').map_or(host == actual, |ending| actual.ends_with(ending))
        && (port == "*"
            || [address.port(), address.port_or_known_default()].contains(&port.parse().ok()))
        && (address.path() == path || is_folder && address.path().starts_with(path))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sources_match_as_they_do_in_a_browser() {
        let address = Url::parse("https://www.example.org/embed/a?b").unwrap();
        let matching = "* https: http: *.example.org WWW.example.org:* http://www.example.org \
                        https://www.example.org:443/embed/ www.example.org/embed/a";
        for source in matching.split(' ') {
            assert!(allows(source, &address), "{source}");
        }
        let others = "'self' data: example.org *.www.example.org wss://www.example.org \
                      www.example.org:8080 www.example.org/embed";
        for source in others.split(' ') {
            assert!(!allows(source, &address), "{source}");
        }
    }
}
