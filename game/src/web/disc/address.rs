//! The page's address, which always holds the run on show.

use alloc::string::String;

use js_sys::Math;
use wasm_bindgen::JsValue;
use web_sys::HtmlInputElement;

use crate::disc::Settings;
use crate::disc::link::{self, Fault};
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

/// The settings that the address asks for. The visitor is told of any that it could not have.
pub fn read(root: &Element) -> Settings {
    let (settings, faults) = link::read(&query, fresh_seed());
    let mut message = String::new();
    for &fault in &faults {
        message.push_str(&explain(root, fault));
        message.push('\n');
    }
    let notice = root.part(NOTICE);
    notice.set_text(&message);
    notice.show(!faults.is_empty());
    settings
}

fn explain(root: &Element, fault: Fault) -> String {
    let mut quote = join(&[fault.name(), "="]);
    let given = query(fault.name()).unwrap_or_default();
    for (index, character) in given.chars().take(LONGEST_QUOTE + 1).enumerate() {
        quote.push(if index < LONGEST_QUOTE { character } else { '…' });
    }
    let say = |phrase| root.get(&join(&["data-say-", phrase]));
    match fault {
        Fault::Seed => fill(&say("seed"), &[&quote]),
        Fault::Version => fill(&say("version"), &[&quote, &decimal(link::VERSION)]),
        Fault::Setting(setting) => {
            let limits = setting.limits();
            let [least, most, step, default] =
                [limits.least, limits.most, 1, limits.default].map(|value| limits.text(value));
            match limits.is_switch() {
                true => fill(&say("switch"), &[&quote, &default]),
                false => fill(&say("number"), &[&quote, &least, &most, &step, &default]),
            }
        }
    }
}

pub fn write(root: &Element, settings: &Settings) {
    let (history, location) = (present(window().history().ok()), window().location());
    let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&link::write(settings)));
    root.part(LINK).cast::<HtmlInputElement>().set_value(&location.href().unwrap_or_default());
    root.part(SEED).set_text(&decimal(settings.seed));
    root.part(COPIED).show(false);
}

pub fn copy(root: &Element) {
    root.part(COPIED).show(root.part(LINK).copy());
}
