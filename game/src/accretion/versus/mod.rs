//! Versus: two wells with the same bodies, whose chains send each other rubble.
//!
//! A [`Well`](well::Well) is a function of a seed and a script: its player's stamped drops, and the
//! volleys that the referee has stamped for it. So the referee, the player, the rival and anyone who
//! watches all play the same well from the same few numbers, and no message holds a score.

mod bot;
mod messages;
mod referee;
pub(crate) mod rubble;
mod search;
pub(crate) mod well;

// A page's half. It has no browser in it, and is tested natively.
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) mod mirror;
#[cfg(any(target_arch = "wasm32", test))]
mod playhead;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

pub use referee::{Seen, Versus};

use crate::physics::STEPS_PER_SECOND;

/// The time limit.
pub(crate) const ROUND_STEPS: u32 = 180 * STEPS_PER_SECOND;

/// How far a well may fall behind the room's clock. Then the referee plays it on without its
/// player, and a drop stamped before that is lost.
const MOST_LAG: u32 = 4 * STEPS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Ending {
    /// A seat, unless it is a draw.
    pub winner: Option<usize>,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Cause {
    /// The loser's well overflowed first.
    Overflow,
    /// Both lasted as long, so the scores decide.
    Score,
    /// The loser left for good.
    Forfeit,
}
