//! What a page says of itself, in our words or another generator's.

mod block;
pub mod foreign;
mod yaml;

use anyhow::{Error, Result};
use toml::{Table, Value};

use self::block::Block;
pub use self::block::line_of;
use super::date::{self, Date};
use super::words;

/// Any letter case will do.
const OURS: [&str; 15] = [
    "title",
    "description",
    "template",
    "nav",
    "label",
    "words",
    "date",
    "updated",
    "draft",
    "tags",
    "slug",
    "aliases",
    "author",
    "expressions",
    "math",
];
/// How many of them the first release had.
const RELEASED: usize = 6;

/// Other generators' names for ours. Each stands in if ours is absent.
const BORROWED: [(&str, &str); 9] = [
    ("summary", "description"),
    ("pubdate", "date"),
    ("publishdate", "date"),
    ("lastmod", "updated"),
    ("last_modified_at", "updated"),
    ("redirect_from", "aliases"),
    ("authors", "author"),
    ("render_with_liquid", "expressions"),
    ("maths", "math"),
];

#[derive(Clone, Default, PartialEq)]
pub struct FrontMatter {
    pub title: String,
    pub description: Option<String>,
    pub template: Option<String>,
    /// The page's place in the navigation; without one it is not listed.
    pub nav: Option<i64>,
    /// Whether `nav` is `false`, which keeps even a list of posts out.
    pub is_unlisted: bool,
    /// What the navigation calls it, if not its title.
    pub label: Option<String>,
    /// The strings of the page's interface.
    pub words: Table,
    pub date: Option<Date>,
    pub updated: Option<Date>,
    pub draft: bool,
    pub tags: Vec<String>,
    pub slug: Option<String>,
    /// Old addresses, as they were written.
    pub aliases: Vec<String>,
    pub authors: Vec<String>,
    pub expressions: Option<bool>,
    pub math: Option<bool>,
    /// Whatever is not ours.
    pub extra: Table,
    /// Those keys of `extra` that the builder makes nothing of.
    pub unused: Vec<String>,
    /// Whether the first release could read it, and so may have published the page.
    pub is_of_first_release: bool,
}

impl FrontMatter {
    /// Also gives the offset at which the body starts.
    pub fn read(text: &str, file: &str) -> Result<(Self, usize)> {
        let mut block = Block::of(text, file)?;
        let is_of_first_release = block.is_toml
            && block.table.contains_key("title")
            && block.table.keys().all(|key| OURS[..RELEASED].contains(&key.as_str()));
        let (extra, unused) = sort_out(&mut block.table);
        let words = match block.table.remove("words") {
            None => Table::new(),
            Some(Value::Table(words)) => words,
            Some(_) => return Err(block.wrong_kind("words", "a table")),
        };
        if block.is_toml {
            words::require_none_of(&["nav", "template"], &words, file, text)?;
        }
        let is_unlisted = block.table.get("nav").and_then(truth_of) == Some(false);
        if is_unlisted {
            block.table.remove("nav");
        }
        let front = Self {
            title: block.text("title")?.unwrap_or_default(),
            description: block.text("description")?,
            template: block.text("template")?,
            nav: block.read("nav", "a whole number", |it| text_of(it)?.parse().ok())?,
            is_unlisted,
            label: block.text("label")?,
            words,
            date: block.date("date")?,
            updated: block.date("updated")?,
            draft: block.read("draft", "true or false", truth_of)?.unwrap_or(false),
            tags: block.list("tags", split_tags)?,
            slug: block.text("slug")?.filter(|slug| !slug.trim().is_empty()).map(hyphenated),
            aliases: block.list("aliases", |one| vec![one])?,
            authors: block.list("author", |one| vec![one])?,
            expressions: block.read("expressions", "true or false", truth_of)?,
            // Some themes name their typesetter here.
            math: block.table.get("math").and_then(truth_of),
            extra,
            unused,
            is_of_first_release,
        };
        Ok((front, block.text.len()))
    }
}

/// Leaves only our keys in `table`, in lower case. Gives the others, and which of them mean nothing.
fn sort_out(table: &mut Table) -> (Table, Vec<String>) {
    let (mut extra, mut unused) = (Table::new(), Vec::new());
    for (key, value) in std::mem::take(table) {
        let lower = key.to_lowercase();
        if OURS.contains(&lower.as_str()) {
            table.insert(lower, value);
            continue;
        }
        let stand_in = match (lower.as_str(), &value) {
            // Zola keeps a site's own keys in this table, and its tags in the next.
            ("extra", Value::Table(inner)) => {
                extra.extend(inner.clone());
                continue;
            }
            ("taxonomies", _) => value.get("tags").map(|tags| ("tags", tags.clone())),
            ("published", _) => truth_of(&value).map(|it| ("draft", (!it).into())),
            _ => BORROWED.iter().find(|it| it.0 == lower).map(|it| (it.1, value.clone())),
        };
        match stand_in {
            Some((ours, value)) => drop(table.entry(ours).or_insert(value)),
            None => unused.push(key.clone()),
        }
        extra.insert(key, value);
    }
    (extra, unused)
}

impl Block<'_> {
    fn wrong_kind(&self, key: &str, kind: &str) -> Error {
        let remedy = "give it such a value, or rename it if it was meant for another generator";
        self.mistake(key, format_args!("`{key}` must be {kind}"), remedy)
    }

    fn read<T>(
        &self,
        key: &str,
        kind: &str,
        convert: impl Fn(&Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let converted = |value| convert(value).ok_or_else(|| self.wrong_kind(key, kind));
        self.table.get(key).map(converted).transpose()
    }

    fn text(&self, key: &str) -> Result<Option<String>> {
        self.read(key, "text, in quotes if it starts with a bracket", text_of)
    }

    fn date(&self, key: &str) -> Result<Option<Date>> {
        let written = self.read(key, "a date", text_of)?.filter(|it| !it.trim().is_empty());
        let date = written.as_deref().map(date::parse).transpose();
        date.map_err(|(cause, remedy)| self.mistake(key, cause, remedy))
    }

    /// `split` takes apart a text that stands in place of the list.
    fn list(&self, key: &str, split: fn(&str) -> Vec<&str>) -> Result<Vec<String>> {
        let name_of = |value: &Value| text_of(value.get("name").unwrap_or(value));
        let items = self.read(key, "text, or a list of texts", |value| match value {
            Value::Array(values) => values.iter().map(name_of).collect::<Option<Vec<_>>>(),
            one => Some(split(&name_of(one)?).into_iter().map(str::to_owned).collect()),
        })?;
        let items = items.iter().flatten().map(|item| item.trim().to_owned());
        Ok(items.filter(|item| !item.is_empty()).collect())
    }
}

/// As Hugo and Jekyll spell a slug of several words.
fn hyphenated(slug: String) -> String {
    match slug.split_whitespace().collect::<Vec<_>>()[..] {
        [one] => one.to_owned(),
        ref words => words.join("-").to_lowercase(),
    }
}

/// At commas, or else at spaces as Jekyll does.
fn split_tags(tags: &str) -> Vec<&str> {
    tags.split(if tags.contains(',') { ',' } else { ' ' }).collect()
}

fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Array(_) | Value::Table(_) => None,
        other => Some(other.to_string()),
    }
}

fn truth_of(value: &Value) -> Option<bool> {
    match text_of(value)?.to_lowercase().as_str() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}
