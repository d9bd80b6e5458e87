//! The browser side: what every page shares, one shell under the games, and a thin view for each.
//!
//! Pages arrive complete from the builder. A view finds their elements by the program's
//! [hooks](crate::hooks) and clones their stencils; it assembles no markup and holds no words.

pub mod accretion;
pub mod arena;
pub mod article;
pub mod companion;
pub mod devastation;
pub mod disc;
pub mod versus;

mod app;
mod dom;
mod download;
mod field;
mod input;
mod later;
mod room;
mod runtime;
mod shell;
mod sky;
mod slider;
mod sound;
mod sprite;
mod sprites;
mod text;
mod unchecked;
