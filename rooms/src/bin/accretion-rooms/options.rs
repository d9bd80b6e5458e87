//! The command line.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZero;

use accretion_rooms::{Limits, Origin};
use clap::Parser;
use tracing::Level;

/// Lets people play the games of an Accretion site together.
#[derive(Parser)]
#[command(name = "accretion-rooms", version, long_about = None)]
pub struct Options {
    /// Where to listen; port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value = "127.0.0.1:8001")]
    pub listen: SocketAddr,
    /// A site whose pages may connect; repeat it for more [default: sites on loopback]
    #[arg(long, value_name = "URL", value_delimiter = ',')]
    pub allow_origin: Vec<Origin>,
    /// A proxy whose X-Forwarded-For is believed; repeat it for more
    #[arg(long, value_name = "ADDRESS", value_delimiter = ',')]
    pub trust_proxy: Vec<IpAddr>,
    /// The most connections at once
    #[arg(long, value_name = "N", default_value_t = at_least_one(Limits::DEFAULT.players))]
    max_players: NonZero<usize>,
    /// The most rooms at once
    #[arg(long, value_name = "N", default_value_t = at_least_one(Limits::DEFAULT.rooms))]
    max_rooms: NonZero<usize>,
    /// The most connections from one address, and the most rooms opened by it
    #[arg(long, value_name = "N", default_value_t = at_least_one(Limits::DEFAULT.per_address))]
    max_per_address: NonZero<usize>,
    /// How long rounds have to finish after SIGTERM
    #[arg(long, value_name = "SECONDS", default_value_t = 200)]
    pub grace: u64,
    /// The least that is logged: error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    pub log: Level,
}

impl Options {
    pub fn limits(&self) -> Limits {
        Limits {
            players: self.max_players.get(),
            rooms: self.max_rooms.get(),
            per_address: self.max_per_address.get(),
        }
    }
}

fn at_least_one(limit: usize) -> NonZero<usize> {
    NonZero::new(limit).unwrap_or(NonZero::<usize>::MIN)
}
