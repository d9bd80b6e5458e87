//! Whatever a server sends, a page's reading of the news and its half of the arena do not panic.
#![no_main]

use accretion_game::devastation::melee::Steer;
use accretion_game::devastation::net::{Client, Host};
use accretion_game::math::vec2;
use accretion_game::rooms::wire::{Reader, Writer};
use accretion_game::rooms::{News, Occupant, Round};
use arbitrary::Arbitrary;
use libfuzzer_sys::fuzz_target;

#[derive(Arbitrary, Debug)]
enum Move<'a> {
    Invent(&'a [u8]),
    /// The next true snapshot, with each of these bytes put in at its place, and these added.
    Garble(Vec<(u16, u8)>, &'a [u8]),
    Frame {
        milliseconds: u8,
        steer: (f32, f32),
    },
}

fuzz_target!(|moves: Vec<Move>| {
    let mut host = Host::start(1, &[Occupant::Person; 4]);
    let (mut client, mut seen) = (Client::new(Some(0)), None);
    for what in moves {
        match what {
            Move::Invent(message) => {
                if let Ok(News { roster: Some(roster), .. }) = News::decode(message) {
                    assert!(roster.me().seat.is_none_or(|seat| seat < roster.seats.len()));
                }
                let _it_may_refuse = client.receive(&mut Reader::new(message));
            }
            Move::Garble(changes, tail) => {
                let mut message = Vec::new();
                host.tick();
                host.write(Some(0), &mut seen, &mut Writer::new(&mut message));
                for (place, byte) in changes {
                    let length = message.len();
                    message[usize::from(place) % length] = byte;
                }
                message.extend(tail);
                if client.receive(&mut Reader::new(&message)).is_err() {
                    seen = None;
                }
            }
            Move::Frame { milliseconds, steer: (x, y) } => {
                client.frame(f32::from(milliseconds) / 1000.0, Steer::new(vec2(x, y)));
                client.input();
            }
        }
    }
});
