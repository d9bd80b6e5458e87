//! Gives every heading an id, and every section's heading a link to itself.

use std::ops::Range;

use html_escape::encode_double_quoted_attribute as quoted;
use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd};
use serde::Serialize;

use super::ids::{self, Ids};
use super::reading::is_curled;
use super::stand_ins::{Piece, StandIns};
use crate::parse::heading::are_attributes;

#[derive(Serialize)]
pub struct Heading {
    pub level: u8,
    pub id: String,
    pub title: String,
}

/// A heading's words, as each use of them needs them.
pub struct Spelling {
    shown: String,
    /// With no curled punctuation and no descriptions of pictures, as GitHub sees it.
    typed: String,
    /// As the first release saw it.
    released: String,
    /// What that release took for its id, of braces that are only words.
    mistaken_id: Option<String>,
    /// What its author wrote in `{#id}`.
    chosen_id: Option<String>,
}

impl Spelling {
    /// The heading runs from `start` to the end of `events`, with their sources at `ranges`.
    /// The library takes any braces that end it for attributes, even `{a, b}`: this puts them back.
    pub fn mend<'a>(
        events: &mut Vec<Event<'a>>,
        start: usize,
        ranges: &[Range<usize>],
        markdown: &'a str,
    ) -> Self {
        let (mut shown, mut typed, mut pictures) = (String::new(), String::new(), 0);
        for (event, range) in events[start..].iter().zip(ranges) {
            let text = match event {
                Event::Text(text) | Event::Code(text) => text,
                Event::SoftBreak => " ",
                Event::Start(Tag::Image { .. }) => {
                    pictures += 1;
                    ""
                }
                Event::End(TagEnd::Image) => {
                    pictures -= 1;
                    ""
                }
                _ => "",
            };
            let source = &markdown[range.clone()];
            shown += text;
            typed += if pictures > 0 {
                ""
            } else if is_curled(source) {
                source
            } else {
                text
            };
        }
        let mut this =
            Self { released: shown.clone(), shown, typed, mistaken_id: None, chosen_id: None };
        let after_words = ranges[1..].last().map_or(ranges[0].start, |last| last.end);
        let tail = markdown.get(after_words..ranges[0].end).unwrap_or_default();
        let Some(Event::Start(Tag::Heading { id, classes, attrs, .. })) = events.get_mut(start)
        else {
            return this;
        };
        match tail.find('{').zip(tail.rfind('}')).filter(|(open, close)| open < close) {
            Some((open, close)) if !are_attributes(&tail[open + 1..close]) => {
                let words = &tail
                    [open - usize::from(tail[..open].ends_with(' ') && ranges.len() > 1)..=close];
                if !attrs.is_empty() {
                    this.released.extend([" ", words]);
                }
                this.shown += words;
                this.typed += words;
                this.mistaken_id = id.take().map(String::from);
                classes.clear();
                attrs.clear();
                events.push(Event::Text(words.into()));
            }
            _ => this.chosen_id = id.take().map(String::from),
        }
        this
    }
}

pub struct Named {
    pub heading: Heading,
    /// Another id that leads to it.
    alias: Option<String>,
    /// The id that its author chose, if something else has it.
    pub refused: Option<String>,
}

/// The ids that authors chose come first, then those that the first release gave, so that no link
/// to one changes its meaning. A heading that can have GitHub's too is then known by that.
pub fn name(
    spellings: &[Spelling],
    stand_ins: &StandIns,
    ids: &mut Ids,
    as_github: bool,
) -> Vec<Named> {
    let (mut as_released, mut on_github) = (Ids::default(), Ids::default());
    let written = |text: &String| stand_ins.fill(text.clone(), Piece::written);
    let chosen = spellings.iter().map(|it| it.chosen_id.as_ref().map(written));
    let chosen: Vec<_> =
        chosen.map(|id| id.map(|id| (as_released.claim(&id) & ids.claim(&id), id))).collect();
    let released = |(spelling, chosen): (&Spelling, Option<_>)| {
        chosen.unwrap_or_else(|| {
            let slug = || as_released.like(&ids::released(&written(&spelling.released)));
            let id = spelling.mistaken_id.as_ref().map_or_else(slug, written);
            (ids.claim(&id), id)
        })
    };
    let wanted: Vec<(bool, String)> = spellings.iter().zip(chosen).map(released).collect();

    let name = |(spelling, (is_granted, wanted)): (&Spelling, (bool, String))| {
        let is_chosen = spelling.chosen_id.is_some();
        let github = Some(ids::github(&written(&spelling.typed)))
            .filter(|id| as_github && !is_chosen && !id.is_empty());
        let refused = (is_chosen && !is_granted).then(|| wanted.clone());
        let (id, alias) = match github.map(|id| on_github.like(&id)).filter(|id| ids.claim(id)) {
            Some(github) => (github, is_granted.then_some(wanted)),
            None if is_granted => (wanted, None),
            None => (ids.like(&wanted), None),
        };
        let title = stand_ins.fill(spelling.shown.clone(), Piece::shown);
        Named { heading: Heading { level: 0, id, title }, alias, refused }
    };
    spellings.iter().zip(wanted).map(name).collect()
}

/// Writes the names in. Links do not nest, so a heading that holds one, or might, gets none.
pub fn label<'a>(
    events: Vec<Event<'a>>,
    names: &mut [Named],
    stand_ins: &StandIns,
) -> Vec<Event<'a>> {
    let may_link = |event: &Event| match event {
        Event::Text(text) => stand_ins.holds_link(text),
        _ => matches!(
            event,
            Event::Start(Tag::Link { .. }) | Event::InlineHtml(_) | Event::FootnoteReference(_)
        ),
    };
    let mut labelled = Vec::with_capacity(events.len() + 2 * names.len());
    let (mut events, mut names, mut closing) = (events.into_iter(), names.iter_mut(), None);
    while let Some(mut event) = events.next() {
        let mut opening = String::new();
        if let Event::Start(Tag::Heading { level, id, .. }) = &mut event
            && let Some(Named { heading, alias, .. }) = names.next()
        {
            (heading.level, *id) = (*level as u8, Some(heading.id.clone().into()));
            opening.extend(alias.iter().map(|id| format!("<span id=\"{}\"></span>", quoted(id))));
            let mut inside = events
                .as_slice()
                .iter()
                .take_while(|it| !matches!(it, Event::End(TagEnd::Heading(_))));
            if *level == HeadingLevel::H2 && !inside.any(may_link) {
                opening += &format!("<a class=\"anchor\" href=\"#{}\">", quoted(&heading.id));
                closing = Some(Event::InlineHtml("</a>".into()));
            }
        } else if matches!(event, Event::End(TagEnd::Heading(_))) {
            labelled.extend(closing.take());
        }
        labelled.push(event);
        if !opening.is_empty() {
            labelled.push(Event::InlineHtml(opening.into()));
        }
    }
    labelled
}
