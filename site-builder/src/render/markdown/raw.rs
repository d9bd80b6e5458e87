//! A page's body without the marks that say "show these braces": Liquid's `{% raw %}`, and the
//! comment inside Hugo's `{{</* shortcode */>}}`.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use super::zones::{self, Zone};
use crate::parse::Page;

pub struct Unwrapped<'a> {
    pub page: &'a Page,
    pub text: Cow<'a, str>,
    /// The parts of the text that were marked, in order.
    raw: Vec<Range<usize>>,
    /// Where in the text a whole line was taken out.
    dropped_lines: Vec<usize>,
    /// Where each of the body's lines but the first starts, and the number of the first.
    lines: OnceCell<(Vec<usize>, usize)>,
}

/// The two marks round some braces.
struct Pair {
    open: Range<usize>,
    close: Range<usize>,
}

impl<'a> Unwrapped<'a> {
    pub fn new(page: &'a Page, obeys_marks: bool) -> Self {
        let body = page.body();
        let (raw, dropped_lines, lines) = Default::default();
        let mut this = Self { page, text: body.into(), raw, dropped_lines, lines };
        let pairs = if obeys_marks && body.contains('{') { pairs(body) } else { vec![] };
        if pairs.is_empty() {
            return this;
        }
        let (mut text, mut copied) = (String::new(), 0);
        for Pair { open, close } in pairs {
            let [start, end] = [open, close].map(|mark| {
                text += &body[copied..mark.start];
                copied = mark.end;
                this.dropped_lines.extend(body[mark].matches('\n').map(|_| text.len()));
                text.len()
            });
            // A shortcode's marks are inside its braces.
            let braces = ["{{<", "{{%"].into_iter().find(|it| text[..start].ends_with(it));
            this.raw.push(start - braces.map_or(0, str::len)..end);
        }
        this.text = (text + &body[copied..]).into();
        this
    }

    pub fn is_raw(&self, offset: usize) -> bool {
        let next = self.raw.partition_point(|range| range.end <= offset);
        self.raw.get(next).is_some_and(|range| range.contains(&offset))
    }

    /// The line of the page's file that holds this byte of the text.
    pub fn line_at(&self, offset: usize) -> usize {
        let (starts, first) = self.lines.get_or_init(|| {
            (self.text.match_indices('\n').map(|(end, _)| end + 1).collect(), self.page.line_at(0))
        });
        let passed = |starts: &[usize]| starts.partition_point(|&start| start <= offset);
        first + passed(starts) + passed(&self.dropped_lines)
    }
}

fn pairs(body: &str) -> Vec<Pair> {
    let mut pairs: Vec<Pair> =
        raw_tags(body).into_iter().chain(commented_shortcodes(body)).collect();
    pairs.sort_by_key(|pair| pair.open.start);
    pairs.dedup_by(|next, last| next.open.start < last.close.end);
    pairs
}

/// In code, the tags may be the very thing that is being shown. They are obeyed there only when
/// both are in one piece of code, with braces between them.
fn raw_tags(body: &str) -> Vec<Pair> {
    let named =
        |name| body.match_indices("{%").filter_map(move |(start, _)| tag(body, start, name));
    let closes: Vec<_> = named("endraw").collect();
    let mut pairs: Vec<Pair> = Vec::new();
    if closes.is_empty() {
        return pairs;
    }
    let zones = zones::of(body);
    let mut code_end = 0;
    for open in named("raw") {
        let Some(close) = closes.get(closes.partition_point(|it| it.start < open.end)).cloned()
        else {
            break;
        };
        if pairs.last().is_some_and(|last| open.start < last.close.end) {
            continue;
        }
        if zones[open.start] != Zone::Code {
            if !body[..open.start].ends_with('\\') {
                pairs.push(Pair { open, close });
            }
            continue;
        }
        if code_end <= open.start {
            code_end =
                open.start + zones[open.start..].iter().take_while(|it| **it == Zone::Code).count();
        }
        if close.end <= code_end && body[open.end..close.start].contains('{') {
            pairs.push(Pair { open: with_its_line(body, open), close: with_its_line(body, close) });
        }
    }
    pairs
}

/// The extent of `{% name %}`, if that is what starts here.
fn tag(body: &str, start: usize, name: &str) -> Option<Range<usize>> {
    let is_padding = |c: char| c == '-' || c.is_whitespace();
    let rest = body[start + "{%".len()..].trim_start_matches(is_padding).strip_prefix(name)?;
    let rest = rest.trim_start_matches(is_padding).strip_prefix("%}")?;
    Some(start..body.len() - rest.len())
}

/// A tag that is alone on a line of code would leave a blank one.
fn with_its_line(body: &str, tag: Range<usize>) -> Range<usize> {
    let before = body[..tag.start].trim_end_matches(' ');
    let is_alone = before.ends_with('\n') && body[tag.end..].starts_with('\n');
    if is_alone { before.len()..tag.end + 1 } else { tag }
}

fn commented_shortcodes(body: &str) -> impl Iterator<Item = Pair> {
    [("{{</*", "*/>}}"), ("{{%/*", "*/%}}")].into_iter().flat_map(move |(opener, closer)| {
        body.match_indices(opener).filter_map(move |(start, _)| {
            let inside = start + opener.len();
            let end = inside + body[inside..].split(opener).next()?.find(closer)?;
            Some(Pair { open: inside - "/*".len()..inside, close: end..end + "*/".len() })
        })
    })
}
