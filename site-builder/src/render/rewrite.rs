//! The two settings that change links, wherever a template or Markdown has put them.

use minijinja::HtmlEscape;

use super::document::Document;
use crate::html::Usage;
use crate::index::Index;
use crate::url::{self, BaseUrl};

/// A page with its links changed, if any need it. A link to a dropped page becomes plain text. With
/// `index_links`, a link to a folder names the folder's index.html.
pub fn links(document: &Document, index: &Index, base_url: Option<&BaseUrl>) -> Option<String> {
    let index_links = index.content.settings.index_links;
    if index.content.dropped.is_empty() && !index_links {
        return None;
    }
    let Document { path, html, outline, .. } = document;
    let html = str::from_utf8(html).ok()?;
    let mut rewritten = String::new();
    let mut copied = 0;
    for link in outline.links.iter().filter(|link| link.usage == Usage::Followed) {
        let (target, rest) = url::split(&link.url);
        let resolved = match base_url.and_then(|base| base.within(target)) {
            Some(from_root) => url::resolve("", from_root),
            None if target.is_empty() || url::is_external(target) => None,
            None => url::resolve(path, target),
        };
        let Some(resolved) = resolved.map(|it| index.with_final_slash(it)) else { continue };
        let attribute = if index.is_dropped(&url::file_for(&resolved)) {
            String::new()
        } else if index_links && url::is_folder(&resolved) {
            format!("href=\"{}/index.html{}\"", escape(target.trim_end_matches('/')), escape(rest))
        } else {
            continue;
        };
        rewritten.extend([&html[copied..link.span.start], &attribute]);
        copied = link.span.end;
    }
    (copied > 0).then(|| rewritten + &html[copied..])
}

fn escape(url: &str) -> String {
    HtmlEscape(url).to_string().replace("&#x2f;", "/")
}
