//! Traces something in a finished page back to the line that someone wrote it on.

use std::borrow::Cow;

use crate::load::{Source, Sources};
use crate::render::Document;
use crate::url;

/// The file and line of a link, given without its leading dots and slashes.
pub fn of_link_in_page(link: &str, document: &Document) -> Option<String> {
    line_in(&document.source, |line| has_link(line, link))
}

pub fn of_link_in_templates(link: &str, sources: &Sources) -> Option<String> {
    templates(sources).find_map(|source| line_in(source, |line| has_link(line, link)))
}

/// For a link that is written nowhere, as when the builder has turned `other.md#anchor` into the
/// page's URL.
pub fn of_anchor(link: &str, document: &Document) -> String {
    let anchor = link.rfind('#').map(|at| &link[at..]);
    line_in(&document.source, |line| anchor.is_some_and(|it| line.contains(it)))
        .unwrap_or_else(|| document.source.label.clone())
}

fn has_link(line: &str, link: &str) -> bool {
    let line = if line.contains('%') { Cow::from(url::decode(line)) } else { line.into() };
    // What stands around a link's target in Markdown, HTML or a template, and not around a word.
    line.match_indices(link).any(|(start, _)| {
        let (before, after) = (&line[..start], &line[start + link.len()..]);
        (before.ends_with(['(', '<', '"', '\'', '=', '/', '}'])
            || before.trim_end().ends_with("]:"))
            && (after.is_empty() || after.starts_with([')', '>', '"', '\'', ' ']))
    })
}

/// The file and line of a piece of markup.
pub fn of_markup(markup: &str, document: &Document, sources: &Sources) -> String {
    find(document, sources, |line| line.contains(markup))
        .unwrap_or_else(|| document.source.label.clone())
}

fn find(document: &Document, sources: &Sources, holds: impl Fn(&str) -> bool) -> Option<String> {
    let mut files = [&document.source].into_iter().chain(templates(sources));
    files.find_map(|source| line_in(source, &holds))
}

fn templates(sources: &Sources) -> impl Iterator<Item = &Source> {
    sources.under("templates/").filter(|(name, _)| name.ends_with(".html")).map(|(_, it)| it)
}

/// The file and the number of its first line of which this `holds`.
pub fn line_in(source: &Source, holds: impl Fn(&str) -> bool) -> Option<String> {
    let index = source.text().ok()?.lines().position(holds)?;
    Some(format!("{}:{}", source.label, index + 1))
}
