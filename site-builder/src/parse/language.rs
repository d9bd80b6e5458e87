//! Which language's rules the site's numbers, dates and plurals follow.

use icu_locale_core::DataLocale;
use serde::Deserialize;

use crate::problem::BEFORE_REMEDY;

/// The `locale` setting: a language tag, or none for an empty text.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct Chosen(Option<DataLocale>);

impl TryFrom<String> for Chosen {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        match tag(&text) {
            None if !text.is_empty() => {
                let remedy = "give one such as \"de\" or \"pt-BR\", or \"\" for plain digits";
                Err(format!("`{text}` is not a language tag{BEFORE_REMEDY}{remedy}"))
            }
            locale => Ok(Self(locale)),
        }
    }
}

pub struct Language {
    /// For plurals.
    pub grammar: String,
    /// Without one, a game's numbers are plain digits, and its dates are the visitor's own.
    pub locale: Option<DataLocale>,
}

impl Language {
    /// The `language` setting has never had to be a tag. One that is not counts as English.
    pub fn of(language: &str, chosen: Option<&Chosen>) -> Self {
        let foreign = tag(language).filter(|it| it.language.as_str() != "en");
        Self {
            grammar: foreign.as_ref().map_or("en".to_owned(), DataLocale::to_string),
            locale: chosen.map_or(foreign, |Chosen(locale)| *locale),
        }
    }
}

/// People also write `pt_BR`.
fn tag(text: &str) -> Option<DataLocale> {
    text.trim().replace('_', "-").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_locale_follows_any_language_but_english_until_one_is_chosen() {
        for (language, chosen, grammar, locale) in [
            ("en-GB", None, "en", None),
            ("Plain English", None, "en", None),
            ("pt_br", None, "pt-BR", Some("pt-BR")),
            ("de", Some("de-CH"), "de", Some("de-CH")),
            ("de", Some(""), "de", None),
            ("en", Some("en-IN"), "en", Some("en-IN")),
        ] {
            let chosen = chosen.map(|text| Chosen::try_from(text.to_owned()).unwrap());
            let found = Language::of(language, chosen.as_ref());
            assert_eq!(found.grammar, grammar);
            assert_eq!(found.locale.map(|it| it.to_string()).as_deref(), locale);
        }
    }
}
