//! Playing together: a [`Room`] in which people meet for [`Round`]s, and all that they say to it.
//!
//! There is no socket or clock here. The server drives a room from both, and a page with no server
//! drives the same room by itself. `docs/protocol.md` describes the bytes.

#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod address;
mod names;
mod news;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod profile;
mod refusal;
mod request;
mod room;
mod round;
pub mod wire;

pub use names::{LONGEST_NAME, LONGEST_ROOM_NAME, is_room_name, tidy_name};
pub use news::{Member, News, Roster, Seat, Stage, Update};
pub use refusal::Refusal;
pub use request::{Hello, Request};
pub use room::{Guest, Room};
pub use round::{Occupant, Placing, Presence, Round, Strength};

/// Covers the games' messages and rules too: both ends must play alike.
pub const VERSION: u8 = 1;

/// The most bytes that a page may send at once.
pub const LONGEST_MESSAGE: usize = 256;

/// How many a room holds, playing or watching. There are as many colours.
pub const MOST_GUESTS: usize = 6;

/// A room's times, in seconds.
pub mod seconds {
    pub const COUNTDOWN: u32 = 3;
    /// How long two who are ready wait for the rest.
    pub const LAST_CALL: u32 = 10;
    /// How long a place is kept for one who is cut off.
    pub const SEAT_KEPT: u32 = 30;
    /// Between beats, each of which a page answers. Neither end can otherwise tell a dead link.
    pub const BEAT: u32 = 2;
    pub const SILENCE: u32 = 15;
    /// How long one may do nothing but answer beats.
    pub const IDLE: u32 = 15 * 60;
}
