//! What a player can see of a game, and so what a view draws: the same questions under any rules.

use alloc::vec::Vec;
use core::ops::Range;

use super::bodies::{Tier, radius};
use super::{Game, Piece};
use crate::math::{Vec2, clamp};
use crate::physics::Body;

/// The way that the held body would go, up to its first touch.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Flight {
    /// Its centre, from where it hangs to `end`. Straight lines join the points.
    pub path: Vec<Vec2>,
    pub end: Vec2,
    /// What it would touch, unless that is the floor or the core.
    pub target: Option<Piece>,
}

impl Game {
    /// Every aim that the held body can take.
    pub fn aims(&self) -> Range<u32> {
        self.aim(0.0)..self.aim((self.rules.0.sweep - 1) as f32) + 1
    }

    /// The nearest of [`aims`](Self::aims). In a well that is an x at which the held body fits
    /// between the walls. Round a ring it is the same angle, however many turns away.
    pub fn aim(&self, x: f32) -> u32 {
        (self.rules.0.aim)(x, radius(self.held()))
    }

    /// The aim that holds the body nearest to a point in the field.
    pub fn aim_towards(&self, point: Vec2) -> u32 {
        self.aim((self.rules.0.aim_towards)(point))
    }

    /// Where the held body's centre is, at one of [`aims`](Self::aims).
    pub fn hanging(&self, aim: u32) -> Vec2 {
        (self.rules.0.launch)(aim as f32).0
    }

    /// Where the held body would go from one of [`aims`](Self::aims), were the pile to keep still.
    pub fn flight(&self, aim: u32) -> Flight {
        (self.rules.0.flight)(self, aim as f32)
    }

    /// The y at which the aimed body's centre would first stop if dropped at `x`, and on what.
    pub fn landing(&self, x: f32) -> (f32, Option<Tier>) {
        let flight = (self.rules.0.flight)(self, x);
        (flight.end.y, flight.target.map(|piece| piece.tier))
    }

    /// How far the pile has come from the floor to the limit, from 0 to 1.
    pub fn fullness(&self) -> f32 {
        let table = self.rules.0;
        let headroom =
            self.most_in_danger().map_or(table.depth, |(_, body)| (table.headroom)(body));
        clamp(1.0 - headroom / table.depth, 0.0, 1.0)
    }

    /// The piece that has been beyond the limit for longest, or else the one that is nearest to it.
    pub fn most_in_danger(&self) -> Option<(&Piece, &Body)> {
        let mut worst = (f32::MAX, None);
        for (piece, body) in self.pieces() {
            let safety = (self.rules.0.headroom)(body) - 1e4 * piece.count as f32;
            if piece.landed && safety < worst.0 {
                worst = (safety, Some((piece, body)));
            }
        }
        worst.1
    }

    /// Leaves out what is still falling, which will be gone by the time the held body gets there.
    pub(super) fn pile(&self) -> impl Iterator<Item = (&Piece, &Body)> {
        self.pieces().filter(|(piece, _)| piece.landed)
    }
}
