//! The game of whoever sent a challenge. Its link holds only drops, so the rest is found by playing.

use alloc::vec::Vec;

use super::glimpse::Glimpse;
use super::{Game, Recording};
use crate::codec::Unreadable;

pub(crate) struct Rival {
    recording: Recording,
    game: Game,
    /// What each number of drops had come to by the next drop, or by the end.
    glimpses: Vec<Glimpse>,
    ending: Option<Result<(), Unreadable>>,
}

impl Rival {
    pub fn new(recording: Recording) -> Self {
        Self { game: recording.new_game(), recording, glimpses: Vec::new(), ending: None }
    }

    /// Plays on by a drop or a step. Returns whether there is further to go.
    pub fn scout(&mut self) -> bool {
        if self.ending.is_none() {
            let next = self.recording.drops().get(self.game.drops().len());
            if next.is_some_and(|drop| drop.step == self.game.clock()) {
                self.glimpses.push(Glimpse::of(&self.game, 1.0));
            }
            let outcome = self.recording.advance(&mut self.game);
            if outcome != Ok(true) {
                self.glimpses.push(Glimpse::of(&self.game, 1.0));
                self.ending = Some(outcome.map(|_| ()));
            }
        }
        self.ending.is_none()
    }

    /// The score to beat, once it is known.
    pub fn target(&self) -> Option<Result<u32, Unreadable>> {
        Some(self.ending?.map(|()| self.game.score()))
    }

    /// The field after this many drops, once it is known. Past the last, it is the final one.
    pub fn after(&self, drops: usize) -> Option<&Glimpse> {
        self.glimpses.get(drops.min(self.recording.drops().len()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::accretion::replay::Replay;
    use crate::accretion::{Drop, Rules};

    #[test]
    fn it_shows_what_the_sender_saw_before_each_drop_and_at_the_end() {
        for &rules in Rules::ALL {
            let (mut game, mut seen) = (Game::with_rules(5, rules), Vec::new());
            for turn in 0..20 {
                seen.push(Glimpse::of(&game, 1.0));
                assert!(game.drop_at(300 + turn * 170 % 600));
                (0..50).for_each(|_| game.step());
            }
            let mut rival = Rival::new(Recording::of(&game));
            assert!(rival.scout() && rival.target().is_none() && rival.after(1).is_none());
            while rival.scout() {}
            for (drops, glimpse) in seen.iter().enumerate() {
                assert_eq!(rival.after(drops), Some(glimpse));
            }
            let end = Recording::of(&game).play().unwrap();
            assert_eq!(rival.after(999), Some(&Glimpse::of(&end, 1.0)));
            assert!(end.score() > 0 && rival.target() == Some(Ok(end.score())));
        }
    }

    #[test]
    fn impossible_drops_set_no_target() {
        let outside = Replay { seed: 3, drops: vec![Drop { step: 0, x: 0 }] };
        let mut rival = Rival::new(Recording::new(Rules::CLASSIC, outside));
        while rival.scout() {}
        assert_eq!(rival.target(), Some(Err(Unreadable::Damaged)));
    }
}
