//! One game's state, and what every part of the rules asks of it.

use alloc::vec::Vec;

use super::arena::{confine, distance, towards};
use super::body::{Body, Id};
use super::boss::{Boss, Omen, Phase};
use super::hole::Hole;
use super::{STEP, STEPS_PER_SECOND};
use crate::math::Vec2;
use crate::random::Random;

/// Nothing appears with its rim nearer than this to a hole's, in units.
pub const CLEARANCE: f32 = 160.0;

/// The fastest that small prey is drawn in, in units/s.
const PULL_SPEED: f32 = 330.0;

/// Everything gets this much faster each minute, up to this many times its first speed.
const QUICKENING: f32 = 0.075;
const TOP_PACE: f32 = 2.0;

/// What a step did, for the page to show and sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// `prey` may be a hole. If `slimmed`, the meal shrank the eater.
    Eaten { prey: Body, by: Id, slimmed: bool },
    /// A second of the countdown to a boss has begun.
    Countdown,
    /// A boss has arrived, or has moved on to another phase.
    Turned(Phase),
    /// A boss has taken a blow here.
    Struck(Vec2),
    /// The last of a boss has been eaten here.
    Beaten(Vec2),
    /// A pulsar's beam is on this hole.
    Scorched(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// A hole's id is its place here. One that has been eaten stays, with its score.
    pub holes: Vec<Hole>,
    /// Everything else, oldest first.
    pub bodies: Vec<Body>,
    pub bosses: Vec<Boss>,
    /// The boss that is being counted down to.
    pub omen: Option<Omen>,
    /// Steps played.
    pub clock: u32,
    pub events: Vec<Event>,
    pub(super) random: Random,
    pub(super) next_id: Id,
}

impl Game {
    pub fn is_over(&self) -> bool {
        self.living().next().is_none()
    }

    pub fn seconds(&self) -> u32 {
        self.clock / STEPS_PER_SECOND
    }

    pub fn add(&mut self, body: Body) -> Id {
        let id = self.next_id;
        self.next_id += 1;
        self.bodies.push(Body { id, ..body });
        id
    }

    /// The body of the living hole that is nearest to `at`.
    pub fn nearest_hole(&self, at: Vec2) -> Option<Body> {
        let nearer = |a: Body, b: Body| if distance(at, b.at) < distance(at, a.at) { b } else { a };
        self.living().copied().reduce(nearer)
    }

    pub(super) fn living(&self) -> impl Iterator<Item = &Body> {
        self.holes.iter().filter(|hole| hole.is_alive()).map(|hole| &hole.body)
    }

    pub(super) fn minutes(&self) -> f32 {
        self.clock as f32 * STEP / 60.0
    }

    /// How many times faster things move than they did at first.
    pub(super) fn pace(&self) -> f32 {
        (1.0 + QUICKENING * self.minutes()).min(TOP_PACE)
    }

    /// Whether something of this radius may appear here. A distance that is not a number is in
    /// nobody's way, so a search for room always ends.
    pub(super) fn is_clear(&self, at: Vec2, radius: f32) -> bool {
        !self.living().any(|hole| distance(at, hole.at) - radius - hole.radius < CLEARANCE)
    }

    /// The first place back along `heading` from `at` that is out of sight and clear of the holes.
    pub(super) fn offstage(&self, mut at: Vec2, heading: Vec2, radius: f32) -> Vec2 {
        while distance(at, confine(at, 0.0)) < radius || !self.is_clear(at, radius) {
            at -= heading * (radius / 4.0);
        }
        at
    }
}

/// Draws `prey` towards `hole` for a step, if it is small and within `range` of the rim.
pub(super) fn pull(hole: &Body, prey: &mut Body, range: f32) {
    if prey.is_small_for(hole) {
        let strength = (1.0 - hole.gap(prey) / range).max(0.0);
        prey.at += towards(prey.at, hole.at) * (strength * PULL_SPEED * STEP);
    }
}
