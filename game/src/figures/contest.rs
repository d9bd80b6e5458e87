//! The figure in which a blind pattern and the bot play the same game of Orbit, drop for drop.

use super::Dial;
use crate::accretion::bodies::Tier;
use crate::accretion::players::Pattern;
use crate::accretion::{Game, Rules};
use crate::math::Vec2;
use crate::physics::STEPS_PER_SECOND;
use crate::stepper::Stepper;

const SEED: u64 = 1;

/// The steps between drops, which is how long the bot looks ahead.
const BEAT: u32 = 100;

/// How many times as fast as life it is shown.
const SPEED: u32 = 4;

/// What the bot chooses, for more drops than any pattern lasts. Its search is thirty times the work
/// of the game, too much for a phone at this speed or for every build, so a test does it instead.
const BOT_AIMS: [u16; 110] = [
    600, 480, 360, 2639, 960, 1080, 720, 2879, 600, 2159, 1080, 3239, 2039, 1320, 2159, 2759, 1080,
    3359, 2159, 1440, 1320, 2039, 1800, 2279, 2039, 1800, 2759, 960, 2759, 600, 3359, 0, 2159,
    2039, 2399, 840, 840, 1440, 1560, 2879, 2279, 1560, 2519, 2279, 2879, 1440, 960, 240, 3359,
    2999, 1919, 2639, 1919, 0, 2519, 3119, 3479, 3359, 120, 3359, 1800, 2399, 1560, 1560, 2639,
    2639, 3119, 0, 2759, 2279, 2399, 2759, 0, 360, 2759, 360, 3479, 840, 1800, 2879, 2639, 3239,
    3239, 3239, 3359, 360, 600, 1320, 1800, 1320, 1680, 2279, 3359, 1919, 2639, 840, 2759, 0, 1440,
    1440, 960, 1800, 1919, 1320, 1560, 2519, 2159, 3239, 2279, 1440,
];

pub struct Contest {
    /// In the order of [`SIDES`](Self::SIDES).
    pub games: [Game; 2],
    pattern: Pattern,
    step: u32,
    stepper: Stepper,
}

impl Contest {
    pub const NAME: &str = "orbit";

    /// What the page calls the blind pattern's side and the bot's.
    pub const SIDES: [&str; 2] = ["off", "on"];

    /// How many degrees the pattern moves on after each drop.
    pub const DIAL: Dial = Dial { least: 0, most: 30, notch: 5, start: 15 };

    /// How many degrees it moves on for each size of planet.
    pub const DEGREES_BY_TIER: i32 = 45;

    /// What the page calls each of the [`readings`](Self::readings).
    pub const GAUGES: [&str; 3] = ["drops", "planets", "score"];

    pub fn new(dial: u32) -> Self {
        let game = Game::with_rules(SEED, Rules::ORBIT);
        let (by_tier, by_turn) = (10 * Self::DEGREES_BY_TIER, 10 * dial as i32);
        let pattern = Pattern { first: 0, by_tier, by_turn };
        Self { games: [game.clone(), game], pattern, step: 0, stepper: Stepper::default() }
    }

    pub fn at_the_end(dial: u32) -> Self {
        let mut contest = Self::new(dial);
        while !contest.is_finished() {
            contest.take_step();
        }
        contest
    }

    /// It stops as soon as either has lost.
    pub fn is_finished(&self) -> bool {
        self.games.iter().any(Game::is_over) || self.step / BEAT == BOT_AIMS.len() as u32
    }

    /// Plays a frame that lasted `seconds`.
    pub fn play(&mut self, seconds: f32) {
        for _ in 0..self.stepper.due(seconds, (SPEED * STEPS_PER_SECOND) as f32) {
            if !self.is_finished() {
                self.take_step();
            }
        }
    }

    fn take_step(&mut self) {
        let [blind, bot] = &mut self.games;
        if self.step.is_multiple_of(BEAT) {
            blind.drop_at(self.pattern.aim(blind));
            bot.drop_at(BOT_AIMS[(self.step / BEAT) as usize].into());
        }
        self.games.iter_mut().for_each(Game::step);
        self.step += 1;
    }

    /// Each planet's id and tier, and the position and angle to draw it at.
    pub fn planets(&self, game: &Game) -> impl Iterator<Item = (u32, Tier, (Vec2, f32))> {
        let share = if self.is_finished() { 1.0 } else { self.stepper.share() };
        game.pieces().map(move |(piece, body)| (piece.id, piece.tier, body.pose_at(share)))
    }

    pub fn readings(game: &Game) -> [u32; 3] {
        [game.drops().len() as u32, game.world().bodies().len() as u32, game.score()]
    }
}
