//! A server whose Devastation runs at eight times the pace, so that browser tests can play a whole
//! round in fifteen seconds. The room's own times, such as how long a seat is kept, stay as they are.

use std::convert::Infallible;
use std::io;
use std::ops::RangeInclusive;

use accretion_game::devastation::net::Host;
use accretion_game::rooms::wire::{Malformed, Reader, Writer};
use accretion_game::rooms::{Occupant, Placing, Presence, Round};
use accretion_rooms::{Server, Settings, serve};
use tokio::net::TcpListener;

struct Brisk<R>(R);

impl<R: Round> Round for Brisk<R> {
    const GAME: &'static str = R::GAME;
    const SEATS: RangeInclusive<usize> = R::SEATS;
    const TICKS_PER_SECOND: u32 = 8 * R::TICKS_PER_SECOND;

    type Seen = R::Seen;

    fn start(seed: u64, seats: &[Occupant]) -> Self {
        Self(R::start(seed, seats))
    }

    fn input(&mut self, seat: usize, input: &mut Reader) -> Result<(), Malformed> {
        self.0.input(seat, input)
    }

    fn attend(&mut self, seat: usize, presence: Presence) {
        self.0.attend(seat, presence);
    }

    fn tick(&mut self) {
        self.0.tick();
    }

    fn write(&self, seat: Option<usize>, seen: &mut Self::Seen, out: &mut Writer) {
        self.0.write(seat, seen, out);
    }

    fn result(&self) -> Option<Vec<Placing>> {
        self.0.result()
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> io::Result<Infallible> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("http://{}/", listener.local_addr()?);
    Ok(serve(listener, Server::new(Settings::default()).route::<Brisk<Host>>()).await)
}
