//! The site builder. This library serves the `accretion-site` command, which is its only stable
//! interface.

pub mod art;
mod assets;
mod content;
mod markdown;
pub mod output;
mod page;
mod problem;
mod render;
mod settings;
mod site;
mod sources;
mod styles;
mod url;

pub use site::Site;
