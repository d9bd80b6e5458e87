//! The merge game and its solver, natively.
#![cfg(test)]

mod formats;
mod piles;
mod records;
mod rules;
mod scenes;
mod soak;
mod solver;
