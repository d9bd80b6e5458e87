//! A room's life: gathering, a countdown, a round, and gathering again.

mod attendance;
mod place;
mod rounds;
mod sitting;
mod telling;

use alloc::vec::Vec;

use self::place::{Line, Place};
use self::sitting::Sitting;
use super::wire::Reader;
use super::{Hello, Presence, Refusal, Request, Round, Strength};
use crate::random::Random;

/// One connection. A person who is cut off comes back as another guest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Guest(u64);

pub struct Room<R: Round> {
    places: Vec<Place<R::Seen>>,
    /// The latest round, which stays to be looked at until the next.
    sitting: Option<Sitting<R>>,
    /// Its number, and whether it was one person's against bots.
    round: u8,
    solo: bool,
    bots_wins: u32,
    /// The bots that one who is alone has asked for.
    bots: Option<Strength>,
    /// The tick at which those who are ready will start without the rest.
    last_call: Option<u64>,
    /// Connections that the room has let go of, and that have yet to end.
    dismissed: Vec<(Guest, Refusal)>,
    guests_so_far: u64,
    now: u64,
    random: Random,
    draining: bool,
}

impl<R: Round> Room<R> {
    pub fn new(seed: u64) -> Self {
        Self {
            places: Vec::new(),
            sitting: None,
            round: 0,
            solo: false,
            bots_wins: 0,
            bots: None,
            last_call: None,
            dismissed: Vec::new(),
            guests_so_far: 0,
            now: 0,
            random: Random::new(seed),
            draining: false,
        }
    }

    /// Takes a connection's first message.
    pub fn join(&mut self, hello: &[u8]) -> Result<Guest, Refusal> {
        let hello = Hello::decode(hello)?;
        let index = match self.places.iter().position(|place| place.token == hello.token) {
            Some(index) => index,
            None => self.admit(hello)?,
        };
        self.dismiss(index, Refusal::Replaced);
        self.guests_so_far += 1;
        let (guest, place) = (Guest(self.guests_so_far), &mut self.places[index]);
        place.line = Some(Line { guest, has_roster: false, seen: None, next_beat: self.now });
        place.acted = self.now;
        self.attend(index, Presence::Here);
        Ok(guest)
    }

    /// Takes any later message. After an error, here or from `poll`, close the connection.
    pub fn receive(&mut self, guest: Guest, message: &[u8]) -> Result<(), Refusal> {
        let (index, request) = (self.find(guest)?, Request::decode(message)?);
        let (between_rounds, place) = (!self.is_playing(), &mut self.places[index]);
        place.heard = self.now;
        if request != Request::Echo {
            place.acted = self.now;
        }
        match request {
            Request::Echo => return Ok(()),
            Request::Input { round, input } => {
                if let (Some(sitting), Some(seat)) = (&mut self.sitting, place.member.seat)
                    && sitting.is_live()
                    && round == self.round
                {
                    sitting.round.input(seat, &mut Reader::new(input))?;
                }
                return Ok(());
            }
            Request::Profile { name, colour } => self.restyle(index, name, colour),
            // One who is watching may be ready for the next round already.
            Request::Ready(ready) if between_rounds || place.member.seat.is_none() => {
                place.member.ready = ready;
            }
            Request::Ready(false) => self.end_warm_up(),
            Request::Bots(strength) if between_rounds => {
                (place.member.ready, self.bots) = (true, Some(strength));
            }
            Request::Ready(true) | Request::Bots(_) => {}
            Request::Leave => self.remove(index, Refusal::Left),
        }
        self.roster_changed();
        Ok(())
    }

    /// To be called whenever a connection ends, for whatever reason.
    pub fn disconnect(&mut self, guest: Guest) {
        if let Ok(index) = self.find(guest) {
            self.places[index].line = None;
            self.attend(index, Presence::Away);
        }
        self.dismissed.retain(|&(dismissed, _)| dismissed != guest);
    }

    /// To be called [`Round::TICKS_PER_SECOND`] times a second, at every stage.
    pub fn tick(&mut self) {
        let before = self.stage();
        self.now += 1;
        (0..self.places.len()).rev().for_each(|index| self.check_on(index));
        match &mut self.sitting {
            Some(sitting) if !sitting.over => {
                sitting.tick();
                if let Some(winner) = sitting.winner() {
                    self.credit(winner);
                }
            }
            _ => self.gather(),
        }
        if self.stage() != before {
            self.roster_changed();
        }
    }

    /// Appends one message with all that `guest` has not been told, or else nothing. Not calling
    /// this while their connection is busy is all that a slow reader needs.
    pub fn poll(&mut self, guest: Guest, out: &mut Vec<u8>) -> Result<(), Refusal> {
        let index = self.find(guest)?;
        let start = out.len();
        out.push(0);
        let flags = self.write_news(index, out);
        out[start] = flags;
        if flags == 0 {
            out.truncate(start);
            if self.draining && !self.is_playing() {
                return Err(Refusal::Closing);
            }
        }
        Ok(())
    }

    /// Lets the round finish, and then closes. Only those who have a place can still come in.
    pub fn drain(&mut self) {
        self.draining = true;
    }

    /// From the start of the countdown.
    pub fn is_playing(&self) -> bool {
        self.sitting.as_ref().is_some_and(|sitting| !sitting.over)
    }

    /// Nobody is here, and no place is being kept.
    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// How many are connected.
    pub fn guests(&self) -> usize {
        self.places.iter().filter(|place| place.line.is_some()).count()
    }

    fn ticks(seconds: u32) -> u64 {
        (seconds * R::TICKS_PER_SECOND).into()
    }
}
