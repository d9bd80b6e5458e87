//! Traces something in a finished page back to the line that someone wrote it on.

use crate::load::{Source, Sources};
use crate::render::Document;
use crate::url;

/// The file and line of a link, given without its leading dots and slashes.
pub fn of_link(link: &str, document: &Document, sources: &Sources) -> String {
    // What stands around a link's target in Markdown, HTML or a template, and not around a word.
    let is_target = |line: &str, start: usize| {
        let (before, after) = (&line[..start], &line[start + link.len()..]);
        (before.ends_with(['(', '<', '"', '\'', '=', '/', '}']) || before.ends_with("]: "))
            && (after.is_empty() || after.starts_with([')', '>', '"', '\'', ' ']))
    };
    find(document, sources, |line| {
        let line = url::decode(line);
        line.match_indices(link).any(|(start, _)| is_target(&line, start))
    })
    // The builder has turned `other.md#anchor` into the page's URL.
    .or_else(|| {
        find(document, sources, |line| link.rfind('#').is_some_and(|at| line.contains(&link[at..])))
    })
    .unwrap_or_else(|| document.source.label.clone())
}

/// The file and line of a piece of markup.
pub fn of_markup(markup: &str, document: &Document, sources: &Sources) -> String {
    find(document, sources, |line| line.contains(markup))
        .unwrap_or_else(|| document.source.label.clone())
}

fn find(document: &Document, sources: &Sources, holds: impl Fn(&str) -> bool) -> Option<String> {
    let templates = sources.under("templates/").filter(|(name, _)| name.ends_with(".html"));
    let mut files = [&document.source].into_iter().chain(templates.map(|(_, source)| source));
    files.find_map(|source| line_in(source, &holds))
}

/// The file and the number of its first line of which this `holds`.
pub fn line_in(source: &Source, holds: impl Fn(&str) -> bool) -> Option<String> {
    let index = source.text().ok()?.lines().position(holds)?;
    Some(format!("{}:{}", source.label, index + 1))
}
