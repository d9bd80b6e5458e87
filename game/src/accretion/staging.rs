//! A game that starts from a set pile, deals a set queue that runs out, and has a goal.

use super::bodies::Tier;
use super::puzzles::Goal;
use super::{Game, Rules};
use crate::math::Vec2;
use crate::physics::STEPS_PER_SECOND;

const LONGEST_QUEUE: usize = 8;

/// How long a set pile is given to come to rest.
const SETTLING_STEPS: u32 = 10 * STEPS_PER_SECOND;

#[derive(Clone, Copy)]
pub(super) struct SetQueue {
    tiers: [Tier; LONGEST_QUEUE],
    length: usize,
    goal: Goal,
    /// Pieces with later ids were not in the set pile.
    last_set_id: u32,
}

impl SetQueue {
    /// Past the end come Moons, which are never dropped.
    pub fn tier(&self, turn: usize) -> Tier {
        self.tiers.get(turn).copied().unwrap_or(0)
    }
}

impl Game {
    /// The pile is left to settle, with no merging, before the clock starts. The queue is of at most
    /// eight. Neither saves nor replays hold them: whoever staged the game stages it again.
    pub(super) fn staged(
        rules: Rules,
        pile: impl Iterator<Item = (Tier, Vec2)>,
        queue: &[Tier],
        goal: Goal,
    ) -> Self {
        let mut game = Self::with_rules(0, rules);
        for (tier, at) in pile {
            game.place(tier, at, Vec2::ZERO).landed = true;
        }
        let (length, last_set_id) = (queue.len(), game.next_id);
        let mut set = SetQueue { tiers: [0; LONGEST_QUEUE], length, goal, last_set_id };
        set.tiers[..length].copy_from_slice(queue);
        (game.queue, game.set_queue) = ([set.tier(0), set.tier(1)], Some(set));
        (0..SETTLING_STEPS).for_each(|_| game.world.step());
        game
    }

    /// How many bodies are still to drop, counting the held one. None if they never run out.
    pub fn drops_left(&self) -> Option<usize> {
        self.set_queue.as_ref().map(|set| set.length - self.drops.len())
    }

    /// Whether this is a puzzle whose goal has been met. Nothing that happens later can unmeet it.
    pub fn is_solved(&self) -> bool {
        self.set_queue.as_ref().is_some_and(|set| match set.goal {
            Goal::Make(tier) => {
                self.pieces.iter().any(|piece| piece.tier >= tier && piece.id > set.last_set_id)
            }
            Goal::Clear(tier) => {
                self.pieces.iter().all(|piece| piece.tier > tier)
                    && (self.drops.len()..set.length).all(|turn| set.tier(turn) > tier)
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::math::vec2;

    #[test]
    fn a_staged_game_starts_at_rest_and_runs_out() {
        for &rules in Rules::ALL {
            let pile = [(5, rules.field() * 0.5 + vec2(0.0, 300.0))];
            let mut game = Game::staged(rules, pile.into_iter(), &[2, 6, 2], Goal::Make(9));
            assert!(game.is_idle() && game.clock() == 0 && game.pieces().count() == 1);
            for (left, tier) in [(3, 2), (2, 6), (1, 2)] {
                assert_eq!((game.drops_left(), game.held()), (Some(left), tier));
                assert!(game.drop_at(300));
                (0..SETTLING_STEPS).for_each(|_| game.step());
            }
            assert!(game.is_idle() && !game.is_over() && !game.drop_at(300));
        }
    }

    #[test]
    fn a_body_that_is_still_to_drop_has_not_been_cleared() {
        let pile = [(0, vec2(300.0, 1620.0))];
        for (queue, solved) in [([0, 1], true), ([0, 0], false)] {
            let mut game = Game::staged(Rules::CLASSIC, pile.into_iter(), &queue, Goal::Clear(0));
            assert!(!game.is_solved() && game.drop_at(300));
            (0..SETTLING_STEPS).for_each(|_| game.step());
            assert_eq!((game.score(), game.is_solved()), (1, solved));
        }
    }
}
