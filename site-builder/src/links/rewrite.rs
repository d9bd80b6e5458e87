//! The two settings that change links, wherever a template or Markdown has put them.

use minijinja::HtmlEscape;

use crate::html::{Outline, Usage};
use crate::url;

/// The page at `path` with its links changed, if any need it. A link to a file that `is_dropped`
/// becomes plain text. With `index_links`, a link to a folder names the folder's index.html.
pub fn rewrite(
    html: &str,
    outline: &Outline,
    path: &str,
    index_links: bool,
    is_dropped: impl Fn(&str) -> bool,
) -> Option<String> {
    let mut rewritten = String::new();
    let mut copied = 0;
    for link in outline.links.iter().filter(|link| link.usage == Usage::Followed) {
        let (target, rest) = url::split(&link.url);
        if target.is_empty() || url::is_external(target) {
            continue;
        }
        let Some(resolved) = url::resolve(path, target) else { continue };
        let attribute = if is_dropped(&url::file_for(&resolved)) {
            String::new()
        } else if index_links && target.ends_with('/') {
            format!("href=\"{}index.html{}\"", escape(target), escape(rest))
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
