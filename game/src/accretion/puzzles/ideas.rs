//! What a solution does, in the terms that the chapters teach. The search sorts its finds by this,
//! and the tests hold each chapter to its lesson.

use alloc::vec::Vec;

use super::trials::{Waits, solves};
use super::{Puzzle, SETTLING_STEPS};
use crate::accretion::players::aim_by_looking;
use crate::accretion::{Event, Game, Merge};
use crate::random::Random;

#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Ideas {
    /// The most merges that one drop sets off.
    pub chain: usize,
    /// Drops that roll to a twin that is not in sight.
    pub banks: u32,
    /// Drops whose first merge is of two other bodies.
    pub nudges: u32,
    /// Drops that merge with nothing, though a twin is in sight.
    pub refusals: u32,
    /// Drops that land on an unlike body from the queue, and go on to merge.
    pub steps: u32,
    /// Drops that merge, and whose aim led to something else before the drop before.
    pub moved_targets: u32,
    /// Aiming at a twin whenever one is in sight solves it too.
    pub obvious: bool,
}

impl Ideas {
    pub fn of(puzzle: &Puzzle) -> Self {
        let mut game = puzzle.game();
        let looking = |game: &Game, _: &mut Random| aim_by_looking(game);
        let obvious = solves(&game, usize::MAX, Waits::Settled, &mut Random::new(0), looking);
        let mut ideas = Self { obvious, ..Self::default() };
        let (mut dropped, mut earlier) = (Vec::new(), game.clone());
        for aim in puzzle.solution.iter().copied().map(u32::from) {
            let (held, target) = (game.held(), game.flight(aim).target);
            let (sees_twin, is_at_twin) = (sees_twin(&game), is_at_twin(&game, aim));
            let was_there = earlier.flight(aim).target.map(|it| it.id) == target.map(|it| it.id);
            let is_old = target.is_some_and(|it| earlier.pieces().any(|(old, _)| old.id == it.id));
            earlier = game.clone();
            game.drop_at(aim);
            let id = game.next_id;
            let merges = merges_until_rest(&mut game);
            let is_in = |merge: &Merge| merge.parents.iter().any(|parent| parent.0 == id);
            let merged = merges.iter().any(is_in);
            let on_step = target.is_some_and(|it| it.tier != held && dropped.contains(&it.id));
            ideas.chain = ideas.chain.max(merges.len());
            ideas.banks += u32::from(merged && !sees_twin && !is_at_twin);
            ideas.nudges += u32::from(merges.first().is_some_and(|merge| !is_in(merge)));
            ideas.refusals += u32::from(!merged && sees_twin);
            ideas.steps += u32::from(merged && on_step);
            ideas.moved_targets += u32::from(merged && is_old && !was_there);
            dropped.push(id);
        }
        ideas
    }
}

/// Whether the guide leads from this aim to a body like the held one.
pub fn is_at_twin(game: &Game, aim: u32) -> bool {
    game.flight(aim).target.is_some_and(|piece| piece.tier == game.held())
}

/// A twin is in sight if more than a sliver of it is: one aim in thirty leads to it.
pub fn sees_twin(game: &Game) -> bool {
    let glances = game.aims().step_by(game.aims().len() / 120);
    glances.filter(|&aim| is_at_twin(game, aim)).count() > 4
}

fn merges_until_rest(game: &mut Game) -> Vec<Merge> {
    let mut merges = Vec::new();
    for _ in 0..SETTLING_STEPS {
        game.step();
        merges.extend(game.events().iter().filter_map(|event| match event {
            Event::Merged(merge) => Some(*merge),
            _ => None,
        }));
    }
    merges
}
