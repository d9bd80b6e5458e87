//! The merge game.

pub mod bodies;
pub mod bot;
mod event;
mod game;
pub mod records;
pub mod replay;
pub mod save;

pub use event::{Event, Merge};
pub use game::*;
