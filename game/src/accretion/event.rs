//! What the rules tell the view.

use super::bodies::{SUN, Tier};
use crate::math::Vec2;
use crate::physics::Body;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Dropped,
    /// The hardest collision of a step: its speed, and the tier of the later body in it.
    Thud {
        speed: f32,
        tier: Tier,
    },
    Merged(Merge),
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Merge {
    /// The id and the last state of each body that merged.
    pub parents: [(u32, Body); 2],
    pub parent_tier: Tier,
    pub at: Vec2,
    pub points: u32,
    /// How many merges led up to this one.
    pub chain: u32,
    /// It made a body larger than any before it in this game.
    pub first: bool,
}

impl Merge {
    /// What it made. Two Suns make nothing: they go in a nova.
    pub fn tier(&self) -> Option<Tier> {
        (self.parent_tier < SUN).then_some(self.parent_tier + 1)
    }
}
