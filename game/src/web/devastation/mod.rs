//! The page of Planetary Devastation. A room's view of it, `arena`, borrows the open modules.

mod band;
pub mod epilogue;
mod hud;
mod lesson;
pub(super) mod menace;
pub(super) mod painter;
mod play;
mod remnant;
mod report;
pub(super) mod scene;
mod scores;
mod seeds;
pub(super) mod sounds;
pub(super) mod steering;
mod voyage;

pub use play::start;

/// This page has one player, who steers the hole with this id.
const PLAYER: u32 = 0;

fn player(game: &crate::devastation::Game) -> &crate::devastation::hole::Hole {
    &game.holes[PLAYER as usize]
}
