//! Bringing one connection up to date.

use alloc::vec::Vec;

use super::Room;
use crate::rooms::news::{BEAT, FIRST, ROSTER, UPDATE};
use crate::rooms::wire::Writer;
use crate::rooms::{Roster, Round, Stage, seconds};

impl<R: Round> Room<R> {
    pub(super) fn stage(&self) -> Stage {
        let seconds = |ticks: u64| ticks.div_ceil(Self::ticks(1)) as u8;
        match (&self.sitting, self.last_call) {
            (Some(sitting), _) if sitting.is_live() => Stage::Playing,
            (Some(it), _) if !it.over => Stage::Countdown(seconds(it.countdown.into())),
            (_, Some(last_call)) => Stage::LastCall(seconds(last_call - self.now)),
            _ => Stage::Gathering,
        }
    }

    pub(super) fn roster_changed(&mut self) {
        let lines = self.places.iter_mut().filter_map(|place| place.line.as_mut());
        lines.for_each(|line| line.has_roster = false);
    }

    fn roster(&self, you: usize) -> Roster {
        Roster {
            stage: self.stage(),
            round: self.round,
            you,
            members: self.places.iter().map(|place| place.member.clone()).collect(),
            seats: self.sitting.as_ref().map(|sitting| sitting.seats.clone()).unwrap_or_default(),
            bots_wins: self.bots_wins,
        }
    }

    /// Returns the flags of what it wrote.
    pub(super) fn write_news(&mut self, index: usize, out: &mut Vec<u8>) -> u8 {
        let Some(mut line) = self.places[index].line.take() else { return 0 };
        let mut flags = 0;
        if self.now >= line.next_beat {
            line.next_beat = self.now + Self::ticks(seconds::BEAT);
            flags |= BEAT;
        }
        if !core::mem::replace(&mut line.has_roster, true) {
            self.roster(index).write(&mut Writer::new(out));
            flags |= ROSTER;
        }
        if let Some(sitting) = &self.sitting {
            let (length, first) = (out.len(), line.seen.is_none());
            let seen = line.seen.get_or_insert_default();
            sitting.round.write(self.places[index].member.seat, seen, &mut Writer::new(out));
            if out.len() > length {
                flags |= if first { UPDATE | FIRST } else { UPDATE };
            } else if first {
                line.seen = None;
            }
        }
        self.places[index].line = Some(line);
        flags
    }
}
