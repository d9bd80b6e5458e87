//! Template errors, retold with a file, a line and a remedy.

use std::error::Error as _;
use std::fmt::Display;

use minijinja::{Error, ErrorKind};

use super::limits::MAX_STEPS;
use crate::load::Sources;
use crate::parse::{Page, front};
use crate::problem::{self, BEFORE_REMEDY};

/// Starts the text of an error that has its file and line already.
const EXPLAINED: &str = "in another page: ";

/// The error for a template function to return. Whoever renders it adds the file and line.
pub fn mistake(cause: impl Display, remedy: impl Display) -> Error {
    Error::new(ErrorKind::InvalidOperation, format!("{cause}{BEFORE_REMEDY}{remedy}"))
}

/// The error for a template function that met a mistake in another page.
pub fn passed_on(error: anyhow::Error) -> Error {
    Error::new(ErrorKind::InvalidOperation, format!("{EXPLAINED}{error:#}"))
}

/// The error for a name that is not among the few that there are.
pub fn unknown<'a>(kind: &str, name: &str, known: impl Iterator<Item = &'a str>) -> Error {
    let known: Vec<_> = known.collect();
    let remedy = problem::suggest(name, &known, &format!("choose from {}", known.join(", ")));
    mistake(format!("there is no {kind} `{name}`"), remedy)
}

/// The error that the others, such as "could not render include", were caused by.
fn innermost(error: &Error) -> &Error {
    error.source().and_then(|source| source.downcast_ref()).map_or(error, innermost)
}

/// The file and line of the template that an error arose in.
pub fn place(error: &Error, sources: &Sources) -> Option<String> {
    let error = innermost(error);
    let name = format!("templates/{}", error.name()?);
    let template = sources.get(&name).or_else(|| Some(sources.retired(&name).next()?.1))?;
    Some(format!("{}:{}", template.label, error.line()?))
}

/// Explains an error that arose at `place`, on behalf of `other` if another file is involved.
pub fn explain(error: &Error, place: String, other: Option<String>) -> anyhow::Error {
    let error = innermost(error);
    let detail = error.detail().unwrap_or_default();
    if let Some(explained) = detail.strip_prefix(EXPLAINED) {
        return anyhow::anyhow!("{explained}");
    }
    let at = error.template_source().zip(error.range());
    let code = at.clone().and_then(|(text, range)| text.get(range));
    let stray = at.and_then(|(text, range)| stray_character(text, range.start));
    let (cause, remedy) = match (detail.split_once(BEFORE_REMEDY), error.kind()) {
        (Some((cause, remedy)), _) => (cause.to_owned(), remedy),
        _ if let Some((name, remedy)) = stray => (format!("there is {name} here"), remedy),
        (_, ErrorKind::UndefinedError) => (
            match detail {
                "" => format!("`{}` is undefined", code.unwrap_or("a value")),
                detail => detail.to_owned(),
            },
            "check its spelling, define it, or give it a fallback with `| default(\"...\")`",
        ),
        (_, ErrorKind::OutOfFuel) => {
            (format!("the template runs for more than {MAX_STEPS} steps"), "shorten its loops")
        }
        (_, kind) => (
            if detail.is_empty() { kind.to_string() } else { format!("{kind}: {detail}") },
            match kind {
                ErrorKind::SyntaxError => "check the brackets, quotes and end tags up to here",
                ErrorKind::TemplateNotFound => "name a file that is in templates/",
                _ => "check the names and arguments used here",
            },
        ),
    };
    let other = other.map(|other| format!(" ({other})")).unwrap_or_default();
    problem::in_file(place, format_args!("{cause}{other}"), remedy)
}

/// What a word processor has put in the tag round `offset`, outside its strings; and the remedy.
fn stray_character(text: &str, offset: usize) -> Option<(&'static str, &'static str)> {
    let before = text.get(..text.ceil_char_boundary(offset + 2))?;
    let tag = &text[before.rfind("{{").max(before.rfind("{%"))?..];
    let end = ["}}", "%}"].into_iter().filter_map(|it| tag.find(it)).min()?;
    let mut quote = None;
    tag[..end].chars().find_map(|c| {
        match (quote, c) {
            (Some(open), _) => quote = quote.filter(|_| c != open),
            (None, '"' | '\'') => quote = Some(c),
            (None, '\u{a0}' | '\u{202f}') => {
                return Some(("a no-break space", "type a plain space"));
            }
            (None, '\u{200b}' | '\u{feff}') => {
                return Some(("a zero-width space", "type the line again"));
            }
            (None, '“' | '”' | '‘' | '’') => {
                return Some(("a curled quote", "type a straight one"));
            }
            _ => {}
        }
        None
    })
}

/// Explains an error in the template of `page`.
pub fn in_template(error: &Error, page: &Page, sources: &Sources) -> anyhow::Error {
    match place(error, sources) {
        Some(place) => explain(error, place, Some(format!("while rendering {}", page.file()))),
        None => {
            let line = front::line_of("template", &page.text);
            explain(error, format!("{}:{line}", page.file()), None)
        }
    }
}
