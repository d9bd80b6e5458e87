//! The browser side: what every page shares, and one thin view for each.
//!
//! Pages arrive complete from the builder. A view finds their elements by `data-` attributes and
//! clones their templates; it assembles no markup and holds no words.

pub mod accretion;
pub mod article;
pub mod devastation;
pub mod disc;

mod app;
mod dom;
mod field;
mod gamepad;
mod input;
mod notices;
mod runtime;
mod sky;
mod sound;
mod sprite;
mod storage;
mod text;
