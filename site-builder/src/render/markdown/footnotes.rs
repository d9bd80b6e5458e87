//! Footnotes, numbered as they are first cited and gathered at the end with links back.

use std::collections::HashMap;

use html_escape::encode_double_quoted_attribute as quoted;
use pulldown_cmark::{Event, Tag, TagEnd};

use super::ids::Ids;

struct Note<'a> {
    id: String,
    events: Vec<Event<'a>>,
    /// Where among the page's other events it was written.
    place: usize,
    /// From 1; 0 until it is cited.
    number: usize,
    /// The ids of the places that cite it.
    citations: Vec<String>,
}

struct Notes<'a, 'i> {
    all: Vec<Note<'a>>,
    by_label: HashMap<String, usize>,
    /// Places in `all`, in the order of their numbers.
    order: Vec<usize>,
    ids: &'i mut Ids,
}

/// `back` is what a link back is called. Unless `gathers`, each note stays where it was written.
pub fn arrange<'a>(
    events: Vec<Event<'a>>,
    ids: &mut Ids,
    gathers: bool,
    back: &str,
) -> Vec<Event<'a>> {
    if !events.iter().any(|event| matches!(event, Event::Start(Tag::FootnoteDefinition(_)))) {
        return events;
    }
    let mut notes = Notes { all: Vec::new(), by_label: HashMap::new(), order: Vec::new(), ids };
    let mut text = notes.take_from(events);
    notes.cite(&mut text);
    // A note may cite others. One that nothing cites comes last, and is not lost.
    let (mut done, mut uncited) = (0, 0..notes.all.len());
    loop {
        if let Some(&note) = notes.order.get(done) {
            let mut events = std::mem::take(&mut notes.all[note].events);
            notes.cite(&mut events);
            notes.all[note].events = events;
            done += 1;
        } else if let Some(note) = uncited.next() {
            notes.number(note);
        } else {
            break;
        }
    }

    let mut notes = notes.all;
    if gathers {
        notes.sort_by_key(|note| note.number);
        text.push(Event::Html("<section class=\"footnotes\" role=\"doc-endnotes\">\n".into()));
        text.extend(notes.into_iter().flat_map(|note| note.written(back)));
        text.push(Event::Html("</section>\n".into()));
        return text;
    }
    let (mut text, mut arranged, mut copied) = (text.into_iter(), Vec::new(), 0);
    for note in notes {
        arranged.extend(text.by_ref().take(note.place - copied));
        copied = note.place;
        arranged.extend(note.written(back));
    }
    arranged.extend(text);
    arranged
}

impl<'a> Notes<'a, '_> {
    /// Gives back the events that are in no note.
    fn take_from(&mut self, events: Vec<Event<'a>>) -> Vec<Event<'a>> {
        let (mut text, mut open) = (Vec::new(), Vec::new());
        for event in events {
            match (event, open.last()) {
                (Event::Start(Tag::FootnoteDefinition(label)), _) => {
                    open.push(self.all.len());
                    self.by_label.entry(folded(&label)).or_insert(self.all.len());
                    let id = match self.ids.claim(&label) {
                        true => label.into_string(),
                        false => self.ids.like(&format!("note-{label}")),
                    };
                    self.all.push(Note {
                        id,
                        events: vec![],
                        place: text.len(),
                        number: 0,
                        citations: vec![],
                    });
                }
                (Event::End(TagEnd::FootnoteDefinition), _) => drop(open.pop()),
                (event, Some(&note)) => self.all[note].events.push(event),
                (event, None) => text.push(event),
            }
        }
        text
    }

    fn cite(&mut self, events: &mut [Event]) {
        let mut pictures = 0;
        for event in events {
            match event {
                Event::Start(Tag::Image { .. }) => pictures += 1,
                Event::End(TagEnd::Image) => pictures -= 1,
                Event::FootnoteReference(label) => {
                    *event = match self.by_label.get(&folded(label)).filter(|_| pictures == 0) {
                        Some(&note) => Event::InlineHtml(self.citation(note).into()),
                        None => Event::Text(format!("[^{label}]").into()),
                    };
                }
                _ => {}
            }
        }
    }

    fn citation(&mut self, note: usize) -> String {
        let number = self.number(note);
        let id = self.ids.like(&format!("cite-{number}"));
        let target = fragment(&self.all[note].id);
        let html = format!(
            "<sup class=\"footnote-reference\"><a href=\"#{target}\" id=\"{id}\" role=\"doc-noteref\">{number}</a></sup>"
        );
        self.all[note].citations.push(id);
        html
    }

    fn number(&mut self, note: usize) -> usize {
        if self.all[note].number == 0 {
            self.order.push(note);
            self.all[note].number = self.order.len();
        }
        self.all[note].number
    }
}

impl<'a> Note<'a> {
    fn written(self, back: &str) -> Vec<Event<'a>> {
        let Self { id, mut events, number, citations, .. } = self;
        if !matches!(events.last(), Some(Event::End(TagEnd::Paragraph))) && !citations.is_empty() {
            events.extend([Event::Start(Tag::Paragraph), Event::End(TagEnd::Paragraph)]);
        }
        // The selector after the arrow keeps phones from drawing it as an emoji.
        let link = |id| {
            let html = format!(
                "\u{a0}<a class=\"footnote-back\" href=\"#{id}\" role=\"doc-backlink\" aria-label=\"{}\">↩\u{fe0e}</a>",
                quoted(back)
            );
            Event::InlineHtml(html.into())
        };
        let end = events.pop();
        let opening = format!(
            "<div class=\"footnote-definition\" id=\"{}\"><sup class=\"footnote-definition-label\">{number}</sup>",
            quoted(&id)
        );
        let inside = events.into_iter().chain(citations.iter().map(link)).chain(end);
        [Event::Html(opening.into())]
            .into_iter()
            .chain(inside)
            .chain([Event::Html("</div>\n".into())])
            .collect()
    }
}

/// Through both cases, so that `ß` and `SS` agree.
fn folded(label: &str) -> String {
    label.to_uppercase().to_lowercase()
}

fn fragment(id: &str) -> String {
    quoted(&id.replace('%', "%25")).into_owned()
}
