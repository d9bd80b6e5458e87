//! Lets a link name a file as an editor sees it, in Markdown and in the HTML among it.

use anyhow::Error;
use pulldown_cmark::{Event, LinkType, Tag};

use super::Relink;
use super::ids::{self, Ids};
use crate::html::Outline;
use crate::parse::Page;
use crate::problem::{self, Findings};
use crate::url;

/// Also claims the ids that the HTML has.
pub fn redirect(
    events: &mut [Event],
    page: &Page,
    relink: Relink,
    ids: &mut Ids,
    findings: &mut Findings,
) {
    for index in 0..events.len() {
        match &mut events[index..] {
            [
                Event::Start(
                    Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
                ),
                ..,
            ] if *link_type != LinkType::Email => {
                if let Some(target) = relink(dest_url) {
                    *dest_url = target.into();
                }
            }
            [Event::Html(html) | Event::InlineHtml(html), ..] if html.contains('=') => {
                let outline = Outline::of(html.as_bytes());
                let mut repeated: Vec<_> = outline.ids.iter().filter(|id| !ids.claim(id)).collect();
                repeated.sort();
                repeated
                    .into_iter()
                    .chain(&outline.repeated_ids)
                    .for_each(|id| findings.warn(ids::repeated(page, id)));
                *html = redirected(html, &outline, page, relink).into();
            }
            [Event::Text(bracket), Event::Text(rest), ..] if bracket.as_ref() == "]" => {
                spaced_link(page, rest, relink).into_iter().for_each(|error| findings.fail(error));
            }
            _ => {}
        }
    }
}

fn redirected(html: &str, outline: &Outline, page: &Page, relink: Relink) -> String {
    // HTML has always been read from the finished page, so a file that it finds there comes first.
    let is_right_as_it_is = |target: &str| {
        let path = url::resolve(&page.path(), target).filter(|_| !target.starts_with('/'));
        let from_source = |path: String| url::root_from(&page.name) + &url::of(&path);
        path.is_some_and(|path| !path.ends_with(".md") && relink(&from_source(path)).is_some())
    };
    let (mut redirected, mut copied) = (String::new(), 0);
    for link in &outline.links {
        let target = url::split(&link.url).0;
        // Each of a `srcset` has the whole attribute for its span.
        let attribute = html.get(copied.max(link.span.start)..link.span.end).unwrap_or_default();
        let value = if copied > link.span.start {
            attribute
        } else {
            attribute.split_once('=').unwrap_or_default().1
        };
        if let Some(new) = relink(target).filter(|_| !is_right_as_it_is(target))
            && let Some(start) = value.find(target).map(|at| link.span.end - value.len() + at)
        {
            redirected.extend([&html[copied..start], &new]);
            copied = start + target.len();
        }
    }
    redirected + &html[copied..]
}

/// Markdown leaves `[words](my photo.png)` as text. `rest` is the text after such a bracket.
fn spaced_link(page: &Page, rest: &str, relink: Relink) -> Option<Error> {
    let name = rest.strip_prefix('(')?.split(')').next()?;
    relink(name).filter(|_| name.contains(' '))?;
    let line = page.line_at(page.body().find(&format!("]({name}")).unwrap_or(0));
    let cause = format!("a space breaks the link to `{name}`");
    Some(problem::at_line(page.file(), line, cause, format!("write `(<{name}>)`")))
}
