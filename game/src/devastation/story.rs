//! What there is to tell of a journey that is over. The page has the words for it.

use alloc::vec::Vec;
use core::ops::Range;

use super::STEPS_PER_SECOND;
use super::bosses::{BOSS_STEPS, KINDS, Kind};
use super::hole::START_RADIUS;
use super::journey::{BALANCED, Journey, Moment, Sector};

const BOSS_SECONDS: u32 = BOSS_STEPS / STEPS_PER_SECOND;

/// A feast is the meals of this many seconds. The page's sentence says so too.
const FEAST_SECONDS: usize = 5;

/// One sentence. Times are in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Line {
    /// It never doubled its width.
    Speck,
    Grew {
        times: u32,
        feast: u32,
    },
    /// It ended this long before the first boss.
    Short {
        by: u32,
        of: Kind,
    },
    /// It beat no boss, and lasted this long beside the first.
    Held {
        against: Kind,
        lasting: u32,
    },
    /// Its last win.
    Beat {
        boss: Kind,
        taking: u32,
    },
    Victory {
        at: u32,
        then: u32,
    },
    Heavy,
}

/// The seconds that were spent in one sector.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Leg {
    pub sector: Sector,
    pub seconds: Range<u32>,
}

impl Journey {
    pub fn seconds(&self) -> u32 {
        self.moments.len() as u32 - 1
    }

    pub fn end(&self) -> Moment {
        self.moments[self.moments.len() - 1]
    }

    pub fn widest(&self) -> u32 {
        self.moments.iter().fold(0, |most, moment| most.max(moment.radius))
    }

    pub fn legs(&self) -> Vec<Leg> {
        let (mut legs, mut sector, mut from) = (Vec::new(), 0, 0);
        for win in &self.wins {
            legs.push(Leg { sector, seconds: from..win.second });
            (sector, from) = (win.opens(), win.second);
        }
        legs.push(Leg { sector, seconds: from..self.seconds() });
        legs
    }

    /// How it did against the bosses, how it grew, and what went wrong if that was its size.
    pub fn story(&self) -> Vec<Line> {
        let mut lines = Vec::from([self.against_bosses(), self.growth()]);
        if self.end().radius as f32 > BALANCED.1 {
            lines.push(Line::Heavy);
        }
        lines
    }

    fn against_bosses(&self) -> Line {
        let seconds = self.seconds();
        match (self.victory(), self.wins.iter().max_by_key(|win| win.opens())) {
            (Some(win), _) => Line::Victory { at: win.second, then: seconds - win.second },
            (_, Some(win)) => {
                // A kind that comes round again is taken to fall in the order that it came.
                let earlier = self.wins.iter().filter(|it| it.kind == win.kind).count() - 1;
                let came = BOSS_SECONDS * (win.opens() + earlier * KINDS.len()) as u32;
                Line::Beat { boss: win.kind, taking: win.second.saturating_sub(came) }
            }
            _ if seconds < BOSS_SECONDS => Line::Short { by: BOSS_SECONDS - seconds, of: KINDS[0] },
            _ => Line::Held { against: KINDS[0], lasting: seconds - BOSS_SECONDS },
        }
    }

    fn growth(&self) -> Line {
        let eaten_before = |second: usize| {
            second.checked_sub(FEAST_SECONDS).map_or(0, |then| self.moments[then].score)
        };
        let feasts = self.moments.iter().enumerate();
        let feasts = feasts.map(|(second, now)| now.score.saturating_sub(eaten_before(second)));
        match self.widest() / START_RADIUS as u32 {
            0 | 1 => Line::Speck,
            times => Line::Grew { times, feast: feasts.max().unwrap_or(0) },
        }
    }
}
