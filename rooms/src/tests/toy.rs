//! A game that only counts its ticks.

use std::ops::RangeInclusive;

use accretion_game::rooms::wire::{Malformed, Reader, Writer};
use accretion_game::rooms::{Occupant, Placing, Presence, Round};

pub const TICKS: u32 = 40 * Toy::TICKS_PER_SECOND;

/// The input that finds a bug.
pub const PANIC: u8 = 1;

pub struct Toy {
    ticks: u32,
    seats: usize,
}

impl Round for Toy {
    const GAME: &'static str = "toy";
    const SEATS: RangeInclusive<usize> = 2..=4;
    const TICKS_PER_SECOND: u32 = 10;

    type Seen = u32;

    fn start(_: u64, seats: &[Occupant]) -> Self {
        Self { ticks: 0, seats: seats.len() }
    }

    fn input(&mut self, _: usize, input: &mut Reader) -> Result<(), Malformed> {
        assert_ne!(input.byte()?, PANIC, "a bug in the rules");
        Ok(())
    }

    fn attend(&mut self, _: usize, _: Presence) {}

    fn tick(&mut self) {
        self.ticks += 1;
    }

    fn write(&self, _: Option<usize>, seen: &mut u32, out: &mut Writer) {
        if std::mem::replace(seen, self.ticks) != self.ticks {
            out.number(self.ticks);
            out.raw(&[0; 200]);
        }
    }

    fn result(&self) -> Option<Vec<Placing>> {
        (self.ticks == TICKS).then(|| vec![Placing { place: 0, score: 0 }; self.seats])
    }
}
