//! What templates can know of any page without rendering it. Each value is worked out on request,
//! so a list of ten thousand pages costs nothing until it is read.

use std::sync::Arc;

use chrono::{Datelike, SecondsFormat};
use minijinja::value::{Enumerator, Object, Serde};
use minijinja::{Value, context};

use super::numbers::digits;
use crate::index::{Index, tags};
use crate::parse::date::Date;
use crate::parse::{Page, Settings};
use crate::url;

/// About 220 words of English.
const LETTERS_A_MINUTE: usize = 1300;

#[rustfmt::skip]
const KEYS: [&str; 17] = [
    "name", "title", "label", "description", "url", "words", "extra", "summary", "lead", "date",
    "date_text", "updated", "updated_text", "draft", "tags", "author", "minutes",
];

struct About {
    page: Arc<Page>,
    index: Arc<Index>,
}

pub fn page(page: &Arc<Page>, index: &Arc<Index>) -> Value {
    Value::from_object(About { page: Arc::clone(page), index: Arc::clone(index) })
}

/// The URL of a file from the site's root.
pub fn url_of(path: &str) -> Value {
    Value::from_safe_string(url::of(path))
}

pub fn minutes(page: &Page) -> usize {
    page.body().chars().count().div_ceil(LETTERS_A_MINUTE).max(1)
}

impl Object for About {
    fn get_value(self: &Arc<Self>, key: &Value) -> Option<Value> {
        self.get_value_by_str(key.as_str()?)
    }

    fn get_value_by_str(self: &Arc<Self>, key: &str) -> Option<Value> {
        let (page, front, settings) = (&self.page, &self.page.front, &self.index.content.settings);
        let in_words = |date: Option<Date>| date.map(|date| spelled(date, settings)).into();
        Some(match key {
            "name" => page.name.as_str().into(),
            "title" => front.title.as_str().into(),
            "label" => page.label().into(),
            "description" => description(page, settings).into(),
            "url" => url_of(&page.path),
            "words" => Serde(&front.words).into(),
            "extra" => Serde(&front.extra).into(),
            "summary" => page.summary().into(),
            "lead" => front.description.as_deref().into(),
            "date" => front.date.map(stamp).into(),
            "date_text" => in_words(front.date),
            "updated" => front.updated.map(stamp).into(),
            "updated_text" => in_words(front.updated),
            "draft" => front.draft.into(),
            "tags" => Value::from_iter(front.tags.iter().map(|name| {
                context! { name => name.as_str(), url => url_of(&tags::path_of(name)) }
            })),
            "author" => front.authors.join(", ").into(),
            "minutes" => minutes(page).into(),
            _ => return None,
        })
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Str(&KEYS)
    }
}

impl std::fmt::Debug for About {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.page.name)
    }
}

fn description<'a>(page: &'a Page, settings: &'a Settings) -> &'a str {
    let opening = || page.front.date.map(|_| page.summary()).filter(|it| !it.is_empty());
    page.front.description.as_deref().or_else(opening).unwrap_or(&settings.description)
}

/// As HTML and Atom want it.
pub fn stamp(date: Date) -> String {
    date.to_rfc3339_opts(SecondsFormat::Secs, true)
}

fn spelled(date: Date, settings: &Settings) -> String {
    let months = settings.words.get("devlog").and_then(|words| words.get("months"));
    let month = months.and_then(|months| months.get(date.month0() as usize)?.as_str());
    (settings.devlog_word("date").replace("{day}", &digits(date.day(), settings)))
        .replace("{year}", &digits(date.year(), settings))
        .replace("{month}", month.unwrap_or(&date.month().to_string()))
}
