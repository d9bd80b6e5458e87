//! The hard bot's search for one drop. The solo bot's plays for points and a long game, and so loses
//! to anyone who sorts the bodies by size. This one starts from that plan, and plays for stones.

use alloc::vec::Vec;

use super::rubble::{self, STONE};
use crate::accretion::players::{Pattern, aim_by_looking};
use crate::accretion::{Game, bot};

/// The larger the body, the further left.
pub(super) const BY_SIZE: Pattern = Pattern { first: 1100, by_tier: -220, by_turn: 0 };

/// It tries the aims this many units from that plan's, and one at a twin.
const DEPARTURES: [f32; 9] = [0.0, -60.0, 60.0, -140.0, 140.0, -260.0, 260.0, -450.0, 450.0];

/// How far it follows each drop, in steps.
const HORIZON: u32 = 90;

/// In points: what a stone that is earned is worth, and what a unit's departure costs.
const FOR_STONE: f32 = 6.0;
const FOR_DEPARTURE: f32 = 0.03;

pub(super) struct Search {
    start: Game,
    /// Those that are left. The last is being tried.
    aims: Vec<u32>,
    trial: Game,
    /// By the trial's merges so far.
    earned: u32,
    /// The value and the x of the best drop so far.
    best: (f32, u32),
}

impl Search {
    pub fn new(game: &Game) -> Self {
        let mut aims = alloc::vec![aim_by_looking(game)];
        for departure in DEPARTURES {
            let aim = game.aim(BY_SIZE.aim(game) as f32 + departure);
            if !aims.contains(&aim) {
                aims.push(aim);
            }
        }
        let mut start = game.clone();
        start.chain = (0, 0);
        Self { trial: start.clone(), start, aims, earned: 0, best: (f32::MIN, 0) }
    }

    /// Does one step's worth of work. Returns the x to drop at, once every aim has been tried.
    pub fn advance(&mut self) -> Option<u32> {
        let Some(&aim) = self.aims.last() else { return Some(self.best.1) };
        if self.trial.clock() == self.start.clock() {
            self.trial.drop_at(aim);
        }
        self.trial.step();
        self.earned += rubble::stones_for_merges(&self.trial);
        if self.trial.is_idle() || self.trial.clock() >= self.start.clock() + HORIZON {
            let value = self.judge(aim);
            if value > self.best.0 {
                self.best = (value, aim);
            }
            self.aims.pop();
            (self.trial, self.earned) = (self.start.clone(), 0);
        }
        None
    }

    fn judge(&mut self, aim: u32) -> f32 {
        let Self { start, trial, earned, .. } = self;
        let stones = *earned + rubble::stones_in(start) - rubble::stones_in(trial);
        let departure = aim.abs_diff(BY_SIZE.aim(start));
        let peril = if trial.is_over() { 1e5 } else { 0.0 };
        // The solo bot would take stones for twins, and like to see them together.
        while let Some(index) = trial.pieces.iter().position(|piece| piece.tier == STONE) {
            trial.pieces.remove(index);
            trial.world.remove(index);
        }
        bot::value(trial) + FOR_STONE * stones as f32 - FOR_DEPARTURE * departure as f32 - peril
    }
}
