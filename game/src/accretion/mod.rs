//! The merge game.

pub mod bodies;
pub mod bot;
mod game;
pub mod records;
pub mod replay;
pub mod save;

pub use game::*;
