//! Planetary Devastation: black holes eat whatever is no larger than they are, and try to stay a
//! size that the arena has room for.

pub mod arena;
pub mod body;
pub mod bosses;
#[cfg(not(target_arch = "wasm32"))]
pub mod bot;
pub mod hole;
pub mod melee;
pub mod music;
pub mod net;
pub mod scoreboard;

mod boss;
mod game;
mod meals;
mod step;
mod tactics;
mod traffic;

// Only a page has a use for these, and they are tested natively.
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod coach;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod journey;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod story;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use game::{CLEARANCE, Event, Game};

pub const STEPS_PER_SECOND: u32 = 60;

/// In seconds.
pub const STEP: f32 = 1.0 / STEPS_PER_SECOND as f32;
