//! The one shape that a mistake in a site's sources is reported in: where, what, and the remedy.

use std::fmt::Display;

use anyhow::{Error, anyhow};

/// Lets a remedy travel inside another library's error, to be split off again.
pub const BEFORE_REMEDY: &str = "\n  help: ";

pub fn in_file(file: impl Display, cause: impl Display, remedy: impl Display) -> Error {
    anyhow!("{file}: {cause}{BEFORE_REMEDY}{remedy}")
}

pub fn at_line(file: &str, line: usize, cause: impl Display, remedy: impl Display) -> Error {
    in_file(format_args!("{file}:{line}"), cause, remedy)
}

/// The number, counted from 1, of the line that holds this byte.
pub fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

/// The number of the first line of TOML that sets `key`, or 1.
pub fn line_setting(toml: &str, key: &str) -> usize {
    let sets = |line: &str| line.split_once('=').is_some_and(|(name, _)| name.trim() == key);
    toml.lines().position(sets).unwrap_or(0) + 1
}

/// A remedy that offers the known name closest to a wrong one, or `otherwise` if none is close.
pub fn suggest<S: AsRef<str>>(
    wrong: &str,
    known: impl IntoIterator<Item = S>,
    otherwise: &str,
) -> String {
    closest(wrong, known)
        .map_or(otherwise.to_owned(), |name| format!("did you mean `{}`?", name.as_ref()))
}

pub fn closest<S: AsRef<str>>(wrong: &str, known: impl IntoIterator<Item = S>) -> Option<S> {
    /// The share of letters that must agree: one slip in a name of three still counts.
    const CLOSE: f64 = 0.65;
    /// In letters. Comparing takes time in proportion to the product of two lengths.
    const LONGEST: usize = 200;
    let folded = |name: &str| name.to_lowercase().chars().take(LONGEST).collect::<String>();
    let wrong = folded(wrong);
    known
        .into_iter()
        .map(|name| (strsim::normalized_damerau_levenshtein(&wrong, &folded(name.as_ref())), name))
        .filter(|(likeness, _)| *likeness >= CLOSE)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, name)| name)
}

/// Reads TOML that starts on `first_line` of `file`.
pub fn parse_toml<T: serde::de::DeserializeOwned>(
    toml: &str,
    file: &str,
    first_line: usize,
) -> Result<T, Error> {
    toml::from_str(toml).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let line = first_line + line_at(toml, span.start) - 1;
        if toml.get(span.start..).is_some_and(|rest| rest.starts_with('\u{a0}')) {
            return at_line(file, line, "there is a no-break space here", "type a plain space");
        }
        let (cause, remedy) = explain_toml(error.message().trim_end());
        at_line(file, line, cause, remedy)
    })
}

/// A cause and a remedy, in an author's words where the message has a programmer's.
fn explain_toml(message: &str) -> (String, String) {
    const PLAIN_WORDS: [(&str, &str); 6] = [
        ("unknown field", "unknown setting"),
        ("expected i64", "expected a whole number"),
        ("expected u32", "expected a whole number from 0 up"),
        ("expected u64", "expected a whole number from 0 up"),
        ("expected a sequence", "expected a list in [brackets]"),
        ("expected a boolean", "expected true or false"),
    ];
    let remedy = if let Some((cause, remedy)) = message.split_once(BEFORE_REMEDY) {
        return (cause.to_owned(), remedy.to_owned());
    } else if let Some(names) = message.strip_prefix("unknown field ") {
        let mut names = names.split('`').skip(1).step_by(2);
        suggest(names.next().unwrap_or_default(), names, "remove it, or use one of those names")
    } else if message.starts_with("invalid type") || message.starts_with("invalid value") {
        "give it a value of the expected kind; only text goes in quotes".into()
    } else if message.contains("recursion") {
        "nest fewer lists and tables inside one another".into()
    } else {
        "write each setting once, as name = \"text\" or name = 123; \
         use straight quotes, and 'single' ones around text that holds \" or \\"
            .into()
    };
    let plain = |message: String, (jargon, words): &(&str, &str)| message.replace(jargon, words);
    (PLAIN_WORDS.iter().fold(message.to_owned(), plain), remedy)
}

/// What is wrong with something that was made all the same, so that one run can tell it all.
#[derive(Clone, Default)]
pub struct Findings {
    pub errors: Vec<String>,
    pub warnings: Vec<String>,
}

impl Findings {
    pub fn fail(&mut self, error: Error) {
        self.errors.push(format!("{error:#}"));
    }

    pub fn warn(&mut self, warning: Error) {
        self.warnings.push(format!("{warning:#}"));
    }

    /// These errors, and then one that stopped the work.
    pub fn before(&self, last: Error) -> Error {
        joined(&[&self.errors[..], &[format!("{last:#}")]].concat())
    }
}

/// Several errors as one, which prints as each in turn.
pub fn joined(errors: &[String]) -> Error {
    anyhow!(errors.join("\n\nerror: "))
}
