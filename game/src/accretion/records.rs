//! What a device remembers of its games: the best scores, the daily streak and the top ten.

use alloc::string::String;
use alloc::vec::Vec;

use super::bodies::{LADDER, Tier};
use super::{Game, Recording};
use crate::codec::{Reader, Unreadable, Writer};

pub const VERSION: u32 = 1;
pub const TOP: usize = 10;

/// A date where the player is, as days since 1 January 1970.
pub type Day = u32;

/// The seed of a day's sky is its date written as a number: 20261225.
pub fn daily_seed(day: Day) -> u64 {
    let (mut year, mut month, mut left) = (1970, 1, day);
    loop {
        let leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
        let length = match month {
            2 => 28 + u32::from(leap),
            4 | 6 | 9 | 11 => 30,
            _ => 31,
        };
        if left < length {
            return u64::from(year * 10_000 + month * 100 + left + 1);
        }
        left -= length;
        (year, month) = (year + month / 12, month % 12 + 1);
    }
}

/// Which best score a game counts towards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Open,
    Daily(Day),
    Practice,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Record {
    pub score: u32,
    /// When the game ended, in minutes since 1970.
    pub minute: u32,
    pub largest: Tier,
    /// The code of its replay.
    pub replay: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Records {
    best: u32,
    practice_best: u32,
    /// The last daily sky played, the best on it, and how many days in a row led up to it.
    daily_day: Day,
    daily_best: u32,
    streak: u32,
    /// Highest first.
    pub top: Vec<Record>,
}

impl Records {
    pub fn best(&self, mode: Mode) -> u32 {
        match mode {
            Mode::Open => self.best,
            Mode::Practice => self.practice_best,
            Mode::Daily(day) if day == self.daily_day => self.daily_best,
            Mode::Daily(_) => 0,
        }
    }

    /// A streak lives until a whole day has been missed.
    pub fn streak(&self, today: Day) -> u32 {
        if today <= self.daily_day + 1 { self.streak } else { 0 }
    }

    /// The first release turned the day at midnight UTC. A streak that lives by that clock, and not
    /// by the player's, is moved up to their yesterday. Returns whether it was.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn carry_streak_over(&mut self, utc_today: Day, today: Day) -> bool {
        let stranded = self.streak(utc_today) > self.streak(today);
        if stranded {
            (self.daily_day, self.daily_best) = (today - 1, 0);
        }
        stranded
    }

    /// Takes note of a score, during a game or at its end.
    pub fn note_score(&mut self, mode: Mode, score: u32) {
        let best = if mode == Mode::Practice { &mut self.practice_best } else { &mut self.best };
        *best = score.max(*best);
        if let Mode::Daily(day) = mode {
            if day > self.daily_day {
                (self.streak, self.daily_day, self.daily_best) = (self.streak(day) + 1, day, 0);
            }
            if day == self.daily_day {
                self.daily_best = self.daily_best.max(score);
            }
        }
    }

    /// Enters a finished game in the top ten, if it belongs there.
    pub fn note_game(&mut self, mode: Mode, game: &Game, minute: u32) {
        self.note_score(mode, game.score());
        let replay = Recording::of(game).code();
        if mode != Mode::Practice && self.top.iter().all(|record| record.replay != replay) {
            let rank = self.top.iter().take_while(|record| record.score >= game.score()).count();
            self.top.insert(
                rank,
                Record { score: game.score(), minute, largest: game.largest(), replay },
            );
            self.top.truncate(TOP);
        }
    }

    /// Takes in another device's. Streaks that meet or overlap become one.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn merge(&mut self, other: Self) {
        self.best = self.best.max(other.best);
        self.practice_best = self.practice_best.max(other.practice_best);
        let daily = |it: &Self| (it.daily_day, it.daily_best, it.streak);
        let (ours, theirs) = (daily(self), daily(&other));
        let (earlier, later) = (ours.min(theirs), ours.max(theirs));
        (self.daily_day, self.daily_best, self.streak) = later;
        let between = later.0 - earlier.0;
        if between <= self.streak {
            self.streak = self.streak.max(between.saturating_add(earlier.2));
        }
        for record in other.top {
            if self.top.iter().all(|ours| ours.replay != record.replay) {
                let ahead = |it: &&Record| (it.score, record.minute) >= (record.score, it.minute);
                self.top.insert(self.top.iter().take_while(ahead).count(), record);
            }
        }
        self.top.truncate(TOP);
    }

    pub fn write(&self) -> String {
        let mut writer = Writer::new(VERSION);
        for number in [self.best, self.practice_best, self.daily_day, self.daily_best, self.streak]
        {
            writer.number(number);
        }
        writer.count(self.top.len());
        for record in &self.top {
            for number in [record.score, record.minute, record.largest.into()] {
                writer.number(number);
            }
            writer.text(&record.replay);
        }
        writer.finish()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let mut reader = Reader::open(text, VERSION)?;
        let mut records = Self::default();
        let Self { best, practice_best, daily_day, daily_best, streak, top } = &mut records;
        for number in [best, practice_best, daily_day, daily_best, streak] {
            *number = reader.number()?;
        }
        for _ in 0..reader.below(TOP + 1)? {
            top.push(Record {
                score: reader.number()?,
                minute: reader.number()?,
                largest: reader.below(LADDER.len())? as Tier,
                replay: reader.text()?,
            });
        }
        reader.finish()?;
        Ok(records)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_by_utc_carries_on_where_it_is_already_the_day_after() {
        let mut records = Records::default();
        [99, 100].into_iter().for_each(|day| records.note_score(Mode::Daily(day), 50));
        assert!(!records.clone().carry_streak_over(101, 101));
        assert!(!records.clone().carry_streak_over(102, 103));
        assert!(records.carry_streak_over(101, 102));
        records.note_score(Mode::Daily(102), 1);
        assert_eq!(records.streak(102), 3);
    }
}
