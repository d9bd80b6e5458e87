//! The merge game.

pub mod bodies;
pub mod bot;
mod classic;
mod event;
mod game;
mod orbit;
pub mod players;
pub mod puzzles;
mod recording;
pub mod records;
pub mod replay;
mod rules;
pub mod save;
mod sight;
mod staging;
pub mod versus;

// Only a page has a use for these, and they are tested natively.
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod address;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod atlas;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod days;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod follower;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod glimpse;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod highlights;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod medals;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod music;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod pace;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod playback;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod rerun;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod rival;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod save_list;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod standing;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod timeline;

pub use classic::{FIELD, HANG_Y, LINE_Y, RULES_VERSION};
pub use event::{Event, Merge};
pub use game::*;
pub use recording::Recording;
pub use rules::{Rings, Rules, RulesId};
pub use sight::Flight;
