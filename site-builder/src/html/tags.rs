//! The start tags of some HTML. Every page is read for its links and ids, and a full parser takes
//! longer over that than all the rest of the page's making. A test holds this to one.

use std::ops::Range;

use memchr::{memchr, memmem};

/// The elements that hold text and no tags. To a reader without JavaScript, `noscript` is not one.
const TEXT_ONLY: [&[u8]; 8] =
    [b"script", b"style", b"title", b"textarea", b"iframe", b"xmp", b"noembed", b"noframes"];

pub struct Attribute<'a> {
    pub name: &'a [u8],
    /// As it is written, without its quotes.
    pub value: &'a [u8],
    /// From its name to the end of its value, and of any quote round that.
    pub span: Range<usize>,
}

/// Gives `visit` the name and the attributes of each.
pub fn each<'a>(html: &'a [u8], mut visit: impl FnMut(&'a [u8], &[Attribute<'a>])) {
    let (mut reader, mut attributes) = (Reader { html, at: 0 }, Vec::new());
    while let Some(offset) = memchr(b'<', reader.rest()) {
        reader.at += offset + 1;
        match *reader.rest() {
            [b'!', b'-', b'-', ..] => reader.pass(b"-->"),
            [b'/', first, ..] | [first, ..] if first.is_ascii_alphabetic() => {
                let is_start = reader.rest()[0] != b'/';
                reader.at += usize::from(!is_start);
                let name = reader.until(|byte| is_space(byte) || byte == b'/' || byte == b'>');
                attributes.clear();
                if reader.attributes(&mut attributes).is_some() && is_start {
                    visit(name, &attributes);
                    reader.pass_text_of(name);
                }
            }
            [b'!' | b'?' | b'/', ..] => reader.pass(b">"),
            _ => {}
        }
    }
}

struct Reader<'a> {
    html: &'a [u8],
    at: usize,
}

impl<'a> Reader<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.html[self.at..]
    }

    fn pass(&mut self, end: &[u8]) {
        self.at += memmem::find(self.rest(), end).map_or(self.rest().len(), |at| at + end.len());
    }

    fn until(&mut self, ends: impl Fn(u8) -> bool) -> &'a [u8] {
        let start = self.at;
        while self.at < self.html.len() && !ends(self.html[self.at]) {
            self.at += 1;
        }
        &self.html[start..self.at]
    }

    /// Reads to the end of a tag, if it has one.
    fn attributes(&mut self, found: &mut Vec<Attribute<'a>>) -> Option<()> {
        loop {
            self.until(|byte| !is_space(byte) && byte != b'/');
            let (start, first) = (self.at, *self.rest().first()?);
            self.at += 1;
            if first == b'>' {
                return Some(());
            }
            self.until(|byte| is_space(byte) || matches!(byte, b'/' | b'>' | b'='));
            let (name, mut end, mut value) = (&self.html[start..self.at], self.at, &[][..]);
            self.until(|byte| !is_space(byte));
            if *self.rest().first()? == b'=' {
                self.at += 1;
                self.until(|byte| !is_space(byte));
                value = match *self.rest().first()? {
                    quote @ (b'"' | b'\'') => {
                        self.at += 1;
                        let value = self.until(|byte| byte == quote);
                        self.at += usize::from(self.rest().first().is_some());
                        value
                    }
                    _ => self.until(|byte| is_space(byte) || byte == b'>'),
                };
                end = self.at;
            }
            found.push(Attribute { name, value, span: start..end });
        }
    }

    fn pass_text_of(&mut self, element: &[u8]) {
        if element.len() < 3 || !TEXT_ONLY.iter().any(|it| it.eq_ignore_ascii_case(element)) {
            return;
        }
        let closes = |&at: &usize| match self.rest()[at + 2..].split_at_checked(element.len()) {
            Some((name, [next, ..])) => {
                name.eq_ignore_ascii_case(element) && (is_space(*next) || b"/>".contains(next))
            }
            _ => false,
        };
        self.at += memmem::find_iter(self.rest(), b"</").find(closes).unwrap_or(self.rest().len());
    }
}

fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\t' | b'\r' | b'\x0c')
}

#[cfg(test)]
mod tests {
    use lol_html::{Settings, element};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn the_tags_are_those_that_a_full_parser_finds(
            pieces in prop::collection::vec(
                r#"<(a|P|style|TITLE|iframe)[ >]|</(a|style|title|iframe)>|<!-- |-->|<!|<\?| id=|="a>b"|[<>/='" é\nb]"#,
                0..40,
            ),
        ) {
            let (html, mut ours, mut theirs) = (pieces.concat(), Vec::new(), Vec::new());
            let text = |bytes| str::from_utf8(bytes).unwrap().to_owned();
            each(html.as_bytes(), |name, attributes| {
                let attributes = attributes.iter().map(|it| (text(it.name), text(it.value)));
                ours.push((text(name), Vec::from_iter(attributes)));
            });
            let handler = element!("*", |tag| {
                let attributes = tag.attributes().iter().map(|it| (it.name_preserve_case(), it.value()));
                theirs.push((tag.tag_name_preserve_case(), Vec::from_iter(attributes)));
                Ok(())
            });
            crate::html::scan(html.as_bytes(), Settings::new().append_element_content_handler(handler));
            prop_assert_eq!(ours, theirs, "{}", html);
        }
    }
}
