//! The `[words]` tables of the settings and of pages, which hold whatever templates want.

use anyhow::Result;
use serde::{Deserialize, Deserializer};
use toml::{Table, Value};

use crate::problem;

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Table, D::Error> {
    let mut words = Table::deserialize(deserializer)?;
    spell_dates(&mut words);
    Ok(words)
}

/// Dates become text, since templates have no such type.
pub fn spell_dates(table: &mut Table) {
    fn spell(value: &mut Value) {
        match value {
            Value::Datetime(date) => *value = date.to_string().into(),
            Value::Array(values) => values.iter_mut().for_each(spell),
            Value::Table(table) => spell_dates(table),
            _ => {}
        }
    }
    table.iter_mut().for_each(|(_, value)| spell(value));
}

/// TOML puts a line added at the end of a file into its last table, where it would do nothing.
pub fn require_none_of(settings: &[&str], words: &Table, file: &str, text: &str) -> Result<()> {
    let Some(key) = settings.iter().find(|&&key| words.contains_key(key)) else { return Ok(()) };
    let cause = format!("the setting `{key}` is inside [words]");
    let table = text.find("\n[words").unwrap_or(0);
    let line = problem::line_at(text, table) + problem::line_setting(&text[table..], key) - 1;
    Err(problem::at_line(file, line, cause, "move it above the first [table]"))
}

/// Writes `over` into `table`, keeping whatever `over` does not mention, at any depth.
pub fn overlay(table: &mut Table, over: Table) {
    for (key, value) in over {
        match (table.get_mut(&key), value) {
            (Some(Value::Table(inner)), Value::Table(over)) => overlay(inner, over),
            (_, value) => drop(table.insert(key, value)),
        }
    }
}
