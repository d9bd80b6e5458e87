//! A page's Markdown as HTML, with an id on every heading.

mod expressions;

use std::collections::{HashMap, HashSet};

use anyhow::Result;
use pulldown_cmark::{CowStr, Event, LinkType, Options, Parser, Tag, TagEnd};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use self::expressions::Expressions;
use crate::page::Page;
use crate::{html, problem};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_SMART_PUNCTUATION)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);

/// Lists, quotes and emphasis inside one another. Browsers give up at about 500 elements.
const MAX_NESTING: usize = 100;

/// Where our markup differs from the Markdown library's.
const ADJUSTMENTS: [(&str, &str); 3] = [
    // The security policy would ignore a style attribute.
    (" style=\"text-align: ", " data-align=\""),
    // What may scroll sideways must be within reach of the keyboard.
    ("<pre><code", "<pre tabindex=\"0\"><code"),
    ("<table><thead>", "<table tabindex=\"0\"><thead>"),
];

pub struct Body {
    pub html: String,
    pub headings: Vec<Heading>,
}

#[derive(Serialize)]
pub struct Heading {
    level: u8,
    id: String,
    title: String,
}

/// `evaluate` gives the HTML for an expression on a line; `relink` may give a link a new target.
pub fn render(
    page: &Page,
    evaluate: impl Fn(&str, usize) -> Result<String>,
    relink: impl Fn(&str) -> Option<String>,
) -> Result<Body> {
    let expressions = Expressions::evaluate(page, evaluate)?;
    let mut events = parse(page, &expressions.markdown)?;
    let headings = name_headings(&mut events, &expressions);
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
            [open @ Event::Start(Tag::Paragraph), Event::Text(text), close @ Event::End(_), ..]
                if expressions.is_block(text) =>
            {
                (*open, *close) = (Event::Html("".into()), Event::Html("\n".into()));
            }
            _ => {}
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    let html = ADJUSTMENTS.iter().fold(html, |html, (plain, ours)| html.replace(plain, ours));
    Ok(Body { html: expressions.fill_with(html, str::to_owned), headings })
}

fn parse<'a>(page: &Page, markdown: &'a str) -> Result<Vec<Event<'a>>> {
    let mut events = Vec::new();
    let mut depth = 0;
    for (event, range) in Parser::new_ext(markdown, OPTIONS).into_offset_iter() {
        match event {
            Event::Start(_) => depth += 1,
            Event::End(_) => depth -= 1,
            _ => {}
        }
        if depth > MAX_NESTING {
            let line = page.line_at(0) + problem::line_at(markdown, range.start) - 1;
            let cause =
                format!("lists, quotes or emphasis are nested more than {MAX_NESTING} deep");
            return Err(problem::at_line(page.file(), line, cause, "flatten them"));
        }
        events.push(event);
    }
    Ok(events)
}

fn name_headings(events: &mut [Event], expressions: &Expressions) -> Vec<Heading> {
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

fn heading_text(events: &[Event]) -> String {
    let inside = events.iter().take_while(|event| !matches!(event, Event::End(TagEnd::Heading(_))));
    inside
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
