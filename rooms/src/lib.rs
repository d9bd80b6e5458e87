//! Sockets and clocks around the game crate's rooms.
//!
//! A request comes in by [`serve`], and `door` decides whether it may stay. The `directory` then
//! hands its socket to the room that it names. Each room is one task, a `host`, which owns its
//! guests' sockets and never waits for any of them.

mod address;
mod directory;
mod door;
mod event;
mod host;
mod http;
mod line;
mod origin;
mod quota;
mod server;
#[cfg(test)]
mod tests;

pub use event::Event;
pub use http::serve;
pub use origin::Origin;
pub use server::{Limits, Server, Settings};
