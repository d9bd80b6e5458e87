//! A disc of dust that grows planets. docs/disc.md states the model.
//!
//! [`Settings`] say what a visitor chose, [`Laws`] what that means in the model's own units, and a
//! [`Disc`] obeys them one step at a time. A [`Run`] is a disc with its history, and [`picture`],
//! [`plots`] and [`csv`] show it without any help from a browser.

mod body;
mod collision;
pub mod csv;
mod gravity;
mod grid;
pub mod laws;
pub mod link;
mod meeting;
pub mod number;
mod orbit;
mod pace;
mod pair;
pub mod picture;
pub mod plots;
mod run;
mod seeding;
pub mod settings;
mod vector;
mod world;

pub use body::{Body, Stage};
pub use collision::Merger;
pub use grid::{Contact, Grid};
pub use laws::Laws;
pub use meeting::meeting_time;
pub use orbit::Orbit;
pub use pace::Pace;
pub use run::{Following, Run, Sample};
pub use settings::{Setting, Settings};
pub use vector::{Vector, vector};
pub use world::{Disc, Fate};
