//! The rooms that are open. One opens when its name is first asked for.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use accretion_game::rooms::{Refusal, Round};
use axum::body::Bytes;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

use crate::host;
use crate::line::Line;
use crate::server::Shared;

pub struct Arrival {
    pub line: Line,
    pub hello: Bytes,
}

/// The limit on players is what bounds this. Its slots come 32 at a time, so each is kept small.
pub type Queue = UnboundedReceiver<Box<Arrival>>;

type Rooms = HashMap<String, UnboundedSender<Box<Arrival>>>;

#[derive(Default)]
pub struct Directory(Mutex<Rooms>);

impl Directory {
    pub fn has(&self, room: &str) -> bool {
        self.rooms().contains_key(room)
    }

    pub fn deliver<R: Round<Seen: Send> + Send>(
        &self,
        shared: &Arc<Shared>,
        room: String,
        arrival: Arrival,
    ) {
        let mut rooms = self.rooms();
        if !rooms.contains_key(&room) {
            if shared.is_draining() {
                return arrival.line.close(Refusal::Closing.into());
            }
            // A room outlasts its guests, whose seats it keeps, so it has a share of its own.
            let share = match shared.rooms.take(arrival.line.address) {
                Ok(share) => share,
                Err(refusal) => return arrival.line.close(refusal.into()),
            };
            let (sender, queue) = unbounded_channel();
            rooms.insert(room.clone(), sender);
            tokio::spawn(host::run::<R>(shared.clone(), room.clone(), queue, share));
        }
        let _only_if_the_runtime_is_ending = rooms[&room].send(Box::new(arrival));
    }

    /// Strikes a room off, unless someone has just arrived for it. Returns whether it did.
    pub fn remove_unless_awaited(&self, room: &str, queue: &Queue) -> bool {
        let mut rooms = self.rooms();
        queue.is_empty() && rooms.remove(room).is_some()
    }

    pub fn remove(&self, room: &str) {
        self.rooms().remove(room);
    }

    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
