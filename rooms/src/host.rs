//! One room's task. At each tick it reads what has come, plays on, and writes what will go at once.
//!
//! Input counts only from the next tick, so nothing is gained by reading it sooner. A room
//! therefore wakes once a tick however much is said, and has no queue in either direction.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use accretion_game::rooms::{Guest, Refusal, Room, Round};
use futures_util::FutureExt;
use tokio::task::coop::consume_budget;
use tokio::time::{Instant, interval};

use crate::directory::{Arrival, Queue};
use crate::event::Event;
use crate::line::{Ending, Line};
use crate::quota::Share;
use crate::server::Shared;

/// Missed ticks are made up, unless the process was held up for so long that nobody could react.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(500);

struct Host {
    shared: Arc<Shared>,
    name: String,
    queue: Queue,
    guests: Vec<(Guest, Line)>,
    /// Kept for its capacity.
    news: Vec<u8>,
}

pub async fn run<R: Round>(shared: Arc<Shared>, name: String, queue: Queue, _share: Share) {
    let mut host = Host { shared, name, queue, guests: Vec::new(), news: Vec::new() };
    host.shared.tell(Event::Opened { room: &host.name });
    // The room is lost with a panic, but the sockets are sound, and can say so.
    if AssertUnwindSafe(host.keep::<R>()).catch_unwind().await.is_err() {
        host.shared.tell(Event::Panicked { room: &host.name });
        host.shared.directory.remove(&host.name);
        while let Ok(arrival) = host.queue.try_recv() {
            arrival.line.close(Refusal::Broken.into());
        }
        host.dismiss_all(Refusal::Broken);
    }
    host.shared.tell(Event::Closed { room: &host.name });
}

impl Host {
    async fn keep<R: Round>(&mut self) {
        let mut room = Room::<R>::new(rand::random());
        let mut clock = interval(Duration::from_secs(1) / R::TICKS_PER_SECOND);
        loop {
            let due = clock.tick().await;
            let draining = self.shared.is_draining();
            if draining {
                room.drain();
            }
            self.admit(&mut room);
            let received = self.listen(&mut room).await;
            room.tick();
            let sent = self.speak(&mut room, due);

            let delay = due.elapsed();
            self.shared.tell(Event::Ticked { delay, received, sent });
            if delay > LONGEST_CATCH_UP {
                clock.reset();
            }
            // No seat is worth keeping for a round that will never be.
            let is_drained = draining && !room.is_playing() && self.guests.is_empty();
            if (room.is_empty() || is_drained)
                && self.shared.directory.remove_unless_awaited(&self.name, &self.queue)
            {
                // Any that remain were too far behind to be told that the room had given them up.
                return self.dismiss_all(Refusal::Silent);
            }
        }
    }

    fn admit<R: Round>(&mut self, room: &mut Room<R>) {
        while let Ok(arrival) = self.queue.try_recv() {
            let Arrival { line, hello } = *arrival;
            match room.join(&hello) {
                Ok(guest) => {
                    self.shared.tell(Event::Joined { room: &self.name, address: line.address });
                    self.guests.push((guest, line));
                }
                Err(refusal) => line.close(refusal.into()),
            }
        }
    }

    /// Returns how many bytes came.
    async fn listen<R: Round>(&mut self, room: &mut Room<R>) -> usize {
        let mut received = 0;
        for index in (0..self.guests.len()).rev() {
            let (guest, line) = &mut self.guests[index];
            let mut hear = || {
                while let Some(message) = line.next().now_or_never().transpose()? {
                    received += message.len();
                    room.receive(*guest, &message)?;
                }
                Ok(())
            };
            if let Err(ending) = hear() {
                room.disconnect(self.dismiss(index, ending));
            }
            // Tokio rations a task's reads. If this guest has used them up, the next needs more.
            consume_budget().await;
        }
        received
    }

    /// A guest who is behind is passed over, and later told all that is new at once. Returns how
    /// many bytes went.
    fn speak<R: Round>(&mut self, room: &mut Room<R>, now: Instant) -> usize {
        let mut sent = 0;
        for index in (0..self.guests.len()).rev() {
            let (guest, line) = &mut self.guests[index];
            let mut tell = || {
                self.news.clear();
                if line.is_clear(now)? {
                    room.poll(*guest, &mut self.news)?;
                }
                sent += self.news.len();
                if self.news.is_empty() { Ok(()) } else { line.send(&self.news) }
            };
            if let Err(ending) = tell() {
                room.disconnect(self.dismiss(index, ending));
            }
        }
        sent
    }

    fn dismiss(&mut self, index: usize, ending: Ending) -> Guest {
        let (guest, line) = self.guests.swap_remove(index);
        self.shared.tell(Event::Left { room: &self.name, address: line.address });
        line.close(ending);
        guest
    }

    fn dismiss_all(&mut self, refusal: Refusal) {
        while !self.guests.is_empty() {
            self.dismiss(0, refusal.into());
        }
    }
}
