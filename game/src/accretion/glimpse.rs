//! As much of a game as a small picture of it needs.

use alloc::vec::Vec;

use super::Game;
use super::bodies::Tier;
use crate::math::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spot {
    pub id: u32,
    pub tier: Tier,
    pub at: Vec2,
    pub angle: f32,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Glimpse {
    pub score: u32,
    pub spots: Vec<Spot>,
}

impl Glimpse {
    /// `share` of the way through the game's last step.
    pub fn of(game: &Game, share: f32) -> Self {
        let spots = game.pieces().map(|(piece, body)| {
            let (at, angle) = body.pose_at(share);
            Spot { id: piece.id, tier: piece.tier, at, angle }
        });
        Self { score: game.score(), spots: spots.collect() }
    }
}
