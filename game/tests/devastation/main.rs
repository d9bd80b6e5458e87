//! Planetary Devastation, natively.

mod bosses;
mod bots;
mod music;
mod rules;
mod scenes;
mod scoreboard;
