//! A server as its owner sees it: settings, games, routes and an orderly end.

use std::net::IpAddr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use accretion_game::accretion::versus::Versus;
use accretion_game::devastation;
use accretion_game::rooms::Round;
use axum::Router;
use axum::routing::any;

use crate::directory::Directory;
use crate::door;
use crate::event::Event;
use crate::origin::Origin;
use crate::quota::Quota;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub players: usize,
    pub rooms: usize,
    /// Of connections, and separately of rooms that it has opened.
    pub per_address: usize,
}

impl Limits {
    /// A class of thirty behind one address fits, twice over.
    pub const DEFAULT: Self = Self { players: 4000, rooms: 1000, per_address: 64 };
}

pub struct Settings {
    pub limits: Limits,
    /// The sites whose pages may connect. If there are none: the server's own, and any on loopback.
    pub origins: Vec<Origin>,
    /// The peers that are believed when they say whom they forward for.
    pub proxies: Vec<IpAddr>,
    pub watcher: Box<dyn Fn(Event) + Send + Sync>,
}

impl Default for Settings {
    fn default() -> Self {
        let watcher = Box::new(|_: Event| {});
        Self { limits: Limits::DEFAULT, origins: Vec::new(), proxies: Vec::new(), watcher }
    }
}

/// What every connection and room has in common.
pub(crate) struct Shared {
    pub settings: Settings,
    pub players: Arc<Quota>,
    pub rooms: Arc<Quota>,
    pub directory: Directory,
    draining: AtomicBool,
}

impl Shared {
    pub fn tell(&self, event: Event) {
        (self.settings.watcher)(event);
    }

    pub fn is_draining(&self) -> bool {
        self.draining.load(Ordering::Relaxed)
    }
}

#[derive(Clone)]
pub struct Server(Arc<Shared>);

impl Server {
    pub fn new(settings: Settings) -> Self {
        let Limits { players, rooms, per_address } = settings.limits;
        Self(Arc::new(Shared {
            settings,
            players: Quota::new(players, per_address),
            rooms: Quota::new(rooms, per_address),
            directory: Directory::default(),
            draining: AtomicBool::new(false),
        }))
    }

    /// `/rooms/GAME/NAME` for each game, to be run by [`serve`](crate::serve).
    pub fn routes(&self) -> Router {
        self.route::<Versus>().merge(self.route::<devastation::net::Host>())
    }

    /// The same for any one game.
    pub fn route<R: Round<Seen: Send> + Send>(&self) -> Router {
        let path = format!("/rooms/{}/{{name}}", R::GAME);
        Router::new().route(&path, any(door::knock::<R>)).with_state(self.0.clone())
    }

    pub fn is_draining(&self) -> bool {
        self.0.is_draining()
    }

    /// Lets no new round begin, and returns once those under way are over and everyone is told.
    pub async fn drain(&self) {
        self.0.draining.store(true, Ordering::Relaxed);
        self.0.rooms.unused().await;
        self.0.players.unused().await;
    }
}
