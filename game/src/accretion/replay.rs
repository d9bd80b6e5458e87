//! A whole game as a link, and playing one back.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Drop, FIELD, Game, RELOAD_STEPS, RULES_VERSION};
use crate::codec::{Reader, Unreadable, Writer, require};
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

/// How many places a body can be dropped at.
const COLUMNS: u64 = FIELD.x as u64 + 1;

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
        let mut writer = Writer::new(RULES_VERSION);
        write(&mut writer, self.seed, &self.drops);
        writer.finish()
    }

    pub fn from_code(code: &str) -> Result<Self, Unreadable> {
        if code.len() > MOST_CHARACTERS {
            return Err(Unreadable::TooLong);
        }
        let mut reader = Reader::open(code, RULES_VERSION)?;
        let replay = Self::read(&mut reader)?;
        reader.finish()?;
        if replay.drops.last().is_some_and(|last| last.step > MOST_STEPS) {
            return Err(Unreadable::TooLong);
        }
        Ok(replay)
    }

    /// Takes a whole link, its fragment, or the bare code.
    pub fn from_link(link: &str) -> Result<Self, Unreadable> {
        Self::from_code(link.split_once(FRAGMENT).map_or(link, |(_, code)| code).trim())
    }

    pub(super) fn read(reader: &mut Reader) -> Result<Self, Unreadable> {
        let seed = reader.wide()?;
        let mut drops: Vec<Drop> = Vec::new();
        for _ in 0..reader.number()? {
            let packed = reader.wide()?;
            let step = packed / COLUMNS + u64::from(earliest_after(drops.last()));
            require(step < u64::from(u32::MAX / 2))?;
            drops.push(Drop { step: step as u32, x: (packed % COLUMNS) as u32 });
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
        let mut game = Game::new(self.seed);
        while self.advance(&mut game)? {}
        Ok(game)
    }
}

/// Each drop is one number, of its x and how long the player waited: three or four characters.
pub(super) fn write(writer: &mut Writer, seed: u64, drops: &[Drop]) {
    writer.wide(seed);
    writer.count(drops.len());
    let mut last = None;
    for drop in drops {
        writer.wide(u64::from(drop.step - earliest_after(last)) * COLUMNS + u64::from(drop.x));
        last = Some(drop);
    }
}

fn earliest_after(drop: Option<&Drop>) -> u32 {
    drop.map_or(0, |drop| drop.step + RELOAD_STEPS)
}
