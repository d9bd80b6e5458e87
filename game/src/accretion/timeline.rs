//! Going back in a game. A drop cannot be unplayed, so this plays up to the moment from a copy that
//! was kept before it.

use alloc::vec;
use alloc::vec::Vec;

use super::{Game, Recording};

/// Steps between copies: about the most that going anywhere has to play.
const SPACING: u32 = 600;

pub(crate) struct Timeline {
    /// In order. The first is from before any drop.
    copies: Vec<Game>,
}

impl Timeline {
    pub fn new(start: Game) -> Self {
        Self { copies: vec![start] }
    }

    /// Keeps a copy of `game` if it is well past the last.
    pub fn note(&mut self, game: &Game) {
        if self.copies.last().is_some_and(|last| game.clock() >= last.clock() + SPACING) {
            self.copies.push(game.clone());
        }
    }

    /// The recorded game at `step`, before any drop that was made then.
    pub fn at(&mut self, recording: &Recording, step: u32) -> Game {
        let usable = |copy: &&Game| copy.clock() < step && is_on_the_way(copy, recording);
        let mut game = self.copies.iter().rfind(usable).unwrap_or(&self.copies[0]).clone();
        while game.clock() < step && recording.advance(&mut game) == Ok(true) {
            self.note(&game);
        }
        game
    }

    /// `game` as it was just before its last drop.
    pub fn undo(&mut self, game: &Game) -> Option<Game> {
        let (recording, step) = (Recording::of(game), game.drops().last()?.step);
        // A later copy would keep any from being made on the way, and each undo would start afresh.
        while self.copies.len() > 1
            && self
                .copies
                .pop_if(|last| last.clock() >= step || !is_on_the_way(last, &recording))
                .is_some()
        {}
        Some(self.at(&recording, step))
    }
}

fn is_on_the_way(copy: &Game, recording: &Recording) -> bool {
    let (made, all) = (copy.drops(), recording.drops());
    all.starts_with(made) && all.get(made.len()).is_none_or(|next| next.step >= copy.clock())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::accretion::{Rules, save};

    /// Plays on, and returns the save from before each drop.
    fn play(game: &mut Game, timeline: Option<&mut Timeline>, aims: &[u32]) -> Vec<String> {
        let (mut saves, mut timeline) = (Vec::new(), timeline);
        for &aim in aims {
            saves.push(save::write(game));
            assert!(game.drop_at(aim));
            for _ in 0..150 {
                game.step();
                timeline.iter_mut().for_each(|timeline| timeline.note(game));
            }
        }
        saves
    }

    fn undo_all(mut game: Game, timeline: &mut Timeline, saves: &[String]) {
        for save in saves.iter().rev() {
            game = timeline.undo(&game).unwrap();
            assert_eq!(&save::write(&game), save);
        }
        assert!(timeline.undo(&game).is_none());
    }

    const AIMS: [u32; 12] = [300, 320, 900, 310, 600, 330, 880, 500, 300, 700, 420, 1000];

    #[test]
    fn undo_gives_back_every_bit_whether_or_not_copies_were_kept() {
        for &rules in Rules::ALL {
            for watching in [true, false] {
                let mut game = Game::with_rules(1, rules);
                let mut timeline = Timeline::new(game.clone());
                let saves = play(&mut game, watching.then_some(&mut timeline), &AIMS);
                assert_eq!(timeline.copies.len() > 1, watching);
                undo_all(game, &mut timeline, &saves);
            }
        }
    }

    #[test]
    fn the_first_undo_of_a_resumed_game_leaves_copies_for_the_next() {
        let mut game = Game::new(1);
        let mut timeline = Timeline::new(game.clone());
        play(&mut game, None, &AIMS);
        timeline.note(&game);
        let before = timeline.undo(&game).unwrap();
        assert!(before.clock() - timeline.copies.last().unwrap().clock() < SPACING);
    }

    #[test]
    fn copies_of_a_game_that_went_another_way_are_not_used() {
        let (mut first, mut second) = (Game::new(1), Game::new(1));
        let mut timeline = Timeline::new(first.clone());
        play(&mut first, Some(&mut timeline), &AIMS);
        let saves = play(&mut second, None, &AIMS.map(|aim| 1200 - aim));
        undo_all(second, &mut timeline, &saves);
    }
}
