//! The room's half of a round: it plays both wells from their players' drops, carries rubble between
//! them, and says who won.
//!
//! A well is played no further than the room's clock, so a fast client gains nothing, and never more
//! than [`MOST_LAG`] behind it, so a silent one cannot hold off its rubble or its end.

use alloc::vec::Vec;
use core::cmp::Ordering;
use core::ops::RangeInclusive;

use super::bot::Bot;
use super::messages::{MOST_STONES, Progress, Report, Update};
use super::well::{RELOAD_STEPS, Script, Volley, Well};
use super::{Cause, Ending, MOST_LAG, ROUND_STEPS};
use crate::accretion::FIELD;
use crate::physics::STEPS_PER_SECOND;
use crate::rooms::wire::{Malformed, Reader, Writer};
use crate::rooms::{Occupant, Placing, Presence, Round};

/// A volley is stamped this many steps ahead of the room's clock. A page that hears of it within
/// that time has nothing to take back.
pub(super) const FLIGHT_STEPS: u32 = 40;

/// A round of the merge game for two.
pub struct Versus {
    seed: u64,
    /// The room's clock, in steps.
    pub(super) now: u32,
    pub(super) sides: [Side; 2],
    pub(super) ending: Option<Ending>,
}

pub(super) struct Side {
    pub well: Well,
    pub script: Script,
    /// The step that its player says they have reached.
    claimed: u32,
    aim: u32,
    bot: Option<Bot>,
}

/// How much of a round one watcher has been told.
#[derive(Default)]
pub struct Seen {
    /// The room's clock at the time, and whether the round had ended.
    moment: Option<(u32, bool)>,
    /// How many drops and volleys of each script.
    lengths: [(usize, usize); 2],
}

impl Round for Versus {
    const GAME: &'static str = "versus";
    const SEATS: RangeInclusive<usize> = 2..=2;
    const TICKS_PER_SECOND: u32 = 20;
    type Seen = Seen;

    fn start(seed: u64, seats: &[Occupant]) -> Self {
        let side = |seat: usize| Side {
            well: Well::new(seed),
            script: Script::default(),
            claimed: 0,
            aim: FIELD.x as u32 / 2,
            bot: match seats[seat] {
                Occupant::Bot(strength) => Some(Bot::new(strength, seed ^ (1 << seat))),
                Occupant::Person => None,
            },
        };
        Self { seed, now: 0, sides: [side(0), side(1)], ending: None }
    }

    fn input(&mut self, seat: usize, input: &mut Reader) -> Result<(), Malformed> {
        let report = Report::read(input)?;
        if self.ending.is_none() {
            self.sides[seat].hear(&report);
        }
        Ok(())
    }

    fn attend(&mut self, seat: usize, presence: Presence) {
        if presence == Presence::Gone {
            self.ending.get_or_insert(Ending { winner: Some(1 - seat), cause: Cause::Forfeit });
        }
    }

    fn tick(&mut self) {
        for _ in 0..STEPS_PER_SECOND / Self::TICKS_PER_SECOND {
            if self.ending.is_none() {
                self.step();
            }
        }
    }

    fn write(&self, _: Option<usize>, seen: &mut Seen, out: &mut Writer) {
        let moment = Some((self.now, self.ending.is_some()));
        if seen.moment != moment {
            let seed = core::mem::replace(&mut seen.moment, moment).is_none().then_some(self.seed);
            let wells = [0, 1].map(|seat| self.sides[seat].progress(&mut seen.lengths[seat]));
            Update { seed, now: self.now, wells, ending: self.ending }.write(out);
        }
    }

    fn result(&self) -> Option<Vec<Placing>> {
        let loser = self.ending?.winner.map(|winner| 1 - winner);
        let placing = |seat: usize| Placing {
            place: u8::from(loser == Some(seat)),
            score: self.sides[seat].well.game().score(),
        };
        Some([placing(0), placing(1)].into())
    }
}

impl Versus {
    fn step(&mut self) {
        self.now += 1;
        for seat in 0..2 {
            let stones = self.sides[seat].play(self.now).min(MOST_STONES);
            if stones > 0 {
                let volley = Volley { step: self.now + FLIGHT_STEPS, stones };
                self.sides[1 - seat].script.volleys.push(volley);
            }
        }
        self.ending = self.verdict();
    }

    /// It goes by the wells' own clocks, and not by whose news came first.
    fn verdict(&self) -> Option<Ending> {
        let [first, second] = self.sides.each_ref().map(|side| &side.well);
        // How long a well is known to have stood, in steps.
        let stood = |well: &Well| well.clock() - u32::from(well.game().is_over());
        let (order, cause) = match stood(first).cmp(&stood(second)) {
            Ordering::Less if first.is_done() => (Ordering::Less, Cause::Overflow),
            Ordering::Greater if second.is_done() => (Ordering::Greater, Cause::Overflow),
            Ordering::Equal if first.is_done() && second.is_done() => {
                (first.game().score().cmp(&second.game().score()), Cause::Score)
            }
            _ => return None,
        };
        Some(Ending { winner: order.is_ne().then_some(order.is_lt().into()), cause })
    }
}

impl Side {
    fn hear(&mut self, report: &Report) {
        for &drop in &report.drops {
            let reloaded = self.script.drops.last().map_or(0, |last| last.step + RELOAD_STEPS);
            // This leaves out the drops that are only being repeated, and those that come too late.
            if (reloaded.max(self.well.clock())..ROUND_STEPS).contains(&drop.step) {
                self.script.drops.push(drop);
            }
        }
        (self.claimed, self.aim) = (self.claimed.max(report.reached), report.aim);
    }

    /// Plays the well as far as it may go. Returns how many stones it sent.
    fn play(&mut self, now: u32) -> u32 {
        if let Some(bot) = self.bot.as_mut().filter(|_| !self.well.is_done()) {
            bot.play(&self.well, &mut self.script);
            (self.claimed, self.aim) = (now, bot.plan.x);
        }
        let (until, mut sent) = (self.claimed.max(now.saturating_sub(MOST_LAG)).min(now), 0);
        while self.well.is_short_of(until) {
            self.well.advance(&self.script);
            sent += self.well.traffic().sent;
        }
        sent
    }

    fn progress(&self, told: &mut (usize, usize)) -> Progress {
        let Script { drops, volleys } = &self.script;
        let added = Script { drops: drops[told.0..].into(), volleys: volleys[told.1..].into() };
        *told = (drops.len(), volleys.len());
        Progress { reached: self.well.clock(), aim: self.aim, added }
    }
}
