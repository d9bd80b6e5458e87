//! Everything the builder draws. It uses only arithmetic that is exactly rounded, so the same
//! settings give the same bytes on any machine.

mod colour;
pub mod planets;
pub mod sky;
