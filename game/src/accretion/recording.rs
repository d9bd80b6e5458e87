//! A replay, and the rules that it was played under.

use alloc::string::String;

use super::replay::{self, Replay};
use super::{Drop, Game, Rules, RulesId};
use crate::codec::Unreadable;
use crate::link::replay_code;

#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    rules: Rules,
    replay: Replay,
}

impl Recording {
    pub fn new(rules: Rules, replay: Replay) -> Self {
        Self { rules, replay }
    }

    pub fn of(game: &Game) -> Self {
        Self::new(game.rules(), Replay::of(game))
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn seed(&self) -> u64 {
        self.replay.seed
    }

    pub fn drops(&self) -> &[Drop] {
        &self.replay.drops
    }

    pub fn code(&self) -> String {
        replay::code(self.rules, self.seed(), self.drops())
    }

    /// Reads a code of any rules, and so brings the code of them all.
    pub fn from_code(code: &str) -> Result<Self, Unreadable> {
        Self::from_code_under(replay::open(code)?.0.rules(), code)
    }

    /// Reads a code of these rules, and refuses any other.
    pub fn from_code_under(rules: Rules, code: &str) -> Result<Self, Unreadable> {
        Ok(Self::new(rules, Replay::from_code_under(rules, code)?))
    }

    /// Takes a whole link, its fragment, or the bare code, however worn.
    pub fn from_link(link: &str) -> Result<Self, Unreadable> {
        Self::from_code(&replay_code(link)?)
    }

    /// The rules and the seed of a code, for a program that need not play it.
    pub fn peek(code: &str) -> Result<(RulesId, u64), Unreadable> {
        let (id, mut reader) = replay::open(code)?;
        Ok((id, reader.wide()?))
    }

    /// The game before its first drop.
    pub fn new_game(&self) -> Game {
        Game::with_rules(self.seed(), self.rules)
    }

    /// See [`Replay::advance`].
    pub fn advance(&self, game: &mut Game) -> Result<bool, Unreadable> {
        self.replay.advance(game)
    }

    /// Plays the whole game, and returns it as it ended.
    pub fn play(&self) -> Result<Game, Unreadable> {
        self.replay.play_under(self.rules)
    }
}
