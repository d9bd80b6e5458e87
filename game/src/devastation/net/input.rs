//! A player's steering, step by step: as each end remembers it, and as it travels.

use alloc::vec::Vec;

use super::LONGEST_LEAD;
use crate::devastation::melee::{ROUND_STEPS, Steer};
use crate::rooms::wire::{Malformed, Reader, Writer, require};

/// The most steps in one message.
pub const MOST_STEERS: u32 = 12;

/// How many steps either end keeps the steering of.
pub const MEMORY: u32 = 64;

/// A page's one message: how it steered at each of a run of steps. The last holds until the next.
#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub(super) first: u32,
    /// How many steps the page was running ahead of what it had heard.
    pub(super) lead: u32,
    pub(super) steers: Vec<Steer>,
}

impl Input {
    /// One steer, from this step on.
    pub(crate) fn holding(first: u32, steer: Steer) -> Self {
        Self { first, lead: 0, steers: [steer].into() }
    }

    pub fn write(&self, out: &mut Writer) {
        out.number(self.first);
        out.number(self.lead);
        for steer in &self.steers {
            out.signed(steer.x.into());
            out.signed(steer.y.into());
        }
    }

    pub(super) fn read(message: &mut Reader) -> Result<Self, Malformed> {
        let first = message.below(ROUND_STEPS as usize + 1)? as u32;
        let lead = message.below(LONGEST_LEAD as usize + 1)? as u32;
        let (mut steers, full) = (Vec::new(), i32::from(Steer::FULL));
        while steers.is_empty() || !message.is_empty() {
            require(steers.len() < MOST_STEERS as usize)?;
            let (x, y) = (message.within(-full..=full)?, message.within(-full..=full)?);
            steers.push(Steer { x: x as i8, y: y as i8 });
        }
        Ok(Self { first, lead, steers })
    }
}

/// The steering of up to [`MEMORY`] steps in a row.
#[derive(Clone, Debug)]
pub struct Log([(u32, Steer); MEMORY as usize]);

impl Log {
    pub fn new() -> Self {
        Self([(u32::MAX, Steer::STILL); _])
    }

    pub fn set(&mut self, step: u32, steer: Steer) {
        self.0[(step % MEMORY) as usize] = (step, steer);
    }

    pub fn get(&self, step: u32) -> Option<Steer> {
        let (kept, steer) = self.0[(step % MEMORY) as usize];
        (kept == step).then_some(steer)
    }
}
