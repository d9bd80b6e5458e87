//! Planetary Devastation, natively.

mod bosses;
mod bots;
mod link;
mod melee;
mod messages;
mod music;
mod netcode;
mod released;
mod rules;
mod scenes;
mod scoreboard;
