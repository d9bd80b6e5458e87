//! Players that do not search: one that never looks at the pile, one that does, and a newcomer.
//! What they score beside the [bot](super::bot) says how far a game rewards skill.

use super::{Flight, Game};
use crate::random::Random;

/// How many aims a player who looks takes in.
const GLANCES: u32 = 72;

/// Aims by what it holds and by how many drops it has made, and never looks at the pile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pattern {
    pub first: i32,
    /// How far the aim moves for each tier of the held body.
    pub by_tier: i32,
    /// How far it moves after each drop. Past the last aim comes the first.
    pub by_turn: i32,
}

impl Pattern {
    pub fn aim(self, game: &Game) -> u32 {
        let (tier, turn) = (i32::from(game.held()), game.drops().len() as i32);
        let aim = self.first + self.by_tier * tier + self.by_turn * turn;
        game.aim(aim.rem_euclid(game.rules.0.sweep as i32) as f32)
    }
}

/// Follows the guide to a body like the held one, or failing that to the deepest hollow. It never
/// thinks of what happens after the first touch.
pub fn aim_by_looking(game: &Game) -> u32 {
    let appeal = |Flight { end, target, .. }| {
        let alike = target.is_some_and(|piece| piece.tier == game.held());
        f32::from(u8::from(alike)) * 1e4 - game.world.distances(end)[0]
    };
    let mut best = (f32::MIN, 0);
    for glance in 0..GLANCES {
        let aim = game.aim((game.rules.0.sweep * glance / GLANCES) as f32);
        let appeal = appeal(game.flight(aim));
        if appeal > best.0 {
            best = (appeal, aim);
        }
    }
    best.1
}

/// Half the time it looks, and its hand is off by up to a fortieth of all aims. Otherwise it drops
/// anywhere.
pub fn aim_as_newcomer(game: &Game, random: &mut Random) -> u32 {
    let sweep = game.rules.0.sweep as f32;
    game.aim(match random.below(2) {
        0 => aim_by_looking(game) as f32 + random.between(-sweep, sweep) / 40.0,
        _ => random.between(0.0, sweep),
    })
}

/// Plays to the end, or to `most_drops`, with `pace` steps between drops.
pub fn play(game: &mut Game, pace: u32, most_drops: usize, mut aim: impl FnMut(&Game) -> u32) {
    while game.drops().len() < most_drops && game.drop_at(aim(game)) {
        (0..pace.max(super::RELOAD_STEPS)).for_each(|_| game.step());
    }
}
