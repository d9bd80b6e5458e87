//! What stands between braces in Markdown: an expression of ours, or another generator's tag.

use anyhow::{Error, anyhow};

use crate::parse::Page;
use crate::problem;

/// Takes the place of what has no value, in a page that will not be written. To the link checker
/// it is another site's address, so that one mistake is not told twice.
pub const UNKNOWN: &str = "unknown:";

/// In bytes: how far a closing brace is looked for, when there may be none.
const REACH: usize = 10_000;

/// In characters, of a tag in a message.
const MOST_QUOTED: usize = 60;

pub enum Braces<'a> {
    Expression(&'a str),
    Foreign(Foreign<'a>),
    Unclosed,
}

pub struct Foreign<'a> {
    pub code: &'a str,
    kind: Kind,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    LiquidTag,
    LiquidOutput,
    Shortcode,
    GoTemplate,
    MdBook,
    Kramdown,
}

impl<'a> Braces<'a> {
    /// What `text` starts with. `may_close` is whether there is a `}}` anywhere in it.
    pub fn starting(text: &'a str, may_close: bool) -> Option<Self> {
        let foreign = |code, kind| Some(Self::Foreign(Foreign { code, kind }));
        let inside = text[2..].trim_start_matches(|c: char| c == '-' || c.is_whitespace());
        match text.as_bytes()[1] {
            b'%' if inside.starts_with(char::is_alphabetic) => {
                foreign(through(text, "%}")?, Kind::LiquidTag)
            }
            b':' if inside.starts_with(['.', '#'])
                || ["toc}", "target="].iter().any(|it| inside.starts_with(it)) =>
            {
                foreign(through(text, "}")?, Kind::Kramdown)
            }
            b'{' if !may_close => Some(Self::Unclosed),
            b'{' => {
                let nearest = &text[..text[2..].find("}}").map_or(text.len(), |end| end + 4)];
                match inside.as_bytes() {
                    [b'<' | b'%' | b'/', ..] => foreign(nearest, Kind::Shortcode),
                    [b'#', ..] => foreign(nearest, Kind::MdBook),
                    _ => Some(Self::Expression(balanced(text).unwrap_or(nearest))),
                }
            }
            _ => None,
        }
    }
}

/// What might be an expression, where braces are usually text. `{{1, 2}}` is not.
pub fn tentative(text: &str) -> Option<&str> {
    let starts_well = |c: char| c == ' ' || c.is_alphabetic();
    text.strip_prefix("{{")?.starts_with(starts_well).then(|| through(text, "}}"))?
}

fn through<'a>(text: &'a str, closer: &str) -> Option<&'a str> {
    let near = &text[2..text.floor_char_boundary(REACH)];
    Some(&text[..2 + near.find(closer)? + closer.len()])
}

/// Up to the `}}` that is in no string and closes no map.
fn balanced(text: &str) -> Option<&str> {
    let (mut depth, mut quote) = (0usize, None);
    let mut bytes = text.bytes().enumerate().take(REACH).skip(2);
    while let Some((at, byte)) = bytes.next() {
        match (quote, byte) {
            (Some(_), b'\\') => drop(bytes.next()),
            (Some(open), _) => quote = quote.filter(|_| byte != open),
            (None, b'"' | b'\'') => quote = Some(byte),
            (None, b'{') => depth += 1,
            (None, b'}') if depth > 0 => depth -= 1,
            (None, b'}') => return text[at..].starts_with("}}").then(|| &text[..at + 2]),
            _ => {}
        }
    }
    None
}

/// What to say of an expression that did not evaluate. Jekyll's `{{ site.name }}` looks like ours.
pub fn failed(code: &str, error: Error, page: &Page, line: usize) -> Error {
    let message = format!("{error:#}");
    match foreign_expression(code) {
        Some(foreign) => foreign.told(page.file(), line),
        None if !page.front.is_of_first_release && message.contains("` is undefined") => anyhow!(
            "{message}\n  note: if it is Liquid, which this builder does not run, write its value \
             in its place"
        ),
        None => error,
    }
}

/// Whose it is, if that shows.
fn foreign_expression(code: &str) -> Option<Foreign<'_>> {
    const LIQUID: [&str; 5] =
        ["site.baseurl", "site.url", "site.data.", "relative_url", "absolute_url"];
    let inside = code.trim_matches(|c: char| "{}-".contains(c) || c.is_whitespace());
    let has_colon = |filter: &str| {
        filter
            .trim_start()
            .trim_start_matches(|c: char| c.is_alphabetic() || c == '_')
            .starts_with(':')
    };
    let is_field = |word: &str| {
        word.strip_prefix(['.', '$']).is_some_and(|it| it.starts_with(char::is_alphabetic))
    };
    let kind = if LIQUID.iter().any(|it| inside.contains(it))
        || inside.split('|').skip(1).any(has_colon)
    {
        Kind::LiquidOutput
    } else if inside == "end" || !inside.contains(['"', '\'']) && inside.split(' ').any(is_field) {
        Kind::GoTemplate
    } else {
        return None;
    };
    Some(Foreign { code, kind })
}

impl Foreign<'_> {
    fn name(&self) -> &str {
        self.code
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .find(|it| !it.is_empty())
            .unwrap_or_default()
    }

    pub fn is_raw_mark(&self) -> bool {
        self.kind == Kind::LiquidTag && ["raw", "endraw"].contains(&self.name())
    }

    /// Whether the page may be built with this in it, as it is written.
    pub fn is_only_text(&self, page: &Page) -> bool {
        self.kind == Kind::Kramdown
            || self.kind == Kind::LiquidTag && page.front.is_of_first_release
    }

    pub fn told(&self, file: &str, line: usize) -> Error {
        let what = match self.kind {
            _ if self.is_raw_mark() => "has no partner",
            Kind::LiquidTag => "is a Liquid tag, which this builder does not run",
            Kind::LiquidOutput => "is Liquid, which this builder does not run",
            Kind::Shortcode => "is a Hugo shortcode, which this builder does not run",
            Kind::GoTemplate => "is from a Hugo template, which this builder does not run",
            Kind::MdBook => "is an mdBook command, which this builder does not run",
            Kind::Kramdown => "is a list of kramdown attributes, and shows as text",
        };
        let remedy = match (self.kind, self.name()) {
            _ if self.is_raw_mark() => {
                "put {% raw %} before the braces to show, and {% endraw %} after them"
            }
            (Kind::Kramdown, _) => "remove it, or write the element in HTML",
            (_, "highlight" | "endhighlight") => {
                "put the code between lines of ```, with its language after the first"
            }
            (_, "link" | "post_url" | "ref" | "relref") => {
                "link to the file itself, as in [words](other.md)"
            }
            (Kind::LiquidOutput, _) if self.code.contains("url") => {
                "start the link with /, which stands for the site's root"
            }
            _ => {
                "write it in Markdown or HTML, or call a macro; to show it, put it between {% raw %} and {% endraw %}"
            }
        };
        let code = self.code.split_whitespace().collect::<Vec<_>>().join(" ");
        let code = match code.char_indices().nth(MOST_QUOTED) {
            Some((end, _)) => format!("{}...", &code[..end]),
            None => code,
        };
        problem::at_line(file, line, format_args!("`{code}` {what}"), remedy)
    }
}
