//! A no-break space looks like a plain one, and does not finish one of Markdown's marks.

use anyhow::Error;

use super::zones::{self, Zone};
use crate::parse::Page;
use crate::problem;

/// The warning for the first line that would otherwise be a heading or a list's item.
pub fn after_mark(page: &Page) -> Option<Error> {
    let (body, mut zones) = (page.body(), None);
    let (at, mark) = body.match_indices('\u{a0}').find_map(|(at, _)| {
        let before =
            body[..at].trim_end_matches(|c: char| c.is_ascii_digit() || "#-*.".contains(c));
        let mark = &body[before.len()..at];
        let is_first = before.trim_end_matches(' ').chars().next_back().is_none_or(|c| c == '\n');
        let is_spoilt = is_first
            && is_mark(mark)
            && zones.get_or_insert_with(|| zones::of(body))[at] == Zone::Prose;
        is_spoilt.then_some((at, mark))
    })?;
    let cause = format!("a no-break space after `{mark}` makes this line plain text");
    Some(problem::at_line(page.file(), page.line_at(at), cause, "type a plain space"))
}

fn is_mark(text: &str) -> bool {
    let is_number = text.strip_suffix('.').is_some_and(|it| it.parse::<u32>().is_ok());
    is_number || ["-", "*"].contains(&text) || !text.is_empty() && "######".starts_with(text)
}
