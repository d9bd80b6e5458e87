//! Puzzles: a set pile, a known queue and a goal. docs/puzzles.md says how they are found.

mod catalogue;
#[cfg(not(target_arch = "wasm32"))]
pub mod ideas;
#[cfg(not(target_arch = "wasm32"))]
pub mod trials;

#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod attempt;
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod progress;

use super::bodies::Tier;
use super::{Game, Rules};
use crate::math::vec2;
use crate::physics::STEPS_PER_SECOND;

/// A pile's places are in steps of this many units, so that each fits in a byte.
pub const GRID: f32 = 8.0;

/// How long a drop is given to come to rest.
pub const SETTLING_STEPS: u32 = 20 * STEPS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Goal {
    /// Make a body of this tier. None is in the pile or the queue, and no two larger ones are alike.
    Make(Tier),
    /// Leave nothing of this tier or below, in play or in the queue.
    Clear(Tier),
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Puzzle<'a> {
    pub rules: Rules,
    pub goal: Goal,
    pub queue: &'a [Tier],
    /// Aims. The search found no shorter way, so their number is the par.
    pub solution: &'a [u16],
    /// The tier of each body, and its x and y on the [`GRID`] before it settles.
    pub pile: &'a [[u8; 3]],
}

impl<'a> Puzzle<'a> {
    pub const fn new(
        rules: Rules,
        goal: Goal,
        queue: &'a [Tier],
        solution: &'a [u16],
        pile: &'a [[u8; 3]],
    ) -> Self {
        Self { rules, goal, queue, solution, pile }
    }

    /// The game before its first drop.
    pub fn game(&self) -> Game {
        let placed = |&[tier, x, y]: &[u8; 3]| (tier, vec2(x.into(), y.into()) * GRID);
        Game::staged(self.rules, self.pile.iter().map(placed), self.queue, self.goal)
    }
}

impl Puzzle<'static> {
    pub const COUNT: u32 = catalogue::PUZZLES.len() as u32;
    pub const IN_A_CHAPTER: u32 = 5;

    /// They are numbered from 1.
    pub fn numbered(number: u32) -> Option<&'static Self> {
        catalogue::PUZZLES.get(number.checked_sub(1)? as usize)
    }
}

impl Game {
    /// The puzzle of this number, from 1, before its first drop.
    pub fn puzzle(number: u32) -> Option<Self> {
        Puzzle::numbered(number).map(Puzzle::game)
    }
}
