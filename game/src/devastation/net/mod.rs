//! A round played over a link. The [`Host`] has the authority, and a [`Client`] hides the wait.
//! Neither has a socket or a clock. docs/protocol.md describes the bytes.

mod client;
mod clock;
mod events;
mod forecast;
mod host;
mod input;
mod picture;
mod snapshot;
mod table;
mod trails;

pub use client::Client;
pub use host::Host;
pub use input::Input;

/// The steps between snapshots, and between a page's messages while its steering changes.
const STEPS_PER_TICK: u32 = 3;

/// The farthest that a page may run ahead of what it has heard, in steps: half a second.
const LONGEST_LEAD: u32 = 30;
