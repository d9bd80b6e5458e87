//! The block at the top of a Markdown file: TOML between `+++` lines, or YAML between `---` lines.

use std::fmt::Display;

use anyhow::{Error, Result};
use toml::{Table, Value};

use super::yaml;
use crate::parse::words;
use crate::problem;

#[derive(Default)]
pub struct Block<'a> {
    pub file: &'a str,
    /// The file up to where its body starts.
    pub text: &'a str,
    pub table: Table,
    pub is_toml: bool,
}

impl<'a> Block<'a> {
    /// It is empty if the file has none.
    pub fn of(text: &'a str, file: &'a str) -> Result<Self> {
        let none = Self { file, ..Self::default() };
        let opening = text.len() - text.trim_start().len();
        let mut lines = text[opening..].split_inclusive('\n');
        let first = lines.next().unwrap_or_default();
        let (fence, closers): (_, &[_]) = match first.trim() {
            "+++" => ("+++", &["+++"]),
            "---" => ("---", &["---", "..."]),
            _ => return Ok(none),
        };
        let (is_toml, line) = (fence == "+++", problem::line_at(text, opening));
        let start = opening + first.len();
        if !is_toml && is_prose(&text[start..]) {
            return Ok(none);
        }

        let mut end = start;
        let Some(last) = lines.find(|line| {
            let closes = closers.contains(&if is_toml { line.trim() } else { line.trim_end() });
            end += if closes { 0 } else { line.len() };
            closes
        }) else {
            let remedy = format!("add a line of {fence} after it");
            return Err(problem::at_line(file, line, "the front matter never ends", remedy));
        };
        let inside = &text[start..end];
        let mut table = if is_toml {
            problem::parse_toml(inside, file, line + 1)?
        } else {
            keys_of_yaml(inside, file, line + 1)?
        };
        words::spell_dates(&mut table);
        Ok(Self { file, text: &text[..end + last.len()], table, is_toml })
    }

    pub fn mistake(&self, key: &str, cause: impl Display, remedy: impl Display) -> Error {
        problem::at_line(self.file, line_of(key, self.text), cause, remedy)
    }
}

/// The number of the first line of front matter that sets `key`, or 1.
pub fn line_of(key: &str, text: &str) -> usize {
    let sets = |line: &str| {
        let name = line.split([':', '=']).next().unwrap_or_default();
        name.trim_matches([' ', '"', '\'', '[', ']']).eq_ignore_ascii_case(key)
    };
    text.lines().position(sets).unwrap_or(0) + 1
}

/// `---` also draws a rule, and a file may start with one.
fn is_prose(after_fence: &str) -> bool {
    let mut lines = after_fence.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
    first.is_none_or(|line| line != "---" && !line.contains([':', '=', '{']))
}

fn keys_of_yaml(yaml: &str, file: &str, first_line: usize) -> Result<Table> {
    match yaml::parse(yaml, file, first_line)? {
        Some(Value::Table(table)) => Ok(table),
        None => Ok(Table::new()),
        Some(_) => {
            let (cause, remedy) = match yaml.contains(":\u{a0}") {
                true => yaml::no_break_space(),
                false => (
                    "the front matter has no keys".to_owned(),
                    "write `name: text`, with a space after the colon; TOML goes between +++ lines",
                ),
            };
            Err(problem::at_line(file, first_line, cause, remedy))
        }
    }
}
