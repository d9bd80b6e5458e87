//! What each byte of some Markdown is part of, which decides what its punctuation may mean.

use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

#[derive(Clone, Copy, PartialEq)]
pub enum Zone {
    Prose,
    /// Prose in which no link may start: a link's own words, or those in a block of HTML.
    Unlinked,
    /// Tags, addresses, a picture's description and Markdown's own marks.
    Markup,
    /// The inside of an HTML comment, or of an element such as `<pre>`.
    Literal,
    /// Markdown's code.
    Code,
}

/// The elements whose insides are not prose.
const LITERAL: [&str; 8] = ["pre", "code", "kbd", "samp", "tt", "script", "style", "textarea"];

/// One for each byte.
pub fn of(markdown: &str) -> Vec<Zone> {
    let mut zones = vec![Zone::Markup; markdown.len()];
    let (mut open, mut links, mut labels) = (OpenElements::default(), Vec::new(), 0);
    let mut events = Parser::new_ext(markdown, super::OPTIONS).into_offset_iter();
    while let Some((event, range)) = events.next() {
        match event {
            Event::Code(_) => zones[range].fill(Zone::Code),
            Event::Start(Tag::CodeBlock(_)) => {
                zones[range].fill(Zone::Code);
                events.find(|(event, _)| matches!(event, Event::End(_)));
            }
            Event::Start(Tag::HtmlBlock) | Event::InlineHtml(_) => {
                open.read(&markdown[range.clone()], |part, zone| {
                    zones[range.clone()][part].fill(zone)
                });
            }
            Event::Start(Tag::Link { link_type, .. }) => {
                // These words are also the link's address, or the name that finds it.
                use LinkType::{Autolink, Collapsed, Email, Shortcut};
                let is_label = matches!(link_type, Autolink | Email | Shortcut | Collapsed);
                links.push(is_label);
                labels += usize::from(is_label);
            }
            Event::End(TagEnd::Link) => labels -= usize::from(links.pop() == Some(true)),
            Event::Start(Tag::Image { .. }) => labels += 1,
            Event::End(TagEnd::Image) => labels -= 1,
            Event::Text(_) if open.is_literal() => zones[range].fill(Zone::Literal),
            Event::Text(_) if labels == 0 => {
                let may_link = links.is_empty() && !open.link;
                zones[range].fill(if may_link { Zone::Prose } else { Zone::Unlinked });
            }
            Event::End(end) => open.close_with(end),
            _ => {}
        }
    }
    zones
}

/// The raw HTML that the reader is inside of.
#[derive(Default)]
pub struct OpenElements {
    literal: Vec<&'static str>,
    link: bool,
}

impl OpenElements {
    pub fn is_literal(&self) -> bool {
        !self.literal.is_empty()
    }

    /// An element that was left open ends with its paragraph, unless it is a block itself.
    pub fn close_with(&mut self, end: TagEnd) {
        if matches!(end, TagEnd::Paragraph | TagEnd::Heading(_) | TagEnd::Item | TagEnd::TableCell)
        {
            self.literal.retain(|name| *name == "pre");
            self.link = false;
        }
    }

    /// Follows the tags in `html`, and tells `found` of the text and comments between them.
    pub fn read(&mut self, html: &str, mut found: impl FnMut(std::ops::Range<usize>, Zone)) {
        let starts_tag =
            |rest: &str| rest.starts_with(|c: char| c.is_ascii_alphabetic() || "/!".contains(c));
        let mut at = 0;
        while at < html.len() {
            let mut brackets = html[at..].match_indices('<').map(|(offset, _)| at + offset);
            let start = brackets.find(|start| starts_tag(&html[start + 1..])).unwrap_or(html.len());
            found(at..start, if self.is_literal() { Zone::Literal } else { Zone::Unlinked });
            let is_comment = html[start..].starts_with("<!--");
            let closer = if is_comment { "-->" } else { ">" };
            at = html[start..].find(closer).map_or(html.len(), |end| start + end + closer.len());
            if is_comment {
                found(start..at, Zone::Literal);
            } else if start < at {
                self.follow(&html[start + 1..at]);
                if self.is_literal() && !self.opened_by(&html[start + 1..at]) {
                    found(start..at, Zone::Literal);
                }
            }
        }
    }

    fn follow(&mut self, tag: &str) {
        let (closes, name) = (tag.starts_with('/'), name(tag.trim_start_matches('/')));
        if name.eq_ignore_ascii_case("a") {
            self.link = !closes;
        } else if let Some(known) = LITERAL.iter().find(|it| it.eq_ignore_ascii_case(name)) {
            match self.literal.iter().rposition(|open| open == known) {
                Some(depth) if closes => self.literal.truncate(depth),
                _ if closes || self.literal.len() > super::MAX_NESTING => {}
                _ => self.literal.push(known),
            }
        }
    }

    /// Whether this is the outermost literal element's own tag, such as `<script src=...>`.
    fn opened_by(&self, tag: &str) -> bool {
        matches!(self.literal[..], [only] if only.eq_ignore_ascii_case(name(tag)))
    }
}

fn name(tag: &str) -> &str {
    tag.split(|c: char| !c.is_ascii_alphanumeric() && c != '-').next().unwrap_or_default()
}
