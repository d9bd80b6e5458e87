//! The merge game.

pub mod bodies;
