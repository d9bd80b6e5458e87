//! A whole game as a link, and playing one back.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Drop, Game, RELOAD_STEPS, Rules, RulesId};
use crate::codec::{Reader, Unreadable, Writer, decimal, require};
use crate::link::replay_code;
use crate::physics::STEPS_PER_SECOND;

/// What comes before a replay's code in a link.
pub const FRAGMENT: &str = "#replay=";

/// The longest a replay may run: two hours in which something moves. Time spent thinking over a
/// settled pile is not counted, since the game's clock stands still then.
pub const MOST_STEPS: u32 = 2 * 60 * 60 * STEPS_PER_SECOND;

/// No replay within [`MOST_STEPS`] needs more, so a longer code is refused unread.
pub const MOST_CHARACTERS: usize = 100_000;

/// How long a pile is given to settle or overflow after the last drop.
const ENDING_STEPS: u32 = 60 * STEPS_PER_SECOND;

/// Its codes and its games are Classic's. A [`Recording`](super::Recording) is of any rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Replay {
    pub seed: u64,
    pub drops: Vec<Drop>,
}

impl Replay {
    pub fn of(game: &Game) -> Self {
        Self { seed: game.seed(), drops: game.drops().into() }
    }

    pub fn code(&self) -> String {
        code(Rules::CLASSIC, self.seed, &self.drops)
    }

    pub fn from_code(code: &str) -> Result<Self, Unreadable> {
        Self::from_code_under(Rules::CLASSIC, code)
    }

    pub(super) fn from_code_under(rules: Rules, code: &str) -> Result<Self, Unreadable> {
        let (id, mut reader) = open(code)?;
        id.must_be(rules.id())?;
        let replay = Self::read(&mut reader, rules)?;
        reader.finish()?;
        if replay.drops.last().is_some_and(|last| last.step > MOST_STEPS) {
            return Err(Unreadable::TooLong);
        }
        Ok(replay)
    }

    /// Takes a whole link, its fragment, or the bare code, however worn.
    pub fn from_link(link: &str) -> Result<Self, Unreadable> {
        Self::from_code(&replay_code(link)?)
    }

    pub(super) fn read(reader: &mut Reader, rules: Rules) -> Result<Self, Unreadable> {
        let seed = reader.wide()?;
        let mut drops: Vec<Drop> = Vec::new();
        for _ in 0..reader.number()? {
            let packed = reader.wide()?;
            let step = packed / columns(rules) + u64::from(earliest_after(drops.last()));
            require(step < u64::from(u32::MAX / 2))?;
            drops.push(Drop { step: step as u32, x: (packed % columns(rules)) as u32 });
        }
        Ok(Self { seed, drops })
    }

    /// Moves `game`, which must have been played from this replay, on by one drop or one step.
    /// Returns false at the end. It is an error for a drop to be one that nobody could have made.
    pub fn advance(&self, game: &mut Game) -> Result<bool, Unreadable> {
        match self.drops.get(game.drops().len()) {
            Some(drop) if drop.step == game.clock() => {
                require(game.aim(drop.x as f32) == drop.x && game.drop_at(drop.x))?;
            }
            Some(_) => {
                require(!game.is_idle())?;
                game.step();
            }
            None if game.is_idle()
                || game.clock() > earliest_after(self.drops.last()) + ENDING_STEPS =>
            {
                return Ok(false);
            }
            None => game.step(),
        }
        Ok(true)
    }

    /// Plays the whole game, and returns it as it ended.
    pub fn play(&self) -> Result<Game, Unreadable> {
        self.play_under(Rules::CLASSIC)
    }

    pub(super) fn play_under(&self, rules: Rules) -> Result<Game, Unreadable> {
        let mut game = Game::with_rules(self.seed, rules);
        while self.advance(&mut game)? {}
        Ok(game)
    }
}

/// Checks the frame of a code, whose version is the number of its rules.
pub(super) fn open(code: &str) -> Result<(RulesId, Reader<'_>), Unreadable> {
    if code.len() > MOST_CHARACTERS {
        return Err(Unreadable::TooLong);
    }
    // Later rules may frame their codes otherwise, so the number is judged before the checksum.
    let dot = code.bytes().position(|byte| byte == b'.');
    let number = dot.and_then(|dot| decimal(&code.as_bytes()[..dot])).ok_or(Unreadable::Damaged)?;
    let id = RulesId::from_number(number.try_into().unwrap_or(u32::MAX))?;
    Ok((id, Reader::open(code, id.number())?))
}

pub(super) fn code(rules: Rules, seed: u64, drops: &[Drop]) -> String {
    let mut writer = Writer::new(rules.id().number());
    write(&mut writer, rules, seed, drops);
    writer.finish()
}

/// Each drop is one number, of its aim and how long the player waited: three or four characters.
pub(super) fn write(writer: &mut Writer, rules: Rules, seed: u64, drops: &[Drop]) {
    writer.wide(seed);
    writer.count(drops.len());
    let mut last = None;
    for drop in drops {
        writer
            .wide(u64::from(drop.step - earliest_after(last)) * columns(rules) + u64::from(drop.x));
        last = Some(drop);
    }
}

/// More than any aim.
fn columns(rules: Rules) -> u64 {
    u64::from(rules.0.sweep) + 1
}

fn earliest_after(drop: Option<&Drop>) -> u32 {
    drop.map_or(0, |drop| drop.step + RELOAD_STEPS)
}
