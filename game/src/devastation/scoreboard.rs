//! The ten best games on this device.

use alloc::string::String;
use alloc::vec::Vec;

use crate::codec::{Reader, Unreadable, Writer, require};

pub const VERSION: u32 = 1;
pub const TOP: usize = 10;

/// In characters. The page's name field has the same limit.
pub const LONGEST_NAME: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outcome {
    pub score: u32,
    pub seconds: u32,
    pub bosses: u32,
    /// When the game ended, in seconds since 1970.
    pub ended: u64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scoreboard {
    /// The name last given, which the next game is entered under.
    pub name: String,
    /// Highest score first. Of two the same, the earlier stays ahead.
    pub top: Vec<(Outcome, String)>,
}

impl Scoreboard {
    pub fn best(&self) -> u32 {
        self.top.first().map_or(0, |(outcome, _)| outcome.score)
    }

    pub fn enter(&mut self, outcome: Outcome) {
        let rank = self.top.iter().take_while(|(other, _)| other.score >= outcome.score).count();
        self.top.insert(rank, (outcome, self.name.clone()));
        self.top.truncate(TOP);
    }

    /// Counting from 0. None if it is not in the top ten.
    pub fn rank(&self, outcome: Outcome) -> Option<usize> {
        self.top.iter().position(|(other, _)| *other == outcome)
    }

    /// Puts a name to a game, and to those that follow.
    pub fn sign(&mut self, outcome: Outcome, name: &str) {
        self.name.clear();
        name.trim_ascii().chars().take(LONGEST_NAME).for_each(|letter| self.name.push(letter));
        if let Some(rank) = self.rank(outcome) {
            self.top[rank].1 = self.name.clone();
        }
    }

    /// Takes in another device's games.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn merge(&mut self, other: Self) {
        if self.name.is_empty() {
            self.name = other.name;
        }
        for (game, name) in other.top {
            if self.rank(game).is_none() {
                let ahead = |it: &Outcome| (it.score, game.ended) >= (game.score, it.ended);
                let rank = self.top.iter().take_while(|(it, _)| ahead(it)).count();
                self.top.insert(rank, (game, name));
            }
        }
        self.top.truncate(TOP);
    }

    pub fn write(&self) -> String {
        let mut writer = Writer::new(VERSION);
        writer.text(&self.name);
        writer.count(self.top.len());
        for (outcome, name) in &self.top {
            for number in [outcome.score, outcome.seconds, outcome.bosses] {
                writer.number(number);
            }
            writer.wide(outcome.ended);
            writer.text(name);
        }
        writer.finish()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let mut reader = Reader::open(text, VERSION)?;
        let mut board = Self { name: reader.text()?, top: Vec::new() };
        for _ in 0..reader.below(TOP + 1)? {
            let (score, seconds, bosses) = (reader.number()?, reader.number()?, reader.number()?);
            require(board.top.last().is_none_or(|(above, _)| above.score >= score))?;
            let outcome = Outcome { score, seconds, bosses, ended: reader.wide()? };
            board.top.push((outcome, reader.text()?));
        }
        reader.finish()?;
        Ok(board)
    }
}
