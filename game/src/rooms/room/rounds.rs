//! When a round starts, who plays it, and the tally.

use alloc::vec::Vec;

use super::Room;
use super::place::Place;
use super::sitting::Sitting;
use crate::rooms::{MOST_GUESTS, Occupant, Round, Strength, seconds};

impl<R: Round> Room<R> {
    pub(super) fn gather(&mut self) {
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

    /// A round against bots was only a way to pass the time.
    pub(super) fn end_warm_up(&mut self) {
        if let Some(sitting) = self.sitting.as_mut().filter(|_| self.solo) {
            sitting.call_off();
        }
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

    pub(super) fn credit(&mut self, winner: usize) {
        let is_bot = |sitting: &Sitting<R>| sitting.seats[winner].occupant != Occupant::Person;
        self.bots_wins += u32::from(self.sitting.as_ref().is_some_and(is_bot));
        for Place { member, .. } in &mut self.places {
            member.wins += u32::from(member.seat == Some(winner));
        }
    }
}
