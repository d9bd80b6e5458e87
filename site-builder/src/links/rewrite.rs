//! The two settings that change links, wherever a template or Markdown has put them.

use minijinja::HtmlEscape;

use crate::content::Content;
use crate::html::{Outline, Usage};
use crate::url::{self, BaseUrl};

/// The page at `path` with its links changed, if any need it. A link to a dropped page becomes
/// plain text. With `index_links`, a link to a folder names the folder's index.html.
pub fn rewrite(
    html: &str,
    outline: &Outline,
    path: &str,
    content: &Content,
    base_url: Option<&BaseUrl>,
    index_links: bool,
) -> Option<String> {
    if content.dropped.is_empty() && !index_links {
        return None;
    }
    let mut rewritten = String::new();
    let mut copied = 0;
    for link in outline.links.iter().filter(|link| link.usage == Usage::Followed) {
        let (target, rest) = url::split(&link.url);
        let resolved = match base_url.and_then(|base| target.strip_prefix(base.as_str())) {
            Some(from_root) => url::resolve("", from_root),
            None if target.is_empty() || url::is_external(target) => None,
            None => url::resolve(path, target),
        };
        let Some(resolved) = resolved.map(|it| content.with_final_slash(it)) else { continue };
        let attribute = if content.is_dropped(&url::file_for(&resolved)) {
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
