//! Gives every heading an id, and every section's heading a link to itself.

use std::collections::{HashMap, HashSet};

use minijinja::HtmlEscape;
use pulldown_cmark::{CowStr, Event, HeadingLevel, Tag, TagEnd};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use super::expressions::Expressions;
use crate::html;

#[derive(Serialize)]
pub struct Heading {
    pub level: u8,
    pub id: String,
    pub title: String,
}

pub fn name(events: &mut [Event], expressions: &Expressions) -> Vec<Heading> {
    let mut headings = Vec::new();
    let mut taken: HashSet<String> = events.iter().filter_map(chosen_id).collect();
    let mut repeats: HashMap<String, usize> = HashMap::new();
    for index in 0..events.len() {
        let [Event::Start(Tag::Heading { level, id, .. }), rest @ ..] = &mut events[index..] else {
            continue;
        };
        let title = expressions.fill_with(heading_text(rest), html::text);
        let id = id.get_or_insert_with(|| {
            let slug = slug(&title);
            let mut id = slug.clone();
            while !taken.insert(id.clone()) {
                let count =
                    repeats.entry(slug.clone()).and_modify(|count| *count += 1).or_insert(1);
                id = format!("{slug}-{count}");
            }
            CowStr::from(id)
        });
        headings.push(Heading { level: *level as u8, id: id.to_string(), title });
    }
    headings
}

/// The id that an author gave a heading with `{#id}`.
fn chosen_id(event: &Event) -> Option<String> {
    match event {
        Event::Start(Tag::Heading { id, .. }) => id.as_deref().map(str::to_owned),
        _ => None,
    }
}

/// Links do not nest, so a heading that holds one, or might, is left as it is.
pub fn with_links<'a>(events: &[Event<'a>]) -> impl Iterator<Item = Event<'a>> {
    let may_link = |event: &Event| {
        matches!(
            event,
            Event::Start(Tag::Link { .. }) | Event::InlineHtml(_) | Event::FootnoteReference(_)
        )
    };
    let mut closing = None;
    events
        .iter()
        .enumerate()
        .flat_map(move |(index, event)| match event {
            Event::Start(Tag::Heading { level: HeadingLevel::H2, id: Some(id), .. })
                if !inside(&events[index..]).any(may_link) =>
            {
                closing = Some(Event::InlineHtml("</a>".into()));
                let opening = format!("<a class=\"anchor\" href=\"#{}\">", HtmlEscape(id));
                [Some(event.clone()), Some(Event::InlineHtml(opening.into()))]
            }
            Event::End(TagEnd::Heading(_)) => [closing.take(), Some(event.clone())],
            _ => [Some(event.clone()), None],
        })
        .flatten()
}

fn inside<'e, 'a>(events: &'e [Event<'a>]) -> impl Iterator<Item = &'e Event<'a>> {
    events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))))
}

fn heading_text(events: &[Event]) -> String {
    inside(events)
        .map(|event| match event {
            Event::Text(text) | Event::Code(text) => text.as_ref(),
            Event::SoftBreak => " ",
            _ => "",
        })
        .collect()
}

fn slug(title: &str) -> String {
    let title = title.nfc().collect::<String>().to_lowercase().replace(['\'', '’'], "");
    let words: Vec<_> =
        title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "section".to_owned() } else { words.join("-") }
}
