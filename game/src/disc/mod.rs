//! A disc of dust that grows planets. docs/disc.md states the model.
//!
//! [`Settings`] say what a visitor chose, [`Laws`] what that means in the model's own units, and a
//! [`Disc`] obeys them one step at a time. A [`Run`] is a disc with its history, and [`picture`],
//! [`plots`] and [`csv`] show it without any help from a browser.

mod body;
mod collision;
pub mod csv;
mod gas;
mod gravity;
mod grid;
mod kick;
pub mod laws;
pub mod line_up;
pub mod link;
mod lives;
mod meeting;
pub mod number;
mod orbit;
mod pace;
mod pair;
pub mod picture;
pub mod plots;
pub mod presets;
mod run;
mod seeding;
pub mod settings;
mod vector;
mod world;

pub use body::{Body, Stage};
pub use collision::Merger;
pub use gas::{Envelope, Gas, GasLedger};
pub use grid::{Contact, Grid};
pub use laws::Laws;
pub use lives::{Kind, Life};
pub use meeting::meeting_time;
pub use orbit::Orbit;
pub use pace::Pace;
pub use run::{Following, Run, Sample};
pub use settings::{Parameter, Setting, Settings};
pub use vector::{Vector, vector};
pub use world::{Disc, Fate};
