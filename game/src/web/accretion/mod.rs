//! The merge game's page: a game to play, or a replay to watch.

mod address;
mod aim;
mod board;
mod flourishes;
mod keeper;
mod narrator;
mod play;
mod practice;
mod scores;
mod sounds;
mod stage;
mod viewer;

use alloc::boxed::Box;

use super::app::callback;
use super::dom::{Element, document, present, window};
use super::notices::notify;
use crate::accretion::replay::{FRAGMENT, Replay};
use crate::codec::Unreadable;
use stage::Stage;

pub fn start() {
    match linked_replay() {
        Some(Ok(_)) => return fetch_viewer(),
        Some(Err(Unreadable::Damaged)) => notify("damaged-link"),
        Some(Err(Unreadable::Newer)) => notify("newer-link"),
        Some(Err(Unreadable::TooLong)) => notify("long-link"),
        None => {}
    }
    play::start(Stage::find());
}

/// Starts the viewer's own program.
pub fn watch() {
    match linked_replay() {
        Some(Ok(replay)) => viewer::start(Stage::find(), replay),
        // The address changed while the viewer was on its way.
        _ => reload(),
    }
}

fn fetch_viewer() {
    let page = Element::page();
    let script = Element::wrap(present(document().create_element("script").ok()));
    script.set("type", "module");
    script.set("src", &page.part("viewer").get("data-viewer"));
    script.0.set_onerror(Some(&callback(Box::new(|_| {
        Element::page().part("loading").show(false);
        Element::page().part("load-failed").show(true);
    }))));
    let _ = page.0.append_child(&script.0);
}

fn linked_replay() -> Option<Result<Replay, Unreadable>> {
    Some(Replay::from_code(window().location().hash().ok()?.strip_prefix(FRAGMENT)?))
}

fn reload() {
    let _ = window().location().reload();
}
