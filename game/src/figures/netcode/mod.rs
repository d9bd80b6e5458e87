//! A round of Devastation over a slow link. The server's half and the page's half are the ones
//! that people play with. Only the network between them is made up.

mod drawing;
mod readings;
mod session;
#[cfg(test)]
mod tests;
mod wire;

use alloc::vec::Vec;

pub use readings::Readings;
use session::{FRAME, Session, YOU};

use super::Dial;
use crate::devastation::arena::{CENTRE, confine, distance, limit};
use crate::devastation::melee::Steer;
use crate::math::Vec2;

/// A run ends before the first boss, which the figure could not draw. In seconds.
const LENGTH: f32 = 40.0;

/// While no hole can yet be eaten, so that a still has all three.
const STILL_AT: f32 = 2.8;

/// A longer frame is cut to this, so that the figure never hurries to catch up.
const LONGEST_FRAME: f32 = 0.1;

/// How far back the trails go, in seconds.
const TRAIL: f32 = 0.5;

/// While the reader does not point, the pointer goes for food at this speed, in units/s.
const HAND_SPEED: f32 = 480.0;

/// What the reader can change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditions {
    /// The round trip, in milliseconds.
    pub lag: u32,
    pub prediction: bool,
    pub interpolation: bool,
}

impl Conditions {
    pub const START: Self =
        Self { lag: Netcode::DIAL.start, prediction: true, interpolation: true };
}

/// Where a hole was drawn in one frame.
struct Footprint {
    time: f32,
    seat: usize,
    at: Vec2,
}

pub struct Netcode {
    session: Session,
    pointer: Vec2,
    footprints: Vec<Footprint>,
}

impl Netcode {
    pub const NAME: &str = "netcode";
    pub const DIAL: Dial = Dial { least: 0, most: 400, notch: 10, start: 150 };

    pub fn new(conditions: Conditions) -> Self {
        Self { session: Session::new(conditions), pointer: CENTRE, footprints: Vec::new() }
    }

    /// A few seconds into a run.
    pub fn still(conditions: Conditions) -> Self {
        let mut netcode = Self::new(conditions);
        while netcode.session.time < STILL_AT {
            netcode.play(FRAME, None);
        }
        netcode
    }

    pub fn is_finished(&self) -> bool {
        self.session.time >= LENGTH
    }

    /// The round goes on, as it would if a real link changed.
    pub fn change(&mut self, conditions: Conditions) {
        self.session.conditions = conditions;
    }

    /// One frame, in which the reader may be pointing at a place in the arena.
    pub fn play(&mut self, seconds: f32, pointer: Option<Vec2>) {
        let seconds = seconds.min(LONGEST_FRAME);
        self.pointer = confine(pointer.unwrap_or_else(|| self.forage(seconds)), 0.0);
        // Like a player, it steers by what is on the screen.
        let hole = self.session.hole(YOU);
        let steer = hole.map_or(Steer::STILL, |hole| Steer::towards(hole, self.pointer));
        self.session.play(seconds, steer);

        let time = self.session.time;
        self.footprints.retain(|it| it.time > time - TRAIL);
        for (seat, body) in self.session.living() {
            self.footprints.push(Footprint { time, seat, at: body.at });
        }
    }

    fn forage(&self, seconds: f32) -> Vec2 {
        let Some(hole) = self.session.hole(YOU) else { return self.pointer };
        let meals = self.session.planets().iter().filter(|it| hole.body.can_eat(it));
        let places = meals.map(|it| it.at).filter(|&at| confine(at, hole.body.radius) == at);
        let nearer =
            |a, b| if distance(self.pointer, b) < distance(self.pointer, a) { b } else { a };
        let goal = places.reduce(nearer).unwrap_or(CENTRE);
        self.pointer + limit(goal - self.pointer, (HAND_SPEED * seconds).max(f32::EPSILON))
    }
}
