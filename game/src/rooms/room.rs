//! A room's life: gathering, a countdown, a round, and gathering again.

use alloc::vec::Vec;

use super::news::{BEAT, FIRST, ROSTER, UPDATE};
use super::place::{Line, Place};
use super::sitting::{Sitting, free_colour};
use super::wire::{Reader, Writer};
use super::{
    Hello, MOST_GUESTS, Member, Occupant, Presence, Refusal, Request, Roster, Round, Stage,
    Strength, seconds,
};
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
            Request::Bots(strength) if between_rounds => {
                (place.member.ready, self.bots) = (true, Some(strength));
            }
            Request::Ready(_) | Request::Bots(_) => {}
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
}

// Coming and going.
impl<R: Round> Room<R> {
    fn find(&self, guest: Guest) -> Result<usize, Refusal> {
        self.places.iter().position(|place| place.is(guest)).ok_or_else(|| {
            let dismissal = self.dismissed.iter().find(|&&(dismissed, _)| dismissed == guest);
            dismissal.map_or(Refusal::Left, |&(_, why)| why)
        })
    }

    fn admit(&mut self, Hello { token, name, colour }: Hello) -> Result<usize, Refusal> {
        if self.draining {
            return Err(Refusal::Closing);
        } else if self.places.len() == MOST_GUESTS {
            return Err(Refusal::Full);
        }
        // A round against bots was only a way to pass the time.
        if let Some(sitting) = self.sitting.as_mut().filter(|_| self.solo) {
            sitting.call_off();
        }
        let colour = free_colour(colour, |colour| self.is_worn(colour));
        let member = Member { name, colour, ready: false, away: false, wins: 0, seat: None };
        self.places.push(Place { token, member, line: None, heard: 0, acted: 0, waited: 0 });
        Ok(self.places.len() - 1)
    }

    fn is_worn(&self, colour: u8) -> bool {
        self.places.iter().any(|place| place.member.colour == colour)
    }

    fn restyle(&mut self, index: usize, name: &str, colour: u8) {
        let is_free = !self.is_worn(colour);
        let member = &mut self.places[index].member;
        member.name = name.into();
        if is_free {
            member.colour = colour;
        }
    }

    fn check_on(&mut self, index: usize) {
        let place = &self.places[index];
        let is_past = |since: u64, seconds| self.now - since > Self::ticks(seconds);
        if place.line.is_none() {
            if is_past(place.heard, seconds::SEAT_KEPT) {
                self.remove(index, Refusal::Left);
            }
        } else if is_past(place.heard, seconds::SILENCE) {
            self.dismiss(index, Refusal::Silent);
            self.attend(index, Presence::Away);
        } else if is_past(place.acted, seconds::IDLE) && !self.is_playing() {
            self.remove(index, Refusal::Idle);
        }
    }

    fn attend(&mut self, index: usize, presence: Presence) {
        let place = &mut self.places[index];
        (place.member.away, place.heard) = (presence != Presence::Here, self.now);
        if let (Some(sitting), Some(seat)) = (&mut self.sitting, place.member.seat) {
            sitting.attend(seat, presence);
        }
        self.roster_changed();
    }

    fn dismiss(&mut self, index: usize, why: Refusal) {
        if let Some(line) = self.places[index].line.take() {
            self.dismissed.push((line.guest, why));
        }
    }

    fn remove(&mut self, index: usize, why: Refusal) {
        self.dismiss(index, why);
        self.attend(index, Presence::Gone);
        self.places.remove(index);
    }
}

// Starting and ending rounds.
impl<R: Round> Room<R> {
    fn ticks(seconds: u32) -> u64 {
        (seconds * R::TICKS_PER_SECOND).into()
    }

    fn gather(&mut self) {
        let ready = self.places.iter().filter(|place| place.is_ready()).count();
        let bots = self.bots.take().filter(|_| ready == 1 && self.guests() == 1);
        if self.draining || ready < 2 && bots.is_none() {
            self.last_call = None;
            return;
        }
        let last_call = *self.last_call.get_or_insert(self.now + Self::ticks(seconds::LAST_CALL));
        if ready == self.places.len() || bots.is_some() || self.now >= last_call {
            self.start(bots);
        }
    }

    fn start(&mut self, bots: Option<Strength>) {
        let players = self.pick_players();
        let people: Vec<_> = players.iter().map(|&index| &self.places[index].member).collect();
        let sitting = Sitting::new(self.random.bits(), &people, bots.unwrap_or(Strength::Fair));
        // Wins over bots while waiting for a friend are not wins over the friend.
        let new_tally = core::mem::replace(&mut self.solo, bots.is_some()) != bots.is_some();
        for (index, place) in self.places.iter_mut().enumerate() {
            let seat = players.iter().position(|&player| player == index);
            place.waited = if seat.is_some() { 0 } else { place.waited.saturating_add(1) };
            place.member.seat = seat;
            place.member.ready &= seat.is_none();
            place.line.iter_mut().for_each(|line| line.seen = None);
            if new_tally {
                (place.member.wins, self.bots_wins) = (0, 0);
            }
        }
        self.round = self.round.wrapping_add(1);
        (self.sitting, self.last_call) = (Some(sitting), None);
    }

    /// Of those who are ready. If seats are short, they go to the longest waiting, then the winner.
    fn pick_players(&self) -> Vec<usize> {
        let winner = self.sitting.as_ref().and_then(Sitting::winner);
        let claim = |index: usize| {
            let Place { waited, member, .. } = &self.places[index];
            let has_won = member.seat.is_some() && member.seat == winner;
            (*waited, member.seat.is_none(), has_won, MOST_GUESTS - index)
        };
        let ready = || (0..self.places.len()).filter(|&index| self.places[index].is_ready());
        let ahead_of = |index| ready().filter(|&other| claim(other) > claim(index)).count();
        ready().filter(|&index| ahead_of(index) < *R::SEATS.end()).collect()
    }

    fn credit(&mut self, winner: usize) {
        let is_bot = |sitting: &Sitting<R>| sitting.seats[winner].occupant != Occupant::Person;
        self.bots_wins += u32::from(self.sitting.as_ref().is_some_and(is_bot));
        for Place { member, .. } in &mut self.places {
            member.wins += u32::from(member.seat == Some(winner));
        }
    }
}

// Telling.
impl<R: Round> Room<R> {
    fn stage(&self) -> Stage {
        let seconds = |ticks: u64| ticks.div_ceil(Self::ticks(1)) as u8;
        match (&self.sitting, self.last_call) {
            (Some(sitting), _) if sitting.is_live() => Stage::Playing,
            (Some(it), _) if !it.over => Stage::Countdown(seconds(it.countdown.into())),
            (_, Some(last_call)) => Stage::LastCall(seconds(last_call - self.now)),
            _ => Stage::Gathering,
        }
    }

    fn roster_changed(&mut self) {
        let lines = self.places.iter_mut().filter_map(|place| place.line.as_mut());
        lines.for_each(|line| line.has_roster = false);
    }

    fn roster(&self, you: usize) -> Roster {
        Roster {
            stage: self.stage(),
            round: self.round,
            you,
            members: self.places.iter().map(|place| place.member.clone()).collect(),
            seats: self.sitting.as_ref().map(|sitting| sitting.seats.clone()).unwrap_or_default(),
            bots_wins: self.bots_wins,
        }
    }

    /// Returns the flags of what it wrote.
    fn write_news(&mut self, index: usize, out: &mut Vec<u8>) -> u8 {
        let Some(mut line) = self.places[index].line.take() else { return 0 };
        let mut flags = 0;
        if self.now >= line.next_beat {
            line.next_beat = self.now + Self::ticks(seconds::BEAT);
            flags |= BEAT;
        }
        if !core::mem::replace(&mut line.has_roster, true) {
            self.roster(index).write(&mut Writer::new(out));
            flags |= ROSTER;
        }
        if let Some(sitting) = &self.sitting {
            let (length, first) = (out.len(), line.seen.is_none());
            let seen = line.seen.get_or_insert_default();
            sitting.round.write(self.places[index].member.seat, seen, &mut Writer::new(out));
            if out.len() > length {
                flags |= if first { UPDATE | FIRST } else { UPDATE };
            } else if first {
                line.seen = None;
            }
        }
        self.places[index].line = Some(line);
        flags
    }
}
