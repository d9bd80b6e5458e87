//! Where our markup differs from the Markdown library's.

use html_escape::{encode_double_quoted_attribute as quoted, encode_text};
use pulldown_cmark::{Alignment, BlockQuoteKind, CodeBlockKind, Event, Tag};

use super::stand_ins::StandIns;
use crate::parse::{Dialect, Settings};
use crate::render::highlight;

/// One of the site's `[words.prose]`.
pub fn word<'a>(settings: &'a Settings, name: &'a str) -> &'a str {
    settings.words.get("prose").and_then(|words| words.get(name)?.as_str()).unwrap_or(name)
}

pub fn restyle(events: &mut [Event], stand_ins: &StandIns, dialect: Dialect, settings: &Settings) {
    let nothing = || Event::Html("".into());
    let (mut alignments, mut is_in_head, mut column) = (Vec::new(), false, 0);
    for index in 0..events.len() {
        match &mut events[index..] {
            [open @ Event::Start(Tag::Paragraph), Event::Text(text), close @ Event::End(_), ..]
                if stand_ins.is_block(text) =>
            {
                (*open, *close) = (nothing(), Event::Html("\n".into()));
            }
            [Event::Start(Tag::CodeBlock(kind)), rest @ ..] => {
                let mut code = String::new();
                for event in rest {
                    match std::mem::replace(event, nothing()) {
                        Event::Text(text) => code += &text,
                        _ => break,
                    }
                }
                events[index] = Event::Html(code_block(kind, &code, dialect).into());
            }
            [Event::Start(Tag::BlockQuote(Some(kind))), ..] => {
                events[index] = Event::Html(alert(*kind, settings).into());
            }
            [Event::TaskListMarker(is_done), ..] => {
                let (name, checked) = if *is_done { ("done", " checked") } else { ("to_do", "") };
                let label = quoted(word(settings, name));
                let html = format!(
                    "<input class=\"task\" type=\"checkbox\" disabled{checked} aria-label=\"{label}\">"
                );
                events[index] = Event::InlineHtml(html.into());
            }
            [Event::Start(row @ (Tag::TableHead | Tag::TableRow)), ..] => {
                (is_in_head, column) = (*row == Tag::TableHead, 0);
            }
            [start @ Event::Start(Tag::TableCell), ..] => {
                *start = Event::Html(cell(is_in_head, alignments.get(column)).into());
                column += 1;
            }
            // What may scroll sideways must be within reach of the keyboard.
            [Event::Start(Tag::Table(columns)), ..] => {
                alignments = std::mem::take(columns);
                events[index] = Event::Html("<table tabindex=\"0\">".into());
            }
            [Event::Html(html), ..] if html.contains("<pre><code") => {
                *html = html.replace("<pre><code", "<pre tabindex=\"0\"><code").into();
            }
            _ => {}
        }
    }
}

fn code_block(kind: &CodeBlockKind, code: &str, dialect: Dialect) -> String {
    let language = match kind {
        CodeBlockKind::Fenced(info) => language(info),
        CodeBlockKind::Indented => "",
    };
    let mut html = String::with_capacity(2 * code.len() + 80);
    html += "<pre tabindex=\"0\"><code";
    if !language.is_empty() {
        html.extend([" class=\"language-", &quoted(language), "\""]);
    }
    html.push('>');
    highlight::write(&mut html, if dialect.highlight { language } else { "" }, code);
    html + "</code></pre>\n"
}

/// Of `rust`, `rust,ignore`, `yml {linenos=true}`, `js:app.js` or `{.python}`.
pub fn language(info: &str) -> &str {
    let info = info.trim_start_matches(['{', '.', ' ']);
    let name = info.split([' ', '\t', ',', ':', '{', '}']).next().unwrap_or_default();
    if name.contains('=') { "" } else { name }
}

/// With GitHub's classes, so that a stylesheet written for them applies.
fn alert(kind: BlockQuoteKind, settings: &Settings) -> String {
    let name = match kind {
        BlockQuoteKind::Note => "note",
        BlockQuoteKind::Tip => "tip",
        BlockQuoteKind::Important => "important",
        BlockQuoteKind::Warning => "warning",
        BlockQuoteKind::Caution => "caution",
    };
    format!(
        "<blockquote class=\"markdown-alert markdown-alert-{name}\" role=\"note\">\n\
         <p class=\"markdown-alert-title\">{}</p>\n",
        encode_text(word(settings, name))
    )
}

/// A style attribute, which is how the library aligns one, would be ignored under the policy.
fn cell(is_in_head: bool, alignment: Option<&Alignment>) -> &'static str {
    match (is_in_head, alignment.unwrap_or(&Alignment::None)) {
        (true, Alignment::None) => "<th>",
        (true, Alignment::Left) => "<th data-align=\"left\">",
        (true, Alignment::Center) => "<th data-align=\"center\">",
        (true, Alignment::Right) => "<th data-align=\"right\">",
        (false, Alignment::None) => "<td>",
        (false, Alignment::Left) => "<td data-align=\"left\">",
        (false, Alignment::Center) => "<td data-align=\"center\">",
        (false, Alignment::Right) => "<td data-align=\"right\">",
    }
}
