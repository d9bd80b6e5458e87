//! A rival at three strengths. It sees what a player sees, and does a bounded amount of work in each
//! step, so that it can play in a phone's frames.

use alloc::boxed::Box;

use super::search::{BY_SIZE, Search};
use super::well::{Script, Well};
use crate::accretion::players::{aim_as_newcomer, aim_by_looking};
use crate::accretion::{Drop, FIELD, Game};
use crate::random::Random;
use crate::rooms::Strength;

/// The most steps that it tries out for each one that is played.
const TRIALS_A_STEP: u32 = 22;

/// It has chosen this many steps before it drops, so that its hand can be seen to move.
const REACH_STEPS: u32 = 16;

/// How far the middling bot's hand is off, in units.
const UNSTEADINESS: f32 = 30.0;

enum Thought {
    Watching,
    /// Playing its well on to the moment of the next drop.
    Foreseeing(Box<Well>),
    Searching(Box<Search>),
    Chosen,
}

pub(super) struct Bot {
    strength: Strength,
    random: Random,
    thought: Thought,
    /// When its next drop is, and where it is aiming.
    pub plan: Drop,
}

impl Bot {
    pub fn new(strength: Strength, seed: u64) -> Self {
        let plan = Drop { step: 0, x: FIELD.x as u32 / 2 };
        let mut bot =
            Self { strength, random: Random::new(seed), thought: Thought::Watching, plan };
        bot.plan_next();
        bot
    }

    /// To be called before each of its well's steps.
    pub fn play(&mut self, well: &Well, script: &mut Script) {
        if well.clock() >= self.plan.step && matches!(self.thought, Thought::Chosen) {
            self.plan.step = well.clock();
            script.drops.push(self.plan);
            self.plan_next();
        } else if self.strength == Strength::Hard {
            (0..TRIALS_A_STEP).for_each(|_| self.think(well, script));
        } else if well.clock() + REACH_STEPS == self.plan.step {
            let x = self.glance(well.game());
            self.choose(x);
        }
    }

    fn plan_next(&mut self) {
        let steps = match self.strength {
            Strength::Easy => 120..190,
            Strength::Fair => 80..120,
            Strength::Hard => 46..54,
        };
        self.plan.step += steps.start + self.random.below(steps.end - steps.start);
        self.thought = Thought::Watching;
    }

    fn choose(&mut self, x: u32) {
        (self.plan.x, self.thought) = (x, Thought::Chosen);
    }

    fn glance(&mut self, game: &Game) -> u32 {
        if self.strength == Strength::Easy {
            return aim_as_newcomer(game, &mut self.random);
        }
        let look = aim_by_looking(game);
        let has_twin = game.flight(look).target.is_some_and(|piece| piece.tier == game.held());
        let aim = if has_twin { look } else { BY_SIZE.aim(game) };
        game.aim(aim as f32 + self.random.between(-UNSTEADINESS, UNSTEADINESS))
    }

    /// One solver step's worth.
    fn think(&mut self, well: &Well, script: &Script) {
        match &mut self.thought {
            Thought::Watching => self.thought = Thought::Foreseeing(Box::new(well.clone())),
            Thought::Foreseeing(future) if future.is_short_of(self.plan.step) => {
                future.advance(script);
            }
            Thought::Foreseeing(future) => {
                self.thought = Thought::Searching(Box::new(Search::new(future.game())));
            }
            Thought::Searching(search) => {
                if let Some(x) = search.advance() {
                    self.choose(x);
                }
            }
            Thought::Chosen => {}
        }
    }
}
