//! Warnings of what is in a page but will not work there, because of the security policy.

use std::collections::BTreeSet;

use super::{Checker, Document, MOST_REPORTED, origin};
use crate::hosting::{HEADERS, POLICY};
use crate::html::Usage;
use crate::styles::Borrowed;
use crate::{problem, url};

impl Checker<'_> {
    pub fn blocked_by_policy(&self, in_stylesheets: &[Borrowed]) -> Vec<String> {
        // A page with no policy of its own gets ours from the generated headers.
        let by_headers = self.sources.get(&format!("content/{HEADERS}")).is_none();
        let is_governed =
            |it: &&Document| it.outline.policy.as_ref().map_or(by_headers, |it| it == POLICY);
        let governed: Vec<_> = self.documents.iter().filter(is_governed).collect();

        let in_pages = governed.iter().flat_map(|document| self.blocked_in(document));
        let in_stylesheets = in_stylesheets
            .iter()
            .filter(|it| !governed.is_empty() && self.is_foreign(&it.url))
            .map(|it| on_another_site(&it.place, &it.url, "templates/assets/"));
        let warnings: BTreeSet<_> = in_stylesheets.chain(in_pages).take(MOST_REPORTED).collect();
        warnings.into_iter().collect()
    }

    fn blocked_in(&self, document: &Document) -> impl Iterator<Item = String> {
        let place = |written| origin::of_markup(written, document, self.sources);
        let inline = document.outline.inline_code.iter().map(move |code| {
            let cause = format!("the security policy blocks this inline `{code}`");
            let remedy = "move it to a stylesheet or a script file";
            problem::in_file(place(code), cause, remedy).to_string()
        });
        let loaded = document.outline.links.iter().filter(|link| link.usage == Usage::Loaded);
        let foreign = loaded.filter(|link| self.is_foreign(&link.url));
        inline.chain(
            foreign.map(move |link| on_another_site(&place(&link.url), &link.url, "content/")),
        )
    }

    fn is_foreign(&self, link: &str) -> bool {
        url::is_external(link) && !link.starts_with("data:") && self.within_site(link).is_none()
    }
}

fn on_another_site(place: &str, link: &str, folder: &str) -> String {
    let cause = format!("the security policy blocks `{link}`, on another site");
    problem::in_file(place, cause, format_args!("copy the file into {folder}")).to_string()
}
