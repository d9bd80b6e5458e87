//! The heading that gives its title to a page that names none.

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

const OPTIONS: Options = Options::ENABLE_SMART_PUNCTUATION.union(Options::ENABLE_STRIKETHROUGH);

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
    let (mut text, mut pictures, mut ends_in_words) = (String::new(), 0, false);
    for event in events.take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_)))) {
        ends_in_words = matches!(event, Event::Text(_));
        match event {
            Event::Start(Tag::Image { .. }) => pictures += 1,
            Event::End(TagEnd::Image) => pictures -= 1,
            Event::Text(words) | Event::Code(words) if pictures == 0 => text += &words,
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    let braced = text.strip_suffix('}').and_then(|text| text.rsplit_once('{'));
    let words = braced.filter(|(_, braced)| ends_in_words && are_attributes(braced));
    let text = words.map_or(text.as_str(), |(words, _)| words).trim();
    (!text.is_empty()).then(|| text.to_owned())
}

/// Of the braces that end a heading. `#id .class a=b` are; `#12 fixed`, `.5` and `x=1` are not.
pub fn are_attributes(braced: &str) -> bool {
    let words = || braced.split_ascii_whitespace();
    let is_id = |word: &str| word.len() > 1 && word.starts_with('#') && !word.ends_with(',');
    let is_class = |word: &str| {
        word.strip_prefix('.').is_some_and(|it| {
            it.starts_with(|c: char| c.is_alphabetic() || "_-".contains(c)) && !it.ends_with(',')
        })
    };
    let has_id = words().filter(|word| is_id(word)).count() == 1;
    words().next().is_some()
        && words().all(|word| is_class(word) || has_id && (is_id(word) || word.contains('=')))
}
