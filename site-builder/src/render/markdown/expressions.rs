//! `{{ expressions }}` in Markdown. Each is swapped for a plain word while the Markdown is read,
//! so that neither language sees the other's punctuation.

use std::ops::Range;

use anyhow::Result;
use pulldown_cmark::{Event, Parser, Tag};

use crate::parse::Page;
use crate::problem;

pub struct Expressions {
    /// The Markdown, with a word in place of each expression.
    pub markdown: String,
    /// A word is an index between two of these.
    marker: String,
    values: Vec<String>,
}

impl Expressions {
    /// `evaluate` is given each expression, braces included, and its line; it returns HTML.
    pub fn evaluate(page: &Page, evaluate: impl Fn(&str, usize) -> Result<String>) -> Result<Self> {
        let body = page.body();
        let mut this = Self { markdown: String::new(), marker: String::new(), values: Vec::new() };
        let (mut copied, mut line) = (0, page.line_at(0));
        for span in find(page)? {
            if this.marker.is_empty() {
                this.marker = format!("x{}x", crate::files::hash(body.as_bytes()));
            }
            let (before, expression) = (&body[copied..span.start], &body[span.clone()]);
            this.markdown += &format!("{before}{0}{1}{0}", this.marker, this.values.len());
            line += before.matches('\n').count();
            this.values.push(evaluate(expression, line)?.trim().to_owned());
            line += expression.matches('\n').count();
            copied = span.end;
        }
        this.markdown += &body[copied..];
        Ok(this)
    }

    /// Whether `text` is one expression whose value is an element that a paragraph cannot hold.
    pub fn is_block(&self, text: &str) -> bool {
        let index =
            text.strip_prefix(&self.marker).and_then(|rest| rest.strip_suffix(&self.marker));
        index.and_then(|index| self.value(index)).is_some_and(|html| html.starts_with('<'))
    }

    /// Puts the values, each through `convert`, in place of their words.
    pub fn fill_with(&self, text: String, convert: fn(&str) -> String) -> String {
        if self.values.is_empty() {
            return text;
        }
        let fill = |(position, piece): (usize, &str)| {
            self.value(piece).filter(|_| position % 2 == 1).map_or(piece.to_owned(), convert)
        };
        text.split(&self.marker).enumerate().map(fill).collect()
    }

    fn value(&self, index: &str) -> Option<&str> {
        self.values.get(index.parse::<usize>().ok()?).map(String::as_str)
    }
}

/// Where the expressions are in a page's body, leaving out those in code and after a backslash.
fn find(page: &Page) -> Result<Vec<Range<usize>>> {
    let body = page.body();
    let mut spans: Vec<Range<usize>> = Vec::new();
    if !body.contains("{{") {
        return Ok(spans);
    }
    let mut code = Parser::new_ext(body, super::OPTIONS)
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))))
        .map(|(_, range)| range)
        .peekable();
    for (start, _) in body.match_indices("{{") {
        while code.next_if(|range| range.end <= start).is_some() {}
        let is_text = code.peek().is_some_and(|range| range.contains(&start))
            || body[..start].ends_with('\\');
        if is_text || spans.last().is_some_and(|span| start < span.end) {
            continue;
        }
        let Some(length) = body[start..].find("}}") else {
            let remedy = "close it with }}, or write \\{{ to show the braces";
            return Err(problem::at_line(
                page.file(),
                page.line_at(start),
                "{{ is never closed",
                remedy,
            ));
        };
        spans.push(start..start + length + "}}".len());
    }
    Ok(spans)
}
