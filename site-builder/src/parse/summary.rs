//! A page's opening words as plain text, for lists, feeds and link previews. They come from its
//! source, so that no page has to wait for another to be rendered.

use pulldown_cmark::{BrokenLink, Event, Options, Parser, Tag, TagEnd};

const OPTIONS: Options = Options::ENABLE_SMART_PUNCTUATION
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TABLES)
    .union(Options::ENABLE_MATH);

/// In letters: three or four lines of a list.
const LONGEST: usize = 220;
/// A shorter paragraph, such as a greeting, is joined to the next.
const SHORTEST: usize = 80;
/// In bytes. A page that has no prose by then has no summary.
const SEARCHED: usize = 2000;

/// Where an author says that the summary ends.
const MARKS: [&str; 2] = ["<!--more-->", "<!-- more -->"];

pub fn of(markdown: &str) -> String {
    let opening = &markdown[..markdown.floor_char_boundary(SEARCHED)];
    let mark = MARKS.iter().find_map(|mark| opening.find(mark));
    // A link's definition may lie beyond the opening.
    let any_link = |_: BrokenLink| Some(("".into(), "".into()));
    let opening = &opening[..mark.unwrap_or(opening.len())];
    let events = Parser::new_with_broken_link_callback(opening, OPTIONS, Some(any_link));
    let mut summary = String::new();
    for paragraph in paragraphs(events) {
        summary = format!("{summary} {paragraph}");
        if mark.is_none() && summary.len() >= SHORTEST {
            break;
        }
    }
    shortened(&summary, if mark.is_some() { SEARCHED } else { LONGEST })
}

/// Those that stand by themselves, and hold nothing that only rendering could make words of.
fn paragraphs<'a>(events: impl Iterator<Item = Event<'a>>) -> impl Iterator<Item = String> {
    let (mut text, mut depth, mut hidden, mut is_plain) = (String::new(), 0, 0, true);
    events.filter_map(move |event| {
        let is_hidden = match &event {
            Event::Start(Tag::Link { id, .. }) => id.starts_with('^'),
            event => matches!(event, Event::Start(Tag::Image { .. })),
        };
        match event {
            Event::Start(_) => {
                depth += 1;
                hidden += usize::from(is_hidden || hidden > 0);
            }
            Event::End(tag) => {
                (depth, hidden) = (depth - 1, hidden.saturating_sub(1));
                if depth == 0 {
                    let text = std::mem::take(&mut text);
                    let is_plain = std::mem::replace(&mut is_plain, true);
                    let has_tags = text.contains("{{") || text.contains("{%");
                    return (tag == TagEnd::Paragraph && is_plain && !has_tags).then_some(text);
                }
            }
            Event::Text(words) | Event::Code(words) if hidden == 0 => text += &words,
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            Event::InlineMath(formula) if !formula.contains(['\\', '{']) => text += &formula,
            Event::InlineMath(_) | Event::DisplayMath(_) => is_plain = false,
            _ => {}
        }
        None
    })
}

/// At the end of a sentence if one is near, or else of a word.
fn shortened(text: &str, longest: usize) -> String {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let Some((limit, _)) = text.char_indices().nth(longest) else { return text };
    let late = |end: &usize| *end > limit / 2;
    match text[..limit].rfind(". ").filter(late) {
        Some(end) => text[..=end].to_owned(),
        None => {
            let words = &text[..text[..limit].rfind(' ').filter(late).unwrap_or(limit)];
            format!("{}…", words.trim_end_matches([',', ';', ':']))
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn it_is_the_first_prose_without_its_markup() {
        let markdown = "# Title\n\n![A moon](moon.png)\n\n> A quote\n\n{{ figure('pile') }}\n\n\
                        Hello!\n\nIt's *now* [out][far], for $5 or $7[^1].\n\n$$\\pi$$\n\n- A list";
        assert_eq!(of(markdown), "Hello! It’s now out, for $5 or $7.");
    }

    #[test]
    fn it_ends_at_a_mark_a_sentence_or_a_word() {
        assert_eq!(of("One.\n<!--more-->\nTwo."), "One.");
        assert_eq!(of(&"A moon falls. ".repeat(40)), "A moon falls. ".repeat(15).trim());
        assert_eq!(of(&"moon ".repeat(99)), "moon ".repeat(43) + "moon…");
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn it_is_one_short_line(text in crate::seeded::soup(), times in 1..90usize) {
            let summary = of(&text.repeat(times));
            prop_assert!(summary.chars().count() <= LONGEST + 1 && !summary.contains('\n'));
        }
    }
}
