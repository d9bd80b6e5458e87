//! What a boss is at one moment. How each kind behaves is in `bosses`.

use super::arena::Gate;
use super::body::{Body, Id, Look};
use super::hole::BALANCE_RADIUS;
use crate::math::Vec2;

/// A hole drains a dark pulsar from within this many units of its rim.
pub(super) const DRAIN_RANGE: f32 = 170.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Hunter,
    Shepherd,
    Pulsar,
    Binary,
    Rival,
}

/// They come in this order, round and round.
pub const KINDS: [Kind; 5] =
    [Kind::Hunter, Kind::Shepherd, Kind::Pulsar, Kind::Binary, Kind::Rival];

impl Kind {
    pub fn look(self) -> Look {
        [Look::Hunter, Look::Shepherd, Look::Pulsar, Look::Binary, Look::Rival][self as usize]
    }

    /// Its radius on arrival. Against a huge hole its lead stops growing, or it would fill the arena.
    pub(super) fn radius(self, hole_radius: f32) -> f32 {
        let lead = if self == Self::Binary { 0.4 } else { 0.6 };
        hole_radius + lead * hole_radius.min(1.5 * BALANCE_RADIUS)
    }
}

/// Every boss goes round the middle three, and each kind gives them its own meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Entering,
    Warning,
    Attacking,
    Resting,
    /// It has been worn down until it is edible, and has given up.
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Omen {
    pub kind: Kind,
    pub gate: Gate,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Boss {
    /// The id of its first body.
    pub id: Id,
    pub kind: Kind,
    pub phase: Phase,
    pub at: Vec2,
    pub was: Vec2,
    pub velocity: Vec2,
    /// Of each of its bodies, now and on arrival.
    pub radius: f32,
    pub full_radius: f32,
    /// The way that it charges, shines or is lined up.
    pub axis: Vec2,
    /// How far each star of a pair is from `at`.
    pub spread: f32,
    /// The hole that is drawing matter off it.
    pub drained_by: Option<Id>,
    /// Seconds into this phase, at the game's pace.
    pub(super) timer: f32,
}

impl Boss {
    /// From 1 on arrival to 0 when `hole` could eat it.
    pub fn strength(&self, hole: &Body) -> f32 {
        let margin = (self.radius - hole.radius).max(0.0);
        margin / (self.full_radius - hole.radius).max(1e-3)
    }

    /// How far from `at` a player needs to be shown that it reaches.
    pub fn extent(&self) -> f32 {
        match self.kind {
            Kind::Binary => self.spread,
            Kind::Pulsar => self.radius + DRAIN_RANGE,
            _ => self.radius,
        }
    }
}
