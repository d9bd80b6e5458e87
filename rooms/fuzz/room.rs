//! Whatever pages send, and in whatever order, a room does not panic, and all that it says can be
//! read.
#![no_main]

use accretion_game::accretion::versus::Versus;
use accretion_game::devastation::net::Host;
use accretion_game::rooms::{Guest, Hello, News, Request, Room, Round, Strength, seconds};
use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;

/// What bounds one run.
const MOST_TICKS: u32 = 1000;

/// The server closes a socket that is offered more than this at once.
const LONGEST_NEWS: usize = 64 * 1024;

#[derive(Arbitrary, Debug)]
enum Move<'a> {
    Knock(&'a [u8]),
    Join {
        token: u8,
        name: &'a str,
        colour: u8,
    },
    Tick(u8),
    Drain,
    /// By the guest with this place in the order of joining.
    By(u8, Deed<'a>),
}

#[derive(Arbitrary, Debug)]
enum Deed<'a> {
    Say(&'a [u8]),
    Play(&'a [u8]),
    Ready,
    AskForBots,
    Read,
    HangUp,
}

fuzz_target!(|case: (bool, bool, Vec<Move>)| match case {
    (true, under_way, moves) => run::<Host>(under_way, &moves),
    (false, under_way, moves) => run::<Versus>(under_way, &moves),
});

fn run<R: Round>(under_way: bool, moves: &[Move]) {
    let mut table = Table::<R> { room: Room::new(1), guests: Vec::new(), round: 0, ticks: 0 };
    // Chance would seldom get as far as a round.
    if under_way {
        for token in 0..2 {
            table.make(&Move::Join { token, name: "", colour: 0 });
            table.make(&Move::By(token, Deed::Ready));
        }
        table.make(&Move::Tick((seconds::COUNTDOWN * R::TICKS_PER_SECOND + 1) as u8));
        table.make(&Move::By(0, Deed::Read));
        assert!(table.room.is_playing());
    }
    moves.iter().for_each(|it| table.make(it));
    table.make(&Move::Tick(3));
    (0..table.guests.len()).for_each(|place| table.make(&Move::By(place as u8, Deed::Read)));
}

struct Table<R: Round> {
    room: Room<R>,
    /// Those who have gone stay here, since a server may yet ask after them.
    guests: Vec<Guest>,
    round: u8,
    ticks: u32,
}

impl<R: Round> Table<R> {
    fn make(&mut self, what: &Move) {
        match *what {
            Move::Knock(hello) => self.guests.extend(self.room.join(hello)),
            Move::Join { token, name, colour } => {
                let hello = Hello { token: token.into(), name: name.into(), colour };
                self.make(&Move::Knock(&hello.encode()));
            }
            Move::Tick(count) => {
                for _ in (self.ticks..MOST_TICKS).take(count.into()) {
                    self.ticks += 1;
                    self.room.tick();
                }
            }
            Move::Drain => self.room.drain(),
            Move::By(place, ref deed) => {
                let place = usize::from(place) % self.guests.len().max(1);
                if let Some(&guest) = self.guests.get(place)
                    && !self.act(guest, deed)
                {
                    self.room.disconnect(guest);
                }
            }
        }
    }

    /// Returns whether the connection lasts.
    fn act(&mut self, guest: Guest, deed: &Deed) -> bool {
        let message = match *deed {
            Deed::Say(message) => message.to_vec(),
            Deed::Play(input) => Request::Input { round: self.round, input }.encode(),
            Deed::Ready => Request::Ready(true).encode(),
            Deed::AskForBots => Request::Bots(Strength::Easy).encode(),
            Deed::Read => return self.read(guest),
            Deed::HangUp => return false,
        };
        self.room.receive(guest, &message).is_ok()
    }

    fn read(&mut self, guest: Guest) -> bool {
        let mut news = Vec::new();
        let lasts = self.room.poll(guest, &mut news).is_ok();
        assert!(news.len() < LONGEST_NEWS);
        if !news.is_empty() {
            let roster = News::decode(&news).expect("a page can read it").roster;
            self.round = roster.map_or(self.round, |roster| roster.round);
        }
        lasts
    }
}
