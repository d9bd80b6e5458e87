//! The site builder. This library serves the `accretion-site` command, which is its only stable
//! interface.
//!
//! [`Site::build`] reads the sources, draws the assets, renders the pages and checks their links,
//! all in memory. [`output`] then puts the result in a folder, or [`serve`] previews it.

pub mod art;
mod article;
mod assets;
mod content;
mod files;
mod hosting;
mod html;
pub mod init;
mod links;
mod markdown;
pub mod output;
mod page;
mod problem;
#[cfg(test)]
mod properties;
mod render;
pub mod report;
pub mod serve;
mod settings;
mod site;
mod sources;
mod styles;
mod url;
pub mod verify;
mod words;

pub use site::Site;
pub use url::BaseUrl;
