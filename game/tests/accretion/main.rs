//! The merge game and its solver, natively.
#![cfg(test)]

mod fingerprint;
mod formats;
mod orbit;
mod piles;
mod puzzles;
mod recordings;
mod records;
mod rules;
mod scenes;
mod sight;
mod skill;
mod soak;
mod solver;
