//! What a server tells whoever is watching it.

use std::net::IpAddr;
use std::time::Duration;

use accretion_game::rooms::Refusal;

/// A `room` is its game and its name, as in `arena/kitchen`.
#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    Opened {
        room: &'a str,
    },
    Closed {
        room: &'a str,
    },
    /// It will be closed, and its guests refused.
    Panicked {
        room: &'a str,
    },
    Joined {
        room: &'a str,
        address: IpAddr,
    },
    Left {
        room: &'a str,
        address: IpAddr,
    },
    /// At the door, or later.
    Refused {
        address: IpAddr,
        refusal: Refusal,
    },
    /// `delay` runs from when the tick was due until its news was sent. The rest are in bytes.
    Ticked {
        delay: Duration,
        received: usize,
        sent: usize,
    },
}
