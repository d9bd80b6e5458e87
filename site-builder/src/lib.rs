//! The site builder. This library serves the `accretion-site` command, which is its only stable
//! interface.
//!
//! A build runs one way: load, parse, index, render, check, write. Each phase is a module that
//! imports only earlier ones. [`Site::build`] runs all but the last, in memory. [`output`] then puts
//! the result in a folder, or [`serve`] previews it.

// What any phase may use.
pub mod art;
mod cache;
mod disk;
mod files;
mod html;
mod problem;
mod url;

// The phases.
mod check;
mod index;
mod load;
mod parse;
mod render;
mod site;
mod write;

// The commands.
pub mod init;
pub mod report;
pub mod serve;
pub mod verify;

#[cfg(test)]
mod seeded;

pub use self::parse::BrokenLinks;
pub use self::site::{Options, Site};
pub use self::url::BaseUrl;

/// Puts a built site in its folder.
pub mod output {
    pub use crate::write::{require_apart, write};
}
