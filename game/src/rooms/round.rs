//! What a room needs of a game.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::wire::{Malformed, Reader, Writer};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strength {
    Easy,
    Fair,
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Fair, Self::Hard];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occupant {
    Person,
    Bot(Strength),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    Here,
    /// Cut off, and may yet come back.
    Away,
    /// For good.
    Gone,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    /// 0 is first. Those who tie share a place.
    pub place: u8,
    pub score: u32,
}

/// One round of some game, as the end with the authority plays it.
pub trait Round: Sized + 'static {
    /// Its name in a socket's path.
    const GAME: &'static str;
    /// Bots fill up to the start of this, and people up to the end.
    const SEATS: RangeInclusive<usize>;
    /// How often its room ticks, and so the most updates that anyone gets in a second.
    const TICKS_PER_SECOND: u32;

    /// What one watcher has been told so far. The default is nothing.
    type Seen: Default;

    /// Called as the countdown starts. No tick or input comes until that ends.
    fn start(seed: u64, seats: &[Occupant]) -> Self;

    /// An error costs the sender their connection, so what is merely late should be ignored.
    fn input(&mut self, seat: usize, input: &mut Reader) -> Result<(), Malformed>;

    fn attend(&mut self, seat: usize, presence: Presence);

    fn tick(&mut self);

    /// Brings a watcher, who may have a `seat`, from `seen` up to now. All that is written arrives,
    /// in order, but a slow reader may not be written to for many ticks.
    fn write(&self, seat: Option<usize>, seen: &mut Self::Seen, out: &mut Writer);

    /// By seat, once it is over.
    fn result(&self) -> Option<Vec<Placing>>;
}
