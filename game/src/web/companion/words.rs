//! The phrases that an element carries for the companion, each as `data-say-NAME`.

use alloc::string::String;
use alloc::vec::Vec;

use crate::web::dom::Element;
use crate::web::text::{decimal, fill, join};

/// Empty if the page has no such phrase.
pub fn phrase(holder: &Element, name: &str, numbers: &[u32]) -> String {
    let numbers: Vec<String> = numbers.iter().map(|&number| decimal(number.into())).collect();
    let numbers: Vec<&str> = numbers.iter().map(String::as_str).collect();
    say(holder, name, &numbers)
}

/// A phrase whose gaps are not all numbers.
pub fn say(holder: &Element, name: &str, values: &[&str]) -> String {
    fill(&holder.get(&join(&["data-say-", name])), values)
}

pub fn text_of(element: &Element) -> String {
    element.0.text_content().unwrap_or_default()
}

/// The number that an element shows, if it shows one.
pub fn number_in(element: &Element) -> Option<u32> {
    crate::codec::decimal(element.get("data-number").as_bytes())?.try_into().ok()
}
