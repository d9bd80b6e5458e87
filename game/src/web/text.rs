//! Building short strings without `core::fmt`, which would add kilobytes to every page.

use alloc::string::String;

use crate::codec::push_decimal;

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

/// Puts `values` in place of the `%` signs of a phrase from the page, in order.
pub fn fill(phrase: &str, values: &[&str]) -> String {
    let (mut text, mut values) = (String::new(), values.iter());
    for words in phrase.as_bytes().split_inclusive(|&byte| byte == b'%') {
        let blank = words.strip_suffix(b"%");
        // SAFETY: a text that is cut at an ASCII byte is still UTF-8.
        text.push_str(unsafe { str::from_utf8_unchecked(blank.unwrap_or(words)) });
        text.push_str(blank.and_then(|_| values.next()).unwrap_or(&""));
    }
    text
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
    join(&[&minutes, ":", &tens, &units])
}
