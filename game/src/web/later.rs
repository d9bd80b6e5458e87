//! Fetching what a page does not need at first. `program()` has named each file in a `<meta>`.

use alloc::boxed::Box;
use alloc::string::String;

use super::app::{callback, listen};
use super::dom::{Element, present};
use super::text::join;
use crate::hooks::Later;
use crate::hooks::shell::{LOAD_FAILED, LOADING};

/// Starts another program beside this one.
pub fn run(program: &Later) -> Element {
    run_as(program, "")
}

/// A browser runs a script once for each address, even one that failed. A new `fragment` is a new try.
pub fn run_as(program: &Later, fragment: &str) -> Element {
    let script = Element::create("script");
    script.set("type", "module");
    script.set("src", &join(&[&url(program.asset), fragment]));
    Element::page().append(&script);
    script
}

/// Starts another program in this one's place, or says that it cannot be fetched.
pub fn hand_over(program: &Later) {
    cannot_start_without(&run(program));
}

/// Says so if this script or stylesheet cannot be fetched.
#[inline(always)]
pub fn cannot_start_without(file: &Element) {
    let failed = callback(Box::new(|_| {
        Element::page().part(LOADING).show(false);
        Element::page().part(LOAD_FAILED).show(true);
    }));
    listen(&file.0, &["error"], &failed, false);
}

/// Adds a stylesheet to the page, and calls `then` once it applies.
pub fn style(sheet: &Later, then: fn()) -> Element {
    let link = Element::create("link");
    link.set("rel", "stylesheet");
    link.set("href", &url(sheet.asset));
    listen(&link.0, &["load"], &callback(Box::new(move |_| then())), false);
    Element::page().append(&link);
    link
}

fn url(asset: &str) -> String {
    let selector = join(&["[name='later:", asset, "']"]);
    present(Element::page().select(&selector)).get("content")
}
