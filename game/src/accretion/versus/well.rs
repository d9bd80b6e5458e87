//! One player's well: a game, the stones that hang over it, and a clock that never stands still.

use alloc::vec::Vec;
use core::f32::consts::TAU;

use super::ROUND_STEPS;
use super::rubble::{self, BROKEN_FOR_ONE, RULES, STONE_RADIUS};
use crate::accretion::{Drop, FIELD, Game};
use crate::math::{Vec2, vec2};
use crate::physics::STEPS_PER_SECOND;
use crate::random::Random;

/// The fewest steps between two drops: about a fall to the pile. At the solo game's pace, whoever
/// dropped fastest would win, wherever they dropped.
pub const RELOAD_STEPS: u32 = 42;

/// A body that is held for this many steps drops by itself, so that nobody wins by waiting.
pub const HOLD_STEPS: u32 = 4 * STEPS_PER_SECOND;

/// The first may be held for longer, by a player who is finding their way about.
const FIRST_HOLD_STEPS: u32 = 2 * HOLD_STEPS;

/// How long a stone hangs before it falls: time for a few drops that may cancel it.
pub const FUSE_STEPS: u32 = 4 * STEPS_PER_SECOND;

/// The fewest steps between two stones' falls.
const PATTER_STEPS: u32 = 7;

/// Stones hang in a row of this many places. Any more wait behind them.
pub const LANES: usize = 9;
const LANE_WIDTH: f32 = FIELD.x / LANES as f32;

/// Stones from the rival, and the step at which they come to hang.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Volley {
    pub step: u32,
    pub stones: u32,
}

/// All that a well is told from outside. Each list is in order of steps, and only ever grows.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Script {
    pub drops: Vec<Drop>,
    pub volleys: Vec<Volley>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct HangingStone {
    /// Never used twice in a well.
    pub id: u32,
    pub at: Vec2,
    pub angle: f32,
    /// The step at which it falls.
    pub due: u32,
}

/// What the last [`advance`](Well::advance) did with stones: how many of each.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Traffic {
    pub arrived: u32,
    pub fell: u32,
    pub broken: u32,
    pub cancelled: u32,
    pub sent: u32,
}

#[derive(Clone)]
pub struct Well {
    pub(super) game: Game,
    /// Steps since the round began. The game's own clock leaves out those in which it was idle.
    clock: u32,
    /// The steps from which the held body can drop, and at which it drops by itself.
    reloaded: u32,
    deadline: u32,
    /// The soonest first.
    hanging: Vec<HangingStone>,
    stones_so_far: u32,
    broken_so_far: u32,
    /// Apart from the game's, so that both wells get the same bodies whatever else befalls them.
    random: Random,
    /// How much of the script has been played.
    drops_played: usize,
    volleys_played: usize,
    traffic: Traffic,
}

impl Well {
    pub fn new(seed: u64) -> Self {
        Self {
            game: Game::with_rules(seed, RULES),
            clock: 0,
            reloaded: 0,
            deadline: FIRST_HOLD_STEPS,
            hanging: Vec::new(),
            stones_so_far: 0,
            broken_so_far: 0,
            random: Random::new(!seed),
            drops_played: 0,
            volleys_played: 0,
            traffic: Traffic::default(),
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn clock(&self) -> u32 {
        self.clock
    }

    pub fn traffic(&self) -> Traffic {
        self.traffic
    }

    /// Steps until the held body can drop.
    pub fn reload_left(&self) -> u32 {
        self.reloaded.saturating_sub(self.clock)
    }

    /// Steps until the held body drops by itself.
    pub fn hold_left(&self) -> u32 {
        self.deadline.saturating_sub(self.clock)
    }

    /// It has overflowed, or the time is up.
    pub fn is_done(&self) -> bool {
        self.game.is_over() || self.clock >= ROUND_STEPS
    }

    pub fn is_short_of(&self, step: u32) -> bool {
        self.clock < step && !self.is_done()
    }

    /// The first of the script's drops that has not been played.
    pub fn coming_drop(&self, script: &Script) -> Option<Drop> {
        script.drops.get(self.drops_played).copied()
    }

    /// Makes a drop if one is due, and otherwise a step. A drop that the rules refuse is skipped.
    pub fn advance(&mut self, script: &Script) {
        self.traffic = Traffic::default();
        if let Some(drop) = self.coming_drop(script).filter(|drop| drop.step <= self.clock) {
            self.drops_played += 1;
            self.drop_at(drop.x);
        } else if self.hold_left() == 0 && self.game.can_drop() {
            let anywhere = self.random.below(FIELD.x as u32);
            self.drop_at(anywhere);
        } else {
            self.clock += 1;
            let stones = rubble::stones_in(&self.game);
            self.game.step();
            self.answer_merges(stones - rubble::stones_in(&self.game));
            self.let_due_stone_fall();
            self.hang_volleys(&script.volleys);
        }
    }

    fn drop_at(&mut self, x: u32) {
        self.game.events.clear();
        if self.reload_left() == 0 && self.game.drop_at(x) {
            (self.reloaded, self.deadline) = (self.clock + RELOAD_STEPS, self.clock + HOLD_STEPS);
            // It ends any chain, or haste would join unrelated merges into one.
            self.game.chain = (0, 0);
        }
    }

    /// What merges earn goes first to cancel what hangs here.
    fn answer_merges(&mut self, broken: u32) {
        let returned = (self.broken_so_far % BROKEN_FOR_ONE + broken) / BROKEN_FOR_ONE;
        self.broken_so_far += broken;
        let earned = returned + rubble::stones_for_merges(&self.game);
        let cancelled = earned.min(self.hanging.len() as u32);
        self.hanging.drain(..cancelled as usize);
        self.traffic = Traffic { broken, cancelled, sent: earned - cancelled, ..self.traffic };
    }

    fn let_due_stone_fall(&mut self) {
        if self.hanging.first().is_some_and(|stone| stone.due <= self.clock) {
            let stone = self.hanging.remove(0);
            rubble::let_fall(&mut self.game, stone.at, stone.angle);
            self.traffic.fell = 1;
        }
    }

    fn hang_volleys(&mut self, volleys: &[Volley]) {
        while let Some(volley) = volleys.get(self.volleys_played).filter(|it| it.step <= self.clock)
        {
            self.volleys_played += 1;
            self.traffic.arrived += volley.stones;
            (0..volley.stones).for_each(|_| self.hang_stone());
        }
    }

    fn hang_stone(&mut self) {
        let before = &self.hanging[self.hanging.len().saturating_sub(LANES - 1)..];
        let is_free =
            |lane: &usize| before.iter().all(|it| (it.at.x / LANE_WIDTH) as usize != *lane);
        let choice = self.random.below((LANES - before.len()) as u32);
        let lane = (0..LANES).filter(is_free).nth(choice as usize).unwrap_or(0);
        // Off centre, or two in one lane would stand on one another.
        let x =
            lane as f32 * LANE_WIDTH + self.random.between(STONE_RADIUS, LANE_WIDTH - STONE_RADIUS);
        let turn = before.last().map_or(0, |last| last.due + PATTER_STEPS);
        self.stones_so_far += 1;
        self.hanging.push(HangingStone {
            id: self.stones_so_far,
            at: vec2(x, STONE_RADIUS),
            angle: self.random.between(0.0, TAU),
            due: turn.max(self.clock + FUSE_STEPS),
        });
    }

    #[cfg(any(target_arch = "wasm32", test))]
    pub fn hanging(&self) -> &[HangingStone] {
        &self.hanging
    }
}
