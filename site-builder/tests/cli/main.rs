//! The `accretion-site` command, run as its users run it, on small sites in temporary folders.
#![cfg(test)]

mod article;
mod deploying;
mod folder;
mod messages;
mod output;
mod own_game;
mod pages;
mod phases;
mod policy;
mod posts;
mod programs;
mod reuse;
mod rooms;
mod saved_files;
mod serving;
mod streams;
mod upgrading;
mod verify;
mod writing;
