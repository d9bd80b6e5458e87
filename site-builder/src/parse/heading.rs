//! The heading that gives its title to a page that names none.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

const OPTIONS: Options = Options::ENABLE_SMART_PUNCTUATION
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);

pub struct Heading {
    pub text: String,
    /// Whether it heads the whole page, and not just the first section.
    pub heads_page: bool,
}

pub fn first(markdown: &str) -> Option<Heading> {
    let mut events = Parser::new_ext(markdown, OPTIONS);
    let heads_page = events.by_ref().enumerate().find_map(|(place, event)| match event {
        Event::Start(Tag::Heading { level, .. }) => Some(level == HeadingLevel::H1 || place == 0),
        _ => None,
    })?;
    Some(Heading { text: text(events)?, heads_page })
}

/// Pictures, such as the badges beside a project's name, are no part of it.
fn text<'a>(events: impl Iterator<Item = Event<'a>>) -> Option<String> {
    let (mut text, mut pictures) = (String::new(), 0);
    for event in events {
        match event {
            Event::End(TagEnd::Heading(_)) => break,
            Event::Start(Tag::Image { .. }) => pictures += 1,
            Event::End(TagEnd::Image) => pictures -= 1,
            Event::Text(words) | Event::Code(words) if pictures == 0 => text += &words,
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    Some(text.trim().to_owned()).filter(|text| !text.is_empty())
}
