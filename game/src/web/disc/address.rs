//! The page's address, which always holds the run on show.

use alloc::string::String;

use js_sys::Math;
use wasm_bindgen::JsValue;
use web_sys::HtmlInputElement;

use crate::disc::link::{self, Flaw, Link};
use crate::hooks::disc::*;
use crate::web::dom::{Element, present, query, window};
use crate::web::text::{decimal, fill, join};

/// A fresh seed is below this, so that it is short enough to write on a board.
const FRESH_SEEDS: f64 = 1e6;
/// A bad value is quoted up to this many characters.
const LONGEST_QUOTE: usize = 24;

pub fn fresh_seed() -> u64 {
    (Math::random() * FRESH_SEEDS) as u64
}

/// The run that the address asks for. The visitor is told of any value that it could not have.
pub fn read(root: &Element) -> Link {
    let (link, flaws) = Link::read(&query, fresh_seed());
    let mut message = String::new();
    for &flaw in &flaws {
        message.push_str(&explain(root, flaw));
        message.push('\n');
    }
    let notice = root.part(NOTICE);
    notice.set_text(&message);
    notice.show(!flaws.is_empty());
    link
}

fn explain(root: &Element, flaw: Flaw) -> String {
    let mut quote = join(&[flaw.name(), "="]);
    let given = query(flaw.name()).unwrap_or_default();
    for (index, character) in given.chars().take(LONGEST_QUOTE + 1).enumerate() {
        quote.push(if index < LONGEST_QUOTE { character } else { '…' });
    }
    let say = |phrase| root.get(&join(&["data-say-", phrase]));
    match flaw {
        Flaw::Seed => fill(&say("seed"), &[&quote]),
        Flaw::Stop => fill(&say("stop"), &[&quote, &decimal(link::LAST_STOP)]),
        Flaw::Version => fill(&say("version"), &[&quote, &decimal(link::VERSION)]),
        Flaw::Parameter(parameter) => {
            let limits = parameter.limits();
            let [least, most, step, default] =
                [limits.least, limits.most, 1, limits.default].map(|value| limits.text(value));
            match limits.is_switch() {
                true => fill(&say("switch"), &[&quote, &default]),
                false => fill(&say("number"), &[&quote, &least, &most, &step, &default]),
            }
        }
    }
}

pub fn write(root: &Element, link: &Link) {
    let history = present(window().history().ok());
    let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&link.query()));
    show(root, link);
}

pub fn show(root: &Element, link: &Link) {
    root.part(LINK).cast::<HtmlInputElement>().set_value(&whole(link));
    root.part(SEED).set_text(&decimal(link.settings.seed));
    root.part(COPIED).show(false);
}

pub fn copy(root: &Element, link: &Link) {
    write(root, link);
    root.part(COPIED).show(root.part(LINK).copy());
}

/// Paper cannot scroll a field, so the link is written out for it.
pub fn print(root: &Element, link: &Link) {
    root.part(PRINTED_LINK).set_text(&whole(link));
}

fn whole(link: &Link) -> String {
    let location = window().location();
    let [origin, path] = [location.origin(), location.pathname()].map(Result::unwrap_or_default);
    join(&[&origin, &path, &link.query()])
}
