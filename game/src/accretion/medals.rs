//! What a sky asks for bronze, silver and gold: the scores of three bots that play it.
//!
//! Bronze's drops anywhere, silver's is a newcomer, and gold's looks before every drop. The bot that
//! searches would take many times as long, and in Classic it scores little more.

use alloc::vec::Vec;

use super::players::{aim_as_newcomer, aim_by_looking};
use super::{Game, Rules};
use crate::random::Random;

pub(crate) const MEDALS: usize = 3;

/// A bot plays a game with each of these numbers of steps between drops. One game is mostly luck,
/// so the middle score is the one that counts.
const PACES: [u32; 3] = [50, 60, 70];

/// Far more than any of these bots lasts, so that the work is sure to end.
const MOST_DROPS: usize = 600;

/// The games that set one medal. They go a step at a time, so that a page can spread them out.
pub(crate) struct Trial {
    medal: usize,
    /// However unlucky its bot, a medal asks a fifth more than the one below.
    least: u32,
    scores: Vec<u32>,
    game: Game,
    random: Random,
    wait: u32,
}

impl Trial {
    /// For the medal after those whose goals are `known`.
    pub fn new(rules: Rules, seed: u64, known: &[u32]) -> Self {
        Self {
            medal: known.len(),
            least: known.last().map_or(0, |below| below.saturating_add(below / 5)),
            scores: Vec::new(),
            game: Game::with_rules(seed, rules),
            random: Random::new(!seed),
            wait: 0,
        }
    }

    pub fn medal(&self) -> usize {
        self.medal
    }

    /// Makes one drop or one step. Returns the goal, in whole tens, once every game is over.
    pub fn advance(&mut self) -> Option<u32> {
        let Some(&pace) = PACES.get(self.scores.len()) else {
            return Some(self.scores[PACES.len() / 2].max(self.least) / 10 * 10);
        };
        if self.game.is_over() || self.game.drops().len() == MOST_DROPS {
            let score = self.game.score();
            self.scores.insert(self.scores.partition_point(|&other| other < score), score);
            (self.game, self.wait) = (Game::with_rules(self.game.seed(), self.game.rules()), 0);
        } else if self.wait == 0 {
            let aim = self.aim();
            self.game.drop_at(aim);
            self.wait = pace;
        } else {
            self.game.step();
            self.wait -= 1;
        }
        None
    }

    fn aim(&mut self) -> u32 {
        match self.medal {
            0 => self.random.below(self.game.rules.0.sweep),
            1 => aim_as_newcomer(&self.game, &mut self.random),
            _ => aim_by_looking(&self.game),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The goal, and how many steps of work it took.
    fn run(mut trial: Trial) -> (u32, usize) {
        (1..).find_map(|steps| Some((trial.advance()?, steps))).unwrap_or_default()
    }

    fn goals(rules: Rules, seed: u64) -> (Vec<u32>, usize) {
        let (mut goals, mut work) = (Vec::new(), 0);
        for medal in 0..MEDALS {
            let trial = Trial::new(rules, seed, &goals);
            assert_eq!(trial.medal(), medal);
            let (goal, steps) = run(trial);
            goals.push(goal);
            work += steps;
        }
        (goals, work)
    }

    /// Players compare medals across devices and releases, so a change to a bot must not move these.
    #[test]
    fn a_sky_asks_the_same_of_everyone() {
        let both = [Rules::CLASSIC, Rules::ORBIT].map(|rules| goals(rules, 20_261_226).0);
        assert_eq!(both, [[860, 1330, 1940], [450, 840, 1410]]);
    }

    #[test]
    fn a_medal_asks_more_than_the_one_below_however_its_bot_did() {
        assert_eq!(run(Trial::new(Rules::ORBIT, 1, &[5000])).0, 6000);
    }

    #[test]
    #[ignore = "a measurement, for docs/measurements.md"]
    fn fifteen_days_of_medals() {
        for &rules in Rules::ALL {
            let days: Vec<_> = (20_261_201..=20_261_215).map(|seed| goals(rules, seed)).collect();
            for medal in 0..MEDALS {
                let mut asked: Vec<_> = days.iter().map(|(goals, _)| goals[medal]).collect();
                asked.sort_unstable();
                println!("{rules:?}, medal {medal}: {}, {}, {}", asked[0], asked[7], asked[14]);
            }
            let steps = days.iter().map(|(_, steps)| steps).sum::<usize>() / days.len();
            println!("{rules:?}: {steps} steps a day");
        }
    }
}
