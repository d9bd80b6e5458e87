//! Markdown as a list of events, mended where the library reads more into it than was meant.

use std::ops::Range;

use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd};

use super::headings::Spelling;
use super::zones::OpenElements;
use super::{MAX_NESTING, OPTIONS};
use crate::parse::Dialect;

pub struct Reading<'a> {
    pub events: Vec<Event<'a>>,
    /// One for each heading.
    pub spellings: Vec<Spelling>,
}

/// The error is the offset at which the nesting gets too deep.
pub fn of(markdown: &str, dialect: Dialect) -> Result<Reading<'_>, usize> {
    let mut options = OPTIONS;
    options.set(Options::ENABLE_TASKLISTS, dialect.tasks);
    options.set(Options::ENABLE_GFM, dialect.alerts);
    let (mut events, mut spellings) = (Vec::with_capacity(markdown.len() / 16), Vec::new());
    let (mut open, mut depth) = (OpenElements::default(), 0);
    // Where the heading being read starts among the events, and the source of each event in it.
    let mut heading: Option<(usize, Vec<Range<usize>>)> = None;
    for (mut event, range) in Parser::new_ext(markdown, options).into_offset_iter() {
        match &mut event {
            Event::Start(tag) => {
                depth += usize::from(nests(tag.to_end()));
                if depth > MAX_NESTING {
                    return Err(range.start);
                }
                if matches!(tag, Tag::Heading { .. }) {
                    heading = Some((events.len(), Vec::new()));
                }
            }
            Event::End(end) => {
                depth -= usize::from(nests(*end));
                open.close_with(*end);
                if let Some((start, ranges)) =
                    heading.take_if(|_| matches!(end, TagEnd::Heading(_)))
                {
                    spellings.push(Spelling::mend(&mut events, start, &ranges, markdown));
                }
                if let (TagEnd::HtmlBlock, Some(Event::Html(html))) = (end, events.last()) {
                    open.read(html, |_, _| {});
                }
            }
            Event::InlineHtml(html) => open.read(html, |_, _| {}),
            // A block comes line by line, and one of its tags may take several.
            Event::Html(line) => {
                if let Some(Event::Html(block)) = events.last_mut() {
                    *block = (std::mem::replace(block, "".into()).into_string() + line).into();
                    continue;
                }
            }
            Event::Text(text) if open.is_literal() && is_curled(&markdown[range.clone()]) => {
                *text = markdown[range.clone()].into();
            }
            _ => {}
        }
        if let Some((_, ranges)) = &mut heading {
            ranges.push(range);
        }
        events.push(event);
    }
    Ok(Reading { events, spellings })
}

/// Whether this is all punctuation that the library makes typographic.
pub fn is_curled(source: &str) -> bool {
    source.bytes().all(|byte| b"-.'\"".contains(&byte))
}

/// A list's items and paragraphs come with it, and are not levels of their own.
fn nests(tag: TagEnd) -> bool {
    use TagEnd::{BlockQuote, Emphasis, Image, List, Strikethrough, Strong};
    matches!(tag, List(_) | BlockQuote(_) | Emphasis | Strong | Strikethrough | Image)
}
