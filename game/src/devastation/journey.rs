//! A solo game as a journey: the sector that it has reached, and how it came there. It only watches
//! the rules, so it cannot change what a seed gives.

use alloc::string::String;
use alloc::vec::Vec;

use super::body::Look;
use super::bosses::{KINDS, Kind};
use super::{Event, Game, STEPS_PER_SECOND};
use crate::codec::{Reader, Unreadable, Writer, require};

/// Its text passes between two programs of one page, and is never stored.
const VERSION: u32 = 1;

/// A hole is light below the first of these radii, and heavy above the second.
pub(crate) const BALANCED: (f32, f32) = (55.0, 110.0);

/// A game begins in 0, and each kind of boss opens the one after its own number.
pub(crate) type Sector = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Moment {
    pub radius: u32,
    pub score: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Win {
    pub kind: Kind,
    pub second: u32,
}

impl Win {
    pub fn opens(self) -> Sector {
        self.kind as Sector + 1
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Journey {
    pub seed: u64,
    /// One for each second that has begun, as it was last seen. One that is read has some.
    pub moments: Vec<Moment>,
    pub wins: Vec<Win>,
}

impl Journey {
    pub fn new(seed: u64) -> Self {
        Self { seed, moments: Vec::new(), wins: Vec::new() }
    }

    /// To be called after every step. Returns the boss that it beat, if any.
    pub fn follow(&mut self, game: &Game) -> Option<Kind> {
        let mut beaten = None;
        let (hole, second) = (&game.holes[0], game.clock / STEPS_PER_SECOND);
        self.moments.truncate(second as usize);
        self.moments.push(Moment { radius: hole.body.radius as u32, score: hole.score });
        // Only the last part of a boss to be eaten counts as a win.
        for event in game.events.iter().rev() {
            if let Event::Eaten { prey, .. } = event
                && self.wins.len() < hole.bosses_beaten as usize
                && let Some(&kind) =
                    KINDS.get((prey.look as usize).wrapping_sub(Look::Hunter as usize))
            {
                self.wins.push(Win { kind, second });
                beaten = Some(kind);
            }
        }
        beaten
    }

    pub fn sector(&self) -> Sector {
        self.wins.last().map_or(0, |win| win.opens())
    }

    pub fn has_beaten(&self, kind: Kind) -> bool {
        self.wins.iter().any(|win| win.kind == kind)
    }

    /// The win over the last of the five to fall, which is not always the last to come.
    pub fn victory(&self) -> Option<&Win> {
        let mut left = (1 << KINDS.len()) - 1;
        self.wins.iter().find(|win| {
            left &= !(1 << win.kind as u32);
            left == 0
        })
    }

    pub fn write(&self) -> String {
        let mut writer = Writer::new(VERSION);
        writer.wide(self.seed);
        writer.count(self.moments.len());
        for moment in &self.moments {
            writer.number(moment.radius);
            writer.number(moment.score);
        }
        writer.count(self.wins.len());
        for win in &self.wins {
            writer.number(win.kind as u32);
            writer.number(win.second);
        }
        writer.finish()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let mut reader = Reader::open(text, VERSION)?;
        let mut journey = Self { seed: reader.wide()?, moments: Vec::new(), wins: Vec::new() };
        for _ in 0..reader.number()? {
            journey.moments.push(Moment { radius: reader.number()?, score: reader.number()? });
        }
        require(!journey.moments.is_empty())?;
        for _ in 0..reader.number()? {
            let kind = KINDS[reader.below(KINDS.len())?];
            let second = reader.below(journey.moments.len())? as u32;
            require(journey.wins.last().is_none_or(|last| last.second <= second))?;
            journey.wins.push(Win { kind, second });
        }
        reader.finish()?;
        Ok(journey)
    }
}
