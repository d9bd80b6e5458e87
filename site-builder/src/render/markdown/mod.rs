//! A page's Markdown as HTML. What is not Markdown is lifted out of the text, the rest is read
//! into events, each step below edits those, and the lifted pieces go back into the result.

mod bare;
mod blocks;
mod braces;
mod footnotes;
mod formulas;
mod headings;
mod ids;
mod lift;
mod links;
mod mathml;
mod raw;
mod reading;
mod spaces;
mod stand_ins;
#[cfg(test)]
mod tests;
mod zones;

use anyhow::Result;
use pulldown_cmark::Options;

pub use self::headings::Heading;
use self::ids::Ids;
use self::raw::Unwrapped;
use self::reading::Reading;
use self::stand_ins::Piece;
use crate::html::Outline;
use crate::parse::{Dialect, Page, Settings};
use crate::problem::{self, Findings};

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_SMART_PUNCTUATION)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);

/// Lists, quotes and emphasis inside one another. Browsers give up at about 500 elements.
const MAX_NESTING: usize = 100;

/// Gives the HTML for an expression, braces included, on a line.
type Evaluate<'a> = &'a dyn Fn(&str, usize) -> Result<String>;

/// May give a link a new target.
type Relink<'a> = &'a dyn Fn(&str) -> Option<String>;

/// A page with mistakes still has a body, so that its links can be checked in the same run.
#[derive(Default)]
pub struct Body {
    pub html: String,
    pub headings: Vec<Heading>,
    pub findings: Findings,
}

/// `reserved` holds ids that the page's template uses.
pub fn render(
    page: &Page,
    settings: &Settings,
    reserved: &[String],
    evaluate: Evaluate,
    relink: Relink,
) -> Body {
    let (dialect, mut findings) = (dialect(page, settings), Findings::default());
    let source = Unwrapped::new(page, dialect.raw);
    let (markdown, stand_ins) = lift::all(&source, dialect, evaluate, &mut findings);
    let Reading { mut events, spellings } = match reading::of(&markdown, dialect) {
        Ok(reading) => reading,
        Err(offset) => {
            let line = page.line_at(0) + problem::line_at(&markdown, offset) - 1;
            let cause =
                format!("lists, quotes or emphasis are nested more than {MAX_NESTING} deep");
            findings.fail(problem::at_line(page.file(), line, cause, "flatten them"));
            return Body { findings, ..Body::default() };
        }
    };

    spaces::after_mark(page).into_iter().for_each(|warning| findings.warn(warning));
    let mut ids = Ids::default();
    links::redirect(&mut events, page, relink, &mut ids, &mut findings);
    let with_ids = stand_ins.pieces().iter().filter(|piece| piece.html.contains(" id="));
    let of_pieces = with_ids.flat_map(|piece| Outline::of(piece.html.as_bytes()).ids);
    for id in of_pieces.chain(reserved.iter().cloned()) {
        ids.claim(&id);
    }
    let mut names = headings::name(&spellings, &stand_ins, &mut ids, dialect.github_ids);
    names.iter().flat_map(|it| &it.refused).for_each(|id| findings.warn(ids::repeated(page, id)));
    blocks::restyle(&mut events, &stand_ins, dialect, settings);
    let events = headings::label(events, &mut names, &stand_ins);
    let back = blocks::word(settings, "back");
    let events = footnotes::arrange(events, &mut ids, dialect.gather_footnotes, back);

    let mut html = String::with_capacity(2 * markdown.len());
    pulldown_cmark::html::push_html(&mut html, events.into_iter());
    let headings = names.into_iter().map(|it| it.heading).collect();
    Body { html: stand_ins.fill(html, Piece::html), headings, findings }
}

/// The site's, with the page's own say.
fn dialect(page: &Page, settings: &Settings) -> Dialect {
    let site = settings.markdown;
    Dialect {
        expressions: page.front.expressions.unwrap_or(site.expressions),
        math: page.front.math.unwrap_or(site.math),
        ..site
    }
}

/// Whether a body holds something that prose.css styles. A game's page does not, and saves it.
pub fn needs_stylesheet(html: &str) -> bool {
    const SIGNS: [&str; 13] = [
        "pre",
        "math",
        "iframe",
        "video",
        "audio",
        "embed",
        "object",
        "details",
        "mark",
        "samp",
        "blockquote class=\"markdown-alert",
        "input class=\"task",
        "sup class=\"footnote",
    ];
    memchr::memchr_iter(b'<', html.as_bytes()).any(|at| match html.as_bytes()[at + 1..] {
        // No sign is an end tag, or the commonest of the others.
        [b'/', ..] | [_, b'>' | b' ', ..] => false,
        _ => SIGNS.iter().any(|sign| html[at + 1..].starts_with(sign)),
    })
}
