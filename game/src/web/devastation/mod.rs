//! The page of Planetary Devastation.

mod band;
mod hud;
mod painter;
mod play;
mod scene;
mod scores;
mod sounds;
mod steering;

pub use play::start;

/// This page has one player, who steers the hole with this id.
const PLAYER: u32 = 0;

fn player(game: &crate::devastation::Game) -> &crate::devastation::hole::Hole {
    &game.holes[PLAYER as usize]
}
