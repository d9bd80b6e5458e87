//! What a page and the referee tell each other. docs/protocol.md lays out the bytes.

// Natively there is no page, and so nothing but the tests to write a report or read an update.
#![cfg_attr(not(any(target_arch = "wasm32", test)), allow(dead_code))]

use alloc::vec::Vec;

use super::well::{RELOAD_STEPS, Script, Volley};
use super::{Cause, Ending, MOST_LAG, ROUND_STEPS};
use crate::accretion::{Drop, FIELD};
use crate::rooms::wire::{Malformed, Reader, Writer};

/// As many as can be made in the time that a well may lag.
pub(super) const MOST_REPORTED_DROPS: usize = (MOST_LAG / RELOAD_STEPS) as usize + 1;

/// The room's clock runs past the time limit while it waits for a well that lags.
const LAST_STEP: u32 = ROUND_STEPS + 2 * MOST_LAG;
const MOST_DROPS: usize = (ROUND_STEPS / RELOAD_STEPS) as usize + 1;
pub(super) const MOST_STONES: u32 = 255;

const CAUSES: [Cause; 3] = [Cause::Overflow, Cause::Score, Cause::Forfeit];

/// From a player: "I have played my well up to this step."
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Report {
    pub reached: u32,
    pub aim: u32,
    /// Each is repeated until the referee has confirmed it, so a cut link loses none.
    pub drops: Vec<Drop>,
}

/// From the referee: all that is new to one watcher.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Update {
    /// Only in the first, whose scripts are whole.
    pub seed: Option<u64>,
    /// The room's clock, in steps.
    pub now: u32,
    pub wells: [Progress; 2],
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    /// Nothing will be added to the script before this step.
    pub reached: u32,
    pub aim: u32,
    pub added: Script,
}

impl Report {
    pub fn write(&self, out: &mut Writer) {
        out.number(self.reached);
        out.number(self.aim);
        write_drops(out, &self.drops);
    }

    pub fn read(input: &mut Reader) -> Result<Self, Malformed> {
        let (reached, aim) = (read_step(input)?, read_aim(input)?);
        Ok(Self { reached, aim, drops: read_drops(input, MOST_REPORTED_DROPS)? })
    }
}

impl Update {
    pub fn write(&self, out: &mut Writer) {
        if let Some(seed) = self.seed {
            out.wide(seed);
        }
        out.number(self.now);
        for Progress { reached, aim, added } in &self.wells {
            out.number(*reached);
            out.number(*aim);
            write_drops(out, &added.drops);
            out.count(added.volleys.len());
            for volley in &added.volleys {
                out.number(volley.step);
                out.number(volley.stones);
            }
        }
        out.flag(self.ending.is_some());
        if let Some(Ending { winner, cause }) = self.ending {
            out.count(winner.unwrap_or(self.wells.len()));
            out.count(cause as usize);
        }
    }

    pub fn read(first: bool, input: &mut Reader) -> Result<Self, Malformed> {
        Ok(Self {
            seed: first.then(|| input.wide()).transpose()?,
            now: read_step(input)?,
            wells: [read_progress(input)?, read_progress(input)?],
            ending: input.flag()?.then(|| read_ending(input)).transpose()?,
        })
    }
}

fn read_progress(input: &mut Reader) -> Result<Progress, Malformed> {
    let (reached, aim) = (read_step(input)?, read_aim(input)?);
    let mut added = Script { drops: read_drops(input, MOST_DROPS)?, volleys: Vec::new() };
    for _ in 0..read_step(input)? {
        added.volleys.push(Volley { step: read_step(input)?, stones: up_to(MOST_STONES, input)? });
    }
    Ok(Progress { reached, aim, added })
}

fn read_ending(input: &mut Reader) -> Result<Ending, Malformed> {
    let winner = Some(input.below(3)?).filter(|&seat| seat < 2);
    Ok(Ending { winner, cause: CAUSES[input.below(CAUSES.len())?] })
}

fn write_drops(out: &mut Writer, drops: &[Drop]) {
    out.count(drops.len());
    for drop in drops {
        out.number(drop.step);
        out.number(drop.x);
    }
}

fn read_drops(input: &mut Reader, most: usize) -> Result<Vec<Drop>, Malformed> {
    let mut drops = Vec::new();
    for _ in 0..input.below(most + 1)? {
        drops.push(Drop { step: read_step(input)?, x: read_aim(input)? });
    }
    Ok(drops)
}

fn read_step(input: &mut Reader) -> Result<u32, Malformed> {
    up_to(LAST_STEP, input)
}

fn read_aim(input: &mut Reader) -> Result<u32, Malformed> {
    up_to(FIELD.x as u32, input)
}

fn up_to(most: u32, input: &mut Reader) -> Result<u32, Malformed> {
    Ok(input.below(most as usize + 1)? as u32)
}
