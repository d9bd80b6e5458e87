//! content/site.toml. A setting that a site leaves out keeps its built-in value.

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};
use toml::{Table, Value};

use crate::art::planets::Colours;
use crate::problem;
use crate::sources::{Source, Sources};

const FILE: &str = "content/site.toml";

/// The newest layout of a site folder that this builder reads.
const FORMAT: i64 = 1;

#[derive(Default, Deserialize, Serialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    format: u32,
    pub title: String,
    pub description: String,
    pub language: String,
    pub sky_seed: u64,
    /// Names of pages to leave out.
    pub drop: Vec<String>,
    #[serde(skip_serializing)]
    pub planets: Colours,
    pub words: Table,
}

impl Settings {
    pub fn read(sources: &Sources) -> Result<Self> {
        let mut table = Table::new();
        for sources in [&Sources::built_in(), sources] {
            overlay(&mut table, checked(sources.get(FILE).context("site.toml is missing")?)?);
        }
        Ok(table.try_into()?)
    }
}

fn checked(source: &Source) -> Result<Table> {
    let text = source.text()?;
    let table: Table = problem::parse_toml(&text, &source.label, 1)?;
    if let Some(format) = table.get("format").and_then(Value::as_integer).filter(|&n| n > FORMAT) {
        let cause = format!("the site has format {format}, and this builder reads up to {FORMAT}");
        return Err(problem::in_file(&source.label, cause, "install a newer accretion-site"));
    }
    // Only the text knows which line a mistake is on, so each file is checked before merging.
    problem::parse_toml::<Settings>(&text, &source.label, 1)?;
    Ok(table)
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
