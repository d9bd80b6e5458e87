//! One round in a room: who sits where, its countdown, and how it came out.

use alloc::string::String;
use alloc::vec::Vec;

use crate::rooms::{MOST_GUESTS, Member, Occupant, Presence, Round, Seat, Strength, seconds};

pub struct Sitting<R> {
    pub round: R,
    pub seats: Vec<Seat>,
    /// In ticks.
    pub countdown: u32,
    pub over: bool,
}

impl<R: Round> Sitting<R> {
    /// Seats `people` in order, and then bots.
    pub fn new(seed: u64, people: &[&Member], bots: Strength) -> Self {
        let seat = |name, colour, occupant| Seat {
            name,
            colour,
            occupant,
            presence: Presence::Here,
            placing: None,
        };
        let mut seats = Vec::new();
        for person in people {
            seats.push(seat(person.name.clone(), person.colour, Occupant::Person));
        }
        while seats.len() < *R::SEATS.start() {
            let colour = free_colour(0, |colour| seats.iter().any(|seat| seat.colour == colour));
            seats.push(seat(String::new(), colour, Occupant::Bot(bots)));
        }
        let occupants: Vec<_> = seats.iter().map(|seat| seat.occupant).collect();
        let countdown = seconds::COUNTDOWN * R::TICKS_PER_SECOND;
        Self { round: R::start(seed, &occupants), seats, countdown, over: false }
    }

    pub fn is_live(&self) -> bool {
        self.countdown == 0 && !self.over
    }

    pub fn attend(&mut self, seat: usize, presence: Presence) {
        if core::mem::replace(&mut self.seats[seat].presence, presence) != presence && !self.over {
            self.round.attend(seat, presence);
        }
    }

    pub fn tick(&mut self) {
        if self.countdown > 0 {
            self.countdown -= 1;
        } else {
            self.round.tick();
            for (seat, placing) in
                self.seats.iter_mut().zip(self.round.result().unwrap_or_default())
            {
                (seat.placing, self.over) = (Some(placing), true);
            }
        }
        // Nobody is kept waiting for bots to finish.
        let is_played =
            |seat: &Seat| seat.occupant == Occupant::Person && seat.presence != Presence::Gone;
        self.over |= !self.seats.iter().any(is_played);
    }

    /// Ends it, if it is on, and forgets how it came out.
    pub fn call_off(&mut self) {
        self.over = true;
        self.seats.iter_mut().for_each(|seat| seat.placing = None);
    }

    /// The seat that came first, if one did so alone.
    pub fn winner(&self) -> Option<usize> {
        let is_first = |&seat: &usize| self.seats[seat].placing.is_some_and(|it| it.place == 0);
        let mut firsts = (0..self.seats.len()).filter(is_first);
        firsts.next().filter(|_| firsts.next().is_none())
    }
}

/// `wanted`, or the next that is not taken.
pub fn free_colour(wanted: u8, is_taken: impl Fn(u8) -> bool) -> u8 {
    let colours = MOST_GUESTS as u8;
    (0..colours).map(|step| (wanted + step) % colours).find(|&it| !is_taken(it)).unwrap_or(wanted)
}
