//! Everything the builder draws. The same settings always give the same bytes.

mod colour;
pub mod icons;
pub mod planets;
mod raster;
pub mod sky;
pub mod social;

#[cfg(test)]
mod tests;
