//! Measuring a puzzle: how well its solution bears an unsteady hand, and how often luck solves it.
//! The search and the tests measure alike.

use core::f32::consts::TAU;

use super::SETTLING_STEPS;
use crate::accretion::{Game, RELOAD_STEPS};
use crate::physics::STEPS_PER_SECOND;
use crate::random::Random;

/// A fair solution bears this much error in each aim, in units.
pub const SLIP: f32 = 8.0;

/// How long a player waits between drops.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Waits {
    /// No longer than the rules make them.
    Shortest,
    /// Anything from that to two seconds, afresh at each drop.
    Varied,
    /// Until the pile is at rest.
    Settled,
}

impl Waits {
    pub const ALL: [Self; 3] = [Self::Shortest, Self::Varied, Self::Settled];

    fn steps(self, random: &mut Random) -> u32 {
        match self {
            Self::Shortest => RELOAD_STEPS,
            Self::Varied => RELOAD_STEPS + random.below(2 * STEPS_PER_SECOND - RELOAD_STEPS),
            Self::Settled => SETTLING_STEPS,
        }
    }
}

/// Plays on for this many steps, or until the game is solved or at rest.
pub fn wait(game: &mut Game, steps: u32) {
    for _ in 0..steps {
        if game.is_idle() || game.is_solved() {
            break;
        }
        game.step();
    }
}

/// Whether that many drops, each where `aim` says, solve the game.
pub fn solves(
    start: &Game,
    drops: usize,
    waits: Waits,
    random: &mut Random,
    mut aim: impl FnMut(&Game, &mut Random) -> u32,
) -> bool {
    let mut game = start.clone();
    while game.drops().len() < drops && !game.is_solved() && game.drop_at(aim(&game, random)) {
        wait(&mut game, waits.steps(random));
    }
    wait(&mut game, SETTLING_STEPS);
    game.is_solved()
}

/// Tries a solution with each aim off by up to `slip` units, and by up to as many aims.
pub fn solves_unsteadily(
    start: &Game,
    solution: &[u16],
    slip: f32,
    waits: Waits,
    random: &mut Random,
) -> bool {
    let aims_in_a_unit =
        start.rules().rings().map_or(1.0, |rings| start.aims().len() as f32 / (TAU * rings.launch));
    let slip = slip * aims_in_a_unit.max(1.0) + 0.5;
    solves(start, solution.len(), waits, random, |game, random| {
        game.aim(f32::from(solution[game.drops().len()]) + random.between(-slip, slip))
    })
}

/// Drops the whole queue anywhere.
pub fn solves_by_luck(start: &Game, waits: Waits, random: &mut Random) -> bool {
    solves(start, usize::MAX, waits, random, any_aim)
}

pub fn any_aim(game: &Game, random: &mut Random) -> u32 {
    game.aims().start + random.below(game.aims().len() as u32)
}
