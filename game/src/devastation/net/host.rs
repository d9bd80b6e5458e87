//! The server's half: it runs the round, takes each seat's steering, and tells what has changed.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::input::{Input, Log, MEMORY};
use super::snapshot::Snapshot;
use super::{LONGEST_LEAD, STEPS_PER_TICK, events};
use crate::devastation::melee::{Bot, MOST_SEATS, Melee, Steer};
use crate::devastation::{Event, STEPS_PER_SECOND};
use crate::rooms::wire::{Malformed, Reader, Writer};
use crate::rooms::{Occupant, Placing, Presence, Round, Strength};

/// A page that is playing is heard from three times a second. After this long, a bot stands in.
const SILENCE_STEPS: u32 = 3 * STEPS_PER_SECOND;

/// Who is steering a hole.
struct Helm {
    bot: Bot,
    /// The step at which a person was last heard from, while one has the seat.
    heard_at: Option<u32>,
    steer: Steer,
    /// Steering for steps that are still to come.
    planned: Log,
    /// The lead that would have brought their last message just in time.
    lead: u32,
}

impl Helm {
    fn new(occupant: Occupant) -> Self {
        let (strength, heard_at) = match occupant {
            Occupant::Person => (Strength::Easy, Some(0)),
            Occupant::Bot(strength) => (strength, None),
        };
        let (steer, planned) = (Steer::STILL, Log::new());
        Self { bot: Bot::new(strength), heard_at, steer, planned, lead: STEPS_PER_TICK }
    }

    fn take(&mut self, input: &Input, clock: u32) {
        self.heard_at = Some(clock);
        self.lead = (input.lead + clock + 1).saturating_sub(input.first).min(LONGEST_LEAD);
        for (step, &steer) in (input.first..clock + MEMORY).zip(&input.steers) {
            // What comes late counts from the next step. The past is never played again.
            self.planned.set(step.max(clock + 1), steer);
        }
    }

    fn steer(&mut self, melee: &Melee, seat: usize) -> Steer {
        let clock = melee.game.clock;
        self.steer = self.planned.get(clock + 1).unwrap_or(self.steer);
        match self.heard_at {
            Some(heard_at) if clock < heard_at + SILENCE_STEPS => self.steer,
            _ => self.bot.steer(melee, seat),
        }
    }
}

pub struct Host {
    melee: Melee,
    helms: Vec<Helm>,
    snapshot: Snapshot,
    /// The last tick's message, written once for everyone who has the snapshot of `changes_since`.
    changes: Vec<u8>,
    changes_since: Option<u32>,
}

impl Host {
    pub fn melee(&self) -> &Melee {
        &self.melee
    }
}

impl Round for Host {
    const GAME: &'static str = "arena";
    const SEATS: RangeInclusive<usize> = 4..=MOST_SEATS;
    const TICKS_PER_SECOND: u32 = STEPS_PER_SECOND / STEPS_PER_TICK;

    /// The step of the last snapshot that it was sent.
    type Seen = Option<u32>;

    fn start(seed: u64, seats: &[Occupant]) -> Self {
        let melee = Melee::new(seed, seats.len());
        let helms: Vec<Helm> = seats.iter().take(MOST_SEATS).copied().map(Helm::new).collect();
        let snapshot = Snapshot::default().next(&melee, &|seat| helms[seat].lead);
        Self { melee, helms, snapshot, changes: Vec::new(), changes_since: None }
    }

    fn input(&mut self, seat: usize, input: &mut Reader) -> Result<(), Malformed> {
        let input = Input::read(input)?;
        self.helms.get_mut(seat).ok_or(Malformed)?.take(&input, self.melee.game.clock);
        Ok(())
    }

    /// A bot has the hole from when its person leaves until they next steer.
    fn attend(&mut self, seat: usize, presence: Presence) {
        if let Some(helm) = self.helms.get_mut(seat).filter(|_| presence != Presence::Here) {
            helm.heard_at = None;
        }
    }

    fn tick(&mut self) {
        if self.melee.is_over() {
            return;
        }
        let mut happened = Vec::new();
        for _ in 0..STEPS_PER_TICK {
            for (seat, helm) in self.helms.iter_mut().enumerate() {
                let steer = helm.steer(&self.melee, seat);
                self.melee.steer(seat, steer);
            }
            self.melee.step();
            for event in &self.melee.game.events {
                if !matches!(event, Event::Scorched(_)) || !happened.contains(event) {
                    happened.push(*event);
                }
            }
        }
        let next = self.snapshot.next(&self.melee, &|seat| self.helms[seat].lead);
        self.changes.clear();
        let out = &mut Writer::new(&mut self.changes);
        next.write(Some(&self.snapshot), out);
        happened.into_iter().for_each(|event| events::write(event, out));
        self.changes_since = Some(self.snapshot.clock);
        self.snapshot = next;
    }

    fn write(&self, _: Option<usize>, seen: &mut Self::Seen, out: &mut Writer) {
        match seen.replace(self.snapshot.clock) {
            Some(clock) if clock == self.snapshot.clock => {}
            Some(clock) if Some(clock) == self.changes_since => out.raw(&self.changes),
            _ => self.snapshot.write(None, out),
        }
    }

    fn result(&self) -> Option<Vec<Placing>> {
        let holes = self.melee.game.holes.iter().enumerate();
        let placings = holes
            .map(|(seat, hole)| Placing { place: self.melee.place(seat) as u8, score: hole.score });
        self.melee.is_over().then(|| placings.collect())
    }
}
