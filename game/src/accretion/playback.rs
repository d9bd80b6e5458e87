//! Watching a recording, with a place in it that can be moved.
//!
//! A link holds only drops, so its score and its length are found by playing it: a scout runs ahead
//! of what is shown, and leaves copies to seek from.

use super::timeline::Timeline;
use super::{Game, Recording};
use crate::codec::Unreadable;

pub(crate) struct Playback {
    pub recording: Recording,
    pub game: Game,
    timeline: Timeline,
    scout: Game,
    /// How the scout's run ended, once it has.
    verdict: Option<Result<(), Unreadable>>,
    /// A step to go to as soon as the scout has passed it.
    seeking: Option<u32>,
    ended: bool,
}

impl Playback {
    pub fn new(recording: Recording) -> Self {
        let game = recording.new_game();
        let (timeline, scout) = (Timeline::new(game.clone()), game.clone());
        Self { recording, game, timeline, scout, verdict: None, seeking: None, ended: false }
    }

    /// Moves the scout on by a drop or a step. Returns whether it has further to go.
    pub fn scout(&mut self) -> bool {
        if self.verdict.is_none() {
            self.timeline.note(&self.scout);
            match self.recording.advance(&mut self.scout) {
                Ok(true) => {}
                ending => self.verdict = Some(ending.map(|_| ())),
            }
        }
        self.verdict.is_none()
    }

    /// The final score, once the scout knows it.
    pub fn score(&self) -> Option<Result<u32, Unreadable>> {
        Some(self.verdict?.map(|()| self.scout.score()))
    }

    /// In steps. Until the scout has finished, it runs only to the last drop.
    pub fn length(&self) -> u32 {
        match self.verdict {
            Some(_) => self.scout.clock(),
            None => self.recording.drops().last().map_or(0, |last| last.step),
        }
    }

    pub fn has_ended(&self) -> bool {
        self.ended && self.seeking.is_none()
    }

    /// The step that is shown, or that soon will be.
    pub fn place(&self) -> u32 {
        self.seeking.unwrap_or(self.game.clock())
    }

    pub fn seek(&mut self, step: u32) {
        self.seeking = Some(step);
    }

    /// Seeks the moment before the next drop, or before the last.
    pub fn seek_drop(&mut self, forward: bool) {
        let (place, mut steps) = (self.place(), self.recording.drops().iter().map(|it| it.step));
        self.seek(match forward {
            true => steps.find(|&step| step > place).unwrap_or(u32::MAX),
            false => steps.rfind(|&step| step < place).unwrap_or(0),
        });
    }

    /// Carries out a seek, if the scout has been there. Returns whether it did.
    pub fn arrive(&mut self) -> bool {
        let scouted = |step: &mut u32| self.verdict.is_some() || *step <= self.scout.clock();
        let Some(step) = self.seeking.take_if(scouted) else { return false };
        self.game = self.timeline.at(&self.recording, step);
        self.ended = self.game.is_over();
        true
    }

    /// Plays up to the next step of the clock, and shows `watch` each drop and step on the way.
    pub fn step(&mut self, watch: &mut dyn FnMut(&Game)) {
        let clock = self.game.clock();
        while self.seeking.is_none() && self.game.clock() == clock && !self.ended {
            self.ended = self.recording.advance(&mut self.game) != Ok(true);
            if !self.ended {
                watch(&self.game);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::accretion::bot::RandomPlayer;
    use crate::accretion::{Rules, save};

    fn lost_game(rules: Rules) -> Game {
        let (mut game, mut player) = (Game::with_rules(3, rules), RandomPlayer::new(3));
        while !game.is_over() {
            player.advance(&mut game);
        }
        game
    }

    #[test]
    fn a_seek_waits_for_the_scout_and_lands_where_watching_would() {
        for &rules in Rules::ALL {
            let lost = lost_game(rules);
            let [mut watched, mut sought] = [(); 2].map(|()| Playback::new(Recording::of(&lost)));
            (0..2000).for_each(|_| watched.step(&mut |_| {}));
            sought.seek(2000);
            assert!(!sought.arrive() && sought.score().is_none());
            while sought.scout() {}
            assert_eq!((sought.score(), sought.length()), (Some(Ok(lost.score())), lost.clock()));
            for (step, expected) in [(u32::MAX, &lost), (2000, &watched.game)] {
                sought.seek(step);
                assert!(sought.arrive());
                assert_eq!(save::write(&sought.game), save::write(expected));
                assert_eq!(sought.has_ended(), expected.is_over());
            }
        }
    }

    #[test]
    fn seeking_by_drops_moves_one_at_a_time() {
        let mut playback = Playback::new(Recording::of(&lost_game(Rules::CLASSIC)));
        while playback.scout() {}
        for (forward, drops) in
            [(true, 1), (true, 2), (true, 3), (false, 2), (false, 1), (false, 0)]
        {
            playback.seek_drop(forward);
            playback.arrive();
            assert_eq!(playback.game.drops().len(), drops);
        }
    }
}
