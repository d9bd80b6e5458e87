//! What a meal is worth, over the one point that the solo game gives for any.

use crate::devastation::body::{Look, Role};
use crate::devastation::{Event, Game};

/// For a hole, and for a boss. Each of the Twins is half of one.
const HOLE: u32 = 5;
const BOSS: u32 = 20;

/// Eating a hole that is ahead of you also takes one in this many of the points that it leads by.
const BOUNTY: u32 = 3;

/// Adds to the scores for this step's meals.
pub(super) fn award(game: &mut Game) {
    for &event in &game.events {
        let Event::Eaten { prey, by, .. } = event else { continue };
        let Some(score) = game.holes.get(by as usize).map(|hole| hole.score) else { continue };
        let worth = match prey.role {
            Role::Boss(_) if prey.look == Look::Binary => BOSS / 2,
            Role::Boss(_) => BOSS,
            Role::Hole => {
                let victim = &mut game.holes[prey.id as usize];
                let bounty = victim.score.saturating_sub(score.saturating_sub(1)) / BOUNTY;
                victim.score -= bounty;
                HOLE + bounty
            }
            Role::Planet | Role::Moon(..) => 1,
        };
        game.holes[by as usize].score += worth - 1;
    }
}
