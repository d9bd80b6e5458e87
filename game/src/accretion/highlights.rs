//! What is worth retelling of a game: its longest chain, and its best moment.

use super::{Event, Game, Merge};
use crate::math::Vec2;

/// How many steps of a moment come before its first merge, at most, and after its last.
const LEAD_IN: u32 = 60;
const LEAD_OUT: u32 = 50;

/// One chain of merges, and what it takes to play it again.
#[derive(Clone)]
pub(crate) struct Moment {
    /// The game at the last drop before the chain.
    pub start: Game,
    /// The steps to show.
    pub from: u32,
    pub until: u32,
    pub points: u32,
    /// Where its last merge was.
    pub at: Vec2,
}

#[derive(Default)]
pub(crate) struct Highlights {
    /// In merges.
    pub longest_chain: u32,
    /// The chain that scored most, and the first of equals.
    pub best: Option<Moment>,
    latest: Option<Moment>,
    at_last_drop: Option<Game>,
}

impl Highlights {
    /// Takes note of the game's last drop or step.
    pub fn follow(&mut self, game: &Game) {
        for event in game.events() {
            match event {
                Event::Dropped => self.at_last_drop = Some(game.clone()),
                Event::Merged(merge) => {
                    self.longest_chain = self.longest_chain.max(merge.chain + 1);
                    if merge.chain == 0 {
                        self.latest = self.at_last_drop.clone().map(|start| {
                            let from = start.clock().max(game.clock().saturating_sub(LEAD_IN));
                            Moment { start, from, until: 0, points: 0, at: merge.at }
                        });
                    }
                    self.add_link(merge, game.clock());
                }
                Event::Thud { .. } | Event::Ended => {}
            }
        }
    }

    fn add_link(&mut self, merge: &Merge, step: u32) {
        let Some(latest) = &mut self.latest else { return };
        latest.points += merge.points;
        (latest.at, latest.until) = (merge.at, step + LEAD_OUT);
        if self.best.as_ref().is_none_or(|best| latest.points > best.points) {
            self.best = Some(latest.clone());
        }
    }
}
