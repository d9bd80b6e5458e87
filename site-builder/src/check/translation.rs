//! Warnings of the words that are still in English, on a site that is in another language.

use toml::{Table, Value};

use crate::load::{Source, Sources};
use crate::parse::{Content, Page};
use crate::problem;

const SETTINGS: &str = "site.toml";

/// Enough to go on with.
const MOST_NAMED: usize = 6;

/// One for each file. An upgrade that brings new words is noticed this way too.
pub fn unfinished(content: &Content, sources: &Sources) -> Vec<String> {
    if content.settings.language().grammar == "en" {
        return Vec::new();
    }
    // Later versions of a file come later.
    let originals = Vec::from_iter(sources.originals("content/"));
    let newest = || originals.iter().rev();
    let built_in =
        newest().filter_map(|(path, it)| Page::parse(path.strip_suffix(".md")?, it).ok());
    let built_in = Vec::from_iter(built_in.filter(|page| page.front.template.is_some()));

    let of_pages = content.pages.iter().filter_map(|page| {
        let english = built_in.iter().find(|it| it.front.template == page.front.template)?;
        let own = Page::parse(&page.name, &page.source).ok()?.front.words;
        warning(&page.source, english.front.words.clone().into(), own.into())
    });
    let of_settings = newest().find(|(path, _)| *path == SETTINGS).and_then(|(_, english)| {
        let words = |it: &Source| it.text().ok()?.parse::<Table>().ok()?.remove("words");
        let own = sources.get(&format!("content/{SETTINGS}"))?;
        warning(own, words(english)?, words(own).unwrap_or(Table::new().into()))
    });
    of_settings.into_iter().chain(of_pages).collect()
}

fn warning(file: &Source, english: Value, own: Value) -> Option<String> {
    let mut keys = Vec::new();
    gather(&english, Some(&own), "words", &mut keys);
    let more = if keys.len() > MOST_NAMED { " and more" } else { "" };
    let named = keys.iter().take(MOST_NAMED).map(|key| format!("`{key}`"));
    let cause = format!("these are still in English: {}{more}", Vec::from_iter(named).join(", "));
    let remedy =
        "translate them: `accretion-site init` writes out every word, and `drop` leaves a page out";
    (!keys.is_empty()).then(|| problem::in_file(&file.label, cause, remedy).to_string())
}

fn gather(english: &Value, own: Option<&Value>, key: &str, keys: &mut Vec<String>) {
    match (english, own) {
        (Value::Table(table), _) => {
            for (name, inner) in table {
                gather(inner, own.and_then(|it| it.get(name)), &format!("{key}.{name}"), keys);
            }
        }
        (Value::Array(list), Some(own)) => {
            for (place, inner) in list.iter().enumerate() {
                gather(inner, own.get(place), &format!("{key}[{place}]"), keys);
            }
        }
        (Value::Array(_), None) => keys.push(key.to_owned()),
        (Value::String(text), None) if !words_in(text).is_empty() => keys.push(key.to_owned()),
        // A single word, or a name, is often the same in two languages.
        (Value::String(text), Some(own)) if own == english => {
            let is_prose = |word: &&str| word.chars().all(char::is_lowercase);
            keys.extend(words_in(text).iter().skip(1).any(is_prose).then(|| key.to_owned()));
        }
        _ => {}
    }
}

fn words_in(text: &str) -> Vec<&str> {
    let bare = text.split_whitespace().map(|it| it.trim_end_matches(['.', ',', '…']));
    bare.filter(|word| word.len() > 1 && word.starts_with(char::is_alphabetic)).collect()
}
