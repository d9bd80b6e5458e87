//! The merge game's page: a game to play, or a replay to watch.

mod aim;
mod board;
mod flourishes;
mod keeper;
mod narrator;
mod play;
mod practice;
mod sounds;
mod stage;
mod viewer;

use super::dom::window;
use super::storage::notify;
use crate::accretion::replay::{FRAGMENT, Replay};
use crate::codec::Unreadable;
use stage::Stage;

pub fn start() {
    let stage = Stage::find();
    match linked_replay() {
        Some(Ok(replay)) => return viewer::start(stage, replay),
        Some(Err(Unreadable::Damaged)) => notify("damaged-link"),
        Some(Err(Unreadable::Newer)) => notify("newer-link"),
        Some(Err(Unreadable::TooLong)) => notify("long-link"),
        None => {}
    }
    play::start(stage);
}

fn linked_replay() -> Option<Result<Replay, Unreadable>> {
    Some(Replay::from_code(window().location().hash().ok()?.strip_prefix(FRAGMENT)?))
}

fn reload() {
    let _ = window().location().reload();
}
