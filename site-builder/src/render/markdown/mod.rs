//! A page's Markdown as HTML, with an id on every heading.

mod expressions;
mod headings;

use anyhow::Result;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use self::expressions::Expressions;
use self::headings::Heading;
use crate::parse::Page;
use crate::problem;

const OPTIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_SMART_PUNCTUATION)
    .union(Options::ENABLE_HEADING_ATTRIBUTES);

/// Lists, quotes and emphasis inside one another. Browsers give up at about 500 elements.
const MAX_NESTING: usize = 100;

pub struct Body {
    pub html: String,
    pub headings: Vec<Heading>,
}

/// `evaluate` gives the HTML for an expression on a line; `relink` may give a link a new target.
pub fn render(
    page: &Page,
    evaluate: impl Fn(&str, usize) -> Result<String>,
    relink: impl Fn(&str) -> Option<String>,
) -> Result<Body> {
    let expressions = Expressions::evaluate(page, evaluate)?;
    let mut events = parse(page, &expressions.markdown)?;
    let headings = headings::name(&mut events, &expressions);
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
            [Event::Text(bracket), Event::Text(rest), ..] if bracket.as_ref() == "]" => {
                require_no_spaced_link(page, rest, &relink)?;
            }
            _ => {}
        }
    }
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, headings::with_links(&events));
    Ok(Body { html: expressions.fill_with(adjusted(&html), str::to_owned), headings })
}

/// Markdown leaves `[words](my photo.png)` as text. `rest` is the text after such a bracket.
fn require_no_spaced_link(
    page: &Page,
    rest: &str,
    relink: impl Fn(&str) -> Option<String>,
) -> Result<()> {
    let target = rest.strip_prefix('(').and_then(|rest| rest.split(')').next());
    let Some(name) = target.filter(|it| it.contains(' ') && relink(it).is_some()) else {
        return Ok(());
    };
    let line = page.line_at(page.body().find(&format!("]({name}")).unwrap_or(0));
    let cause = format!("a space breaks the link to `{name}`");
    Err(problem::at_line(page.file(), line, cause, format!("write `(<{name}>)`")))
}

/// Where our markup differs from the Markdown library's.
fn adjusted(html: &str) -> String {
    // What may scroll sideways must be within reach of the keyboard.
    let mut html = html
        .replace("<pre><code", "<pre tabindex=\"0\"><code")
        .replace("<table><thead>", "<table tabindex=\"0\"><thead>");
    if !html.contains("text-align") {
        return html;
    }
    // The security policy would ignore a style attribute.
    for cell in ["<th", "<td"] {
        for side in ["left", "center", "right"] {
            let styled = format!("{cell} style=\"text-align: {side}\">");
            html = html.replace(&styled, &format!("{cell} data-align=\"{side}\">"));
        }
    }
    html
}

fn parse<'a>(page: &Page, markdown: &'a str) -> Result<Vec<Event<'a>>> {
    let mut events = Vec::new();
    let mut depth = 0;
    let mut braced_words = None;
    for (mut event, range) in Parser::new_ext(markdown, OPTIONS).into_offset_iter() {
        match &mut event {
            // The library takes any braces that end a heading for attributes, even `{a, b}`.
            Event::Start(Tag::Heading { id: None, attrs, .. }) if !attrs.is_empty() => {
                attrs.clear();
                let last = markdown[range.clone()].rsplit('{').next().unwrap_or_default();
                braced_words = last.split_once('}').map(|(words, _)| format!(" {{{words}}}"));
            }
            Event::End(TagEnd::Heading(_)) => {
                events.extend(braced_words.take().map(|words| Event::Text(words.into())));
            }
            _ => {}
        }
        match event {
            Event::Start(ref tag) => depth += usize::from(nests(tag.to_end())),
            Event::End(tag) => depth -= usize::from(nests(tag)),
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

/// A list's items and paragraphs come with it, and are not levels of their own.
fn nests(tag: TagEnd) -> bool {
    use TagEnd::{BlockQuote, Emphasis, Image, List, Strikethrough, Strong};
    matches!(tag, List(_) | BlockQuote(_) | Emphasis | Strong | Strikethrough | Image)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded::{soup, source};

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn each_expression_is_told_the_line_that_it_starts_on(body in soup()) {
            let source = source(&format!("+++\ntitle = \"a\"\n+++\n{body}"));
            let page = Page::parse("a", &source).unwrap();
            let evaluate = |expression: &str, line: usize| {
                let first_line = expression.lines().next().unwrap();
                assert!(page.text.lines().nth(line - 1).unwrap().contains(first_line));
                Ok("value".to_owned())
            };
            if let Ok(rendered) = render(&page, evaluate, |_| None) {
                // A stand-in word holds hexadecimal digits, and nothing else here has a long run of them.
                let mut runs = rendered.html.split(|c: char| !c.is_ascii_hexdigit());
                prop_assert!(runs.all(|run| run.len() < 10), "{}", rendered.html);
            }
        }


        #[test]
        fn every_expression_between_words_is_replaced_by_its_own_value(
            pieces in prop::collection::vec(("[a-zé]{1,4}( |\n|\n\n)", "[a-z*_<\\[ ]{0,6}"), 1..8),
        ) {
            let body: String = pieces.iter().map(|(word, code)| format!("{word}{{{{{code}}}}}")).collect();
            let page = Page::parse("a", &source(&format!("+++\ntitle = \"a\"\n+++\n{body}"))).unwrap();
            let html = render(&page, |code, _| Ok(format!("(({code}))")), |_| None).unwrap().html;
            let shown = html.replace("</p>\n<p>", "\n\n");
            let expected = body.replace("{{", "(({{").replace("}}", "}}))");
            prop_assert_eq!(shown, format!("<p>{expected}</p>\n"));
        }
    }
}
