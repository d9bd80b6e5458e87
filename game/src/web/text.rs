//! Building short strings without `core::fmt`, which would add kilobytes to every page.

use alloc::string::String;

use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::codec::push_decimal;

// These are in templates/scripts/language.js.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = fillPhrase)]
    fn fill_phrase(text: &str) -> String;

    /// `time` is in milliseconds since 1970, and `parts` are the options of `Intl.DateTimeFormat`.
    #[wasm_bindgen(js_name = writeDate)]
    pub fn date(time: f64, parts: &JsValue) -> String;

    /// If not, a [`numeral`] is left in plain digits.
    #[wasm_bindgen(js_name = hasLocale)]
    pub fn has_locale() -> bool;
}

pub fn decimal(value: u64) -> String {
    let mut text = String::new();
    push_decimal(&mut text, value);
    text
}

pub fn join(parts: &[&str]) -> String {
    let mut text = String::new();
    parts.iter().for_each(|part| text.push_str(part));
    text
}

/// Puts `values` in the gaps of a phrase from the page. Any that is a number, in plain digits, is
/// written as the site's language has it, and chooses the plurals that follow.
pub fn fill(phrase: &str, values: &[&str]) -> String {
    let mut text = String::from(phrase);
    for value in values {
        text.push('\0');
        text.push_str(value);
    }
    fill_phrase(&text)
}

/// A number such as `1234.5`, as a player should see it.
pub fn numeral(plain: &str) -> String {
    fill("%", &[plain])
}

/// Appends `before`, then a number as CSS reads it, to four places: `-123400e-4`.
pub fn push_css(text: &mut String, before: &str, value: f32) {
    text.push_str(before);
    if value < 0.0 {
        text.push('-');
    }
    push_decimal(text, (f64::from(value.abs()) * 1e4 + 0.5) as u64);
    text.push_str("e-4");
}

/// Where `name` stands in a list with commas between. One text is smaller than an array of them.
pub fn place_in(list: &str, name: &str) -> Option<usize> {
    list.as_bytes().split(|&byte| byte == b',').position(|listed| listed == name.as_bytes())
}

/// As minutes and seconds: `1:05`.
pub fn clock(seconds: u32) -> String {
    let [minutes, tens, units] =
        [seconds / 60, seconds % 60 / 10, seconds % 10].map(|part| decimal(part.into()));
    fill("%:%%", &[&minutes, &tens, &units])
}
