//! Warnings of what is in a page but will not work there, because of the security policy.

use std::collections::BTreeSet;

use super::{MOST_REPORTED, origin};
use crate::files::HEADERS;
use crate::html::Usage;
use crate::load::Sources;
use crate::problem;
use crate::render::{Document, Draft, POLICY};
use crate::url::{self, BaseUrl};

pub fn blocked(draft: &Draft, sources: &Sources, base_url: Option<&BaseUrl>) -> Vec<String> {
    // A page with no policy of its own gets ours from the generated headers.
    let by_headers = sources.get(&format!("content/{HEADERS}")).is_none();
    let is_governed =
        |it: &&Document| it.outline.policy.as_ref().map_or(by_headers, |it| it == POLICY);
    let governed: Vec<_> = draft.documents.iter().filter(is_governed).collect();

    let in_pages = governed.iter().flat_map(|document| blocked_in(document, sources, base_url));
    let in_stylesheets = (draft.assets.borrowed.iter())
        .filter(|it| !governed.is_empty() && is_foreign(&it.url, base_url))
        .map(|it| on_another_site(&it.place, &it.url, "templates/assets/"));
    let warnings: BTreeSet<_> = in_stylesheets.chain(in_pages).take(MOST_REPORTED).collect();
    warnings.into_iter().collect()
}

fn blocked_in(
    document: &Document,
    sources: &Sources,
    base_url: Option<&BaseUrl>,
) -> impl Iterator<Item = String> {
    let place = move |written: &str| origin::of_markup(written, document, sources);
    let inline = document.outline.inline_code.iter().map(move |code| {
        let cause = format!("the security policy blocks this inline `{code}`");
        let remedy = "move it to a stylesheet or a script file";
        problem::in_file(place(code), cause, remedy).to_string()
    });
    let loaded = document.outline.links.iter().filter(|link| link.usage == Usage::Loaded);
    let foreign = loaded.filter(move |link| is_foreign(&link.url, base_url));
    inline.chain(foreign.map(move |link| on_another_site(&place(&link.url), &link.url, "content/")))
}

fn is_foreign(link: &str, base_url: Option<&BaseUrl>) -> bool {
    let is_ours = base_url.is_some_and(|base| base.within(link).is_some());
    url::is_external(link) && !link.starts_with("data:") && !is_ours
}

fn on_another_site(place: &str, link: &str, folder: &str) -> String {
    let cause = format!("the security policy blocks `{link}`, on another site");
    problem::in_file(place, cause, format_args!("copy the file into {folder}")).to_string()
}
