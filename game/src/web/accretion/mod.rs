//! The merge game's page. Each of its programs carries only what one kind of address needs.
//!
//! A [`Scene`](scene::Scene) shows a game, and a [`Round`](round::Round) lets a player play one.
//! On those stand `play`, which keeps saves and scores, the replay `viewer` and the `puzzles`.

pub(super) mod aim;
pub(super) mod board;
pub(super) mod calendar;
pub(super) mod guides;
mod hud;
mod narrator;
pub(super) mod planets;
mod play;
mod practice;
mod puzzles;
mod report;
mod round;
pub(super) mod routing;
mod saves;
mod scene;
mod scores;
pub(super) mod sounds;
pub(super) mod spectacle;
mod viewer;
mod way;

use practice::Practice;
use routing::{arrive, read_plain};
use way::Way;

use crate::hooks::merge::{FULL, VIEWER};

pub fn start() {
    play::start::<()>(Way::CLASSIC, read_plain(Way::CLASSIC.rules));
}

pub fn orbit() {
    play::start::<()>(Way::ORBIT, read_plain(Way::ORBIT.rules));
}

pub fn full() {
    arrive(&FULL, |address| play::start::<Practice>(Way::of(address.rules), address));
}

pub fn watch() {
    arrive(&VIEWER, viewer::start);
}

pub fn solve() {
    puzzles::start();
}
