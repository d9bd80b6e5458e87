//! The page of Planetary Devastation. A room's view of it, `arena`, borrows the open modules.

mod band;
mod hud;
pub(super) mod menace;
pub(super) mod painter;
mod play;
pub(super) mod scene;
mod scores;
pub(super) mod sounds;
pub(super) mod steering;

pub use play::start;

/// This page has one player, who steers the hole with this id.
const PLAYER: u32 = 0;

fn player(game: &crate::devastation::Game) -> &crate::devastation::hole::Hole {
    &game.holes[PLAYER as usize]
}
