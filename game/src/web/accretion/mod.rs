//! The merge game's page. Each of its programs carries only what one kind of address needs.
//!
//! A [`Scene`](scene::Scene) shows a game, and a [`Round`](round::Round) lets a player play one.
//! On those stand `play`, which keeps saves and scores, the replay `viewer` and the `puzzles`.

mod aim;
mod board;
pub(super) mod calendar;
mod guides;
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
mod sounds;
mod spectacle;
mod viewer;
mod way;

use routing::{Program, arrive};
use way::Way;

pub fn start() {
    arrive(Program::Classic, |address| play::start::<()>(Way::CLASSIC, address));
}

pub fn orbit() {
    arrive(Program::Orbit, |address| play::start::<()>(Way::ORBIT, address));
}

pub fn practise() {
    arrive(Program::Practice, |address| {
        play::start::<practice::Practice>(Way::of(address.rules), address);
    });
}

pub fn watch() {
    arrive(Program::Viewer, viewer::start);
}

pub fn solve() {
    arrive(Program::Puzzles, puzzles::start);
}
