//! The merge game and its solver, natively.
#![cfg(test)]

mod fingerprint;
mod formats;
mod piles;
mod recordings;
mod records;
mod rules;
mod scenes;
mod sight;
mod soak;
mod solver;
