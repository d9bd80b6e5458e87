//! Coming and going.

use super::place::Place;
use super::sitting::free_colour;
use super::{Guest, Room};
use crate::rooms::{Hello, MOST_GUESTS, Member, Presence, Refusal, Round, seconds};

impl<R: Round> Room<R> {
    pub(super) fn find(&self, guest: Guest) -> Result<usize, Refusal> {
        self.places.iter().position(|place| place.is(guest)).ok_or_else(|| {
            let dismissal = self.dismissed.iter().find(|&&(dismissed, _)| dismissed == guest);
            dismissal.map_or(Refusal::Left, |&(_, why)| why)
        })
    }

    pub(super) fn admit(&mut self, Hello { token, name, colour }: Hello) -> Result<usize, Refusal> {
        if self.draining {
            return Err(Refusal::Closing);
        } else if self.places.len() == MOST_GUESTS {
            return Err(Refusal::Full);
        }
        self.end_warm_up();
        let colour = free_colour(colour, |colour| self.is_worn(colour));
        let member = Member { name, colour, ready: false, away: false, wins: 0, seat: None };
        self.places.push(Place { token, member, line: None, heard: 0, acted: 0, waited: 0 });
        Ok(self.places.len() - 1)
    }

    fn is_worn(&self, colour: u8) -> bool {
        self.places.iter().any(|place| place.member.colour == colour)
    }

    pub(super) fn restyle(&mut self, index: usize, name: &str, colour: u8) {
        let is_free = !self.is_worn(colour);
        let member = &mut self.places[index].member;
        member.name = name.into();
        if is_free {
            member.colour = colour;
        }
    }

    pub(super) fn check_on(&mut self, index: usize) {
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

    pub(super) fn attend(&mut self, index: usize, presence: Presence) {
        let place = &mut self.places[index];
        (place.member.away, place.heard) = (presence != Presence::Here, self.now);
        if let (Some(sitting), Some(seat)) = (&mut self.sitting, place.member.seat) {
            sitting.attend(seat, presence);
        }
        self.roster_changed();
    }

    pub(super) fn dismiss(&mut self, index: usize, why: Refusal) {
        if let Some(line) = self.places[index].line.take() {
            self.dismissed.push((line.guest, why));
        }
    }

    pub(super) fn remove(&mut self, index: usize, why: Refusal) {
        self.dismiss(index, why);
        self.attend(index, Presence::Gone);
        self.places.remove(index);
    }
}
