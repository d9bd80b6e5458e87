//! Two players: one that drops anywhere, and one that tries each drop before it chooses.

use super::rules::Table;
use super::{Danger, Game, RELOAD_STEPS};
use crate::random::Random;

/// What the bot does differently under different rules.
pub(super) struct Taste {
    /// How many aims it tries.
    pub candidates: u32,
    /// What it dislikes in a body, in points for each unit of radius: being up at the limit, and
    /// being at the right of the field.
    pub height: f32,
    pub side: f32,
}

/// How far it follows each drop, in steps: the fall, and most of what the fall sets off.
const HORIZON: u32 = 100;

/// Drops at random, and waits between no time at all and a second and a half.
pub struct RandomPlayer {
    random: Random,
    wait: u32,
}

impl RandomPlayer {
    pub fn new(seed: u64) -> Self {
        // Inverted, so that its choices do not follow the arrivals of a game with the same seed.
        Self { random: Random::new(!seed), wait: 0 }
    }

    /// Makes one drop or one step.
    pub fn advance(&mut self, game: &mut Game) {
        if self.wait == 0 {
            game.drop_at(self.random.below(game.rules.0.sweep));
            self.wait = RELOAD_STEPS + self.random.below(90);
        } else {
            game.step();
            self.wait -= 1;
        }
    }
}

/// The search for one drop. It goes a step at a time, so that a page can spread it over frames.
pub struct Search {
    start: Game,
    trial: Game,
    candidate: u32,
    /// The value and the x of the best drop so far.
    best: (f32, u32),
}

impl Search {
    pub fn new(game: &Game) -> Self {
        let mut start = game.clone();
        while !start.can_drop() && !start.is_idle() {
            start.step();
        }
        Self { trial: try_drop(&start, 0), start, candidate: 0, best: (f32::MIN, 0) }
    }

    /// Does one step's worth of work. Returns the x to drop at, once every place has been tried.
    pub fn advance(&mut self) -> Option<u32> {
        if self.candidate == self.start.rules.0.taste.candidates {
            return Some(self.best.1);
        }
        self.trial.step();
        if self.trial.is_idle() || self.trial.clock() >= self.start.clock() + HORIZON {
            let value = value(&self.trial);
            if value > self.best.0 {
                self.best = (value, candidate_x(&self.start, self.candidate));
            }
            self.candidate += 1;
            self.trial = try_drop(&self.start, self.candidate);
        }
        None
    }

    pub fn finish(mut self) -> u32 {
        loop {
            if let Some(x) = self.advance() {
                return x;
            }
        }
    }
}

/// Makes the bot's drop and watches it for as long as the bot looked ahead.
pub fn take_turn(game: &mut Game) {
    game.drop_at(Search::new(game).finish());
    (0..HORIZON).for_each(|_| game.step());
}

fn candidate_x(game: &Game, candidate: u32) -> u32 {
    let aims = game.aims();
    // Round a ring, the far end is the first aim again.
    let gaps = game.rules.0.taste.candidates - u32::from(!game.rules.aims_wrap());
    game.aim(
        aims.start as f32 + (aims.end - 1 - aims.start) as f32 * candidate as f32 / gaps as f32,
    )
}

fn try_drop(start: &Game, candidate: u32) -> Game {
    let mut trial = start.clone();
    trial.drop_at(candidate_x(start, candidate));
    trial
}

/// How good a position is, in points.
pub(super) fn value(game: &Game) -> f32 {
    let Table { depth, field, taste, .. } = game.rules.0;
    let mut value = game.score() as f32;
    value -= match game.danger() {
        _ if game.is_over() => 1e5,
        Danger::Counting => 1e3,
        _ => 0.0,
    };
    for (index, (piece, body)) in game.pieces().enumerate() {
        // Large bodies belong low and to one side, and every body takes room.
        let height = game.world.distances(body.position)[0] / depth;
        let misplaced = taste.height * height * height + taste.side * body.position.x / field.x;
        value -= 3.0 + body.full_radius * misplaced;
        let up = game.world.up(body.position);
        for (other_piece, other) in game.pieces().take(index) {
            let apart = body.position - other.position;
            let span = body.full_radius + other.full_radius;
            let nearness = span / apart.length().max(span);
            let nearness = nearness * nearness * nearness;
            // Neighbours on the ladder should be neighbours in the pile, the smaller on top.
            let buried = (piece.tier < other_piece.tier) == (apart.dot(up) < 0.0);
            value += match piece.tier.abs_diff(other_piece.tier) {
                0 => 0.02 * span * nearness,
                1 => 0.012 * span * nearness,
                _ if buried && apart.dot(up.turned()).abs() < 0.7 * span => -3.0 * nearness,
                _ => 0.0,
            };
        }
    }
    value
}
