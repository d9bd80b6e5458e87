//! Plays a moment of a game over and over, with the beats that it had, and then rests on its end.

use super::glimpse::Glimpse;
use super::highlights::Moment;
use super::pace::Pace;
use super::{Event, Game, Recording};

/// A result that is left on the screen should not keep a phone busy for ever.
const SHOWINGS: u32 = 6;

/// How long the end stays before it starts again, in seconds.
const REST: f32 = 1.2;

pub(crate) struct Rerun {
    recording: Recording,
    start: Game,
    until: u32,
    game: Game,
    pace: Pace,
    /// The body that the last merge made.
    pub newborn: Option<u32>,
    /// Seconds of the rest that are left, once this showing has ended.
    resting: Option<f32>,
    showings_left: u32,
}

impl Rerun {
    /// It begins at rest on the end, which serves as a still.
    pub fn new(recording: Recording, moment: &Moment) -> Self {
        let mut start = moment.start.clone();
        while start.clock() < moment.from && recording.advance(&mut start) == Ok(true) {}
        let mut rerun = Self {
            recording,
            game: start.clone(),
            start,
            until: moment.until,
            pace: Pace::default(),
            newborn: None,
            resting: None,
            showings_left: SHOWINGS,
        };
        while rerun.resting.is_none() {
            rerun.step();
        }
        rerun
    }

    pub fn encore(&mut self) {
        self.showings_left = SHOWINGS;
    }

    pub fn glimpse(&self) -> Glimpse {
        Glimpse::of(&self.game, self.resting.map_or(self.pace.share(), |_| 1.0))
    }

    /// Returns whether there is more to show.
    pub fn frame(&mut self, seconds: f32) -> bool {
        match self.resting {
            Some(_) if self.showings_left == 0 => return false,
            Some(left) if left > 0.0 => self.resting = Some(left - seconds),
            Some(_) => {
                (self.game, self.pace) = (self.start.clone(), Pace::default());
                (self.resting, self.newborn) = (None, None);
                self.showings_left -= 1;
            }
            None => {
                for _ in 0..self.pace.due(&self.game, seconds) {
                    self.step();
                    if self.resting.is_some() || self.pace.holds(&self.game) {
                        break;
                    }
                }
            }
        }
        true
    }

    fn step(&mut self) {
        if self.game.clock() >= self.until || self.recording.advance(&mut self.game) != Ok(true) {
            self.resting = Some(REST);
            return;
        }
        for event in self.game.events() {
            if let Event::Merged(merge) = event {
                self.newborn = merge.tier().and(self.game.pieces().last()).map(|(it, _)| it.id);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::accretion::bot::RandomPlayer;
    use crate::accretion::highlights::Highlights;

    #[test]
    fn it_scores_the_moment_at_each_showing_and_ends_on_the_still() {
        let (mut game, mut player) = (Game::new(3), RandomPlayer::new(3));
        let mut highlights = Highlights::default();
        while game.drops().len() < 40 {
            player.advance(&mut game);
            highlights.follow(&game);
        }
        let moment = highlights.best.unwrap();
        let mut rerun = Rerun::new(Recording::of(&game), &moment);
        let (still, mut scores) = (rerun.glimpse(), vec![rerun.glimpse().score]);
        assert!(still.spots.iter().any(|spot| Some(spot.id) == rerun.newborn));
        while rerun.frame(1.0 / 60.0) {
            scores.push(rerun.glimpse().score);
        }
        let rewinds = scores.windows(2).filter(|pair| pair[1] + moment.points <= pair[0]);
        assert_eq!((rewinds.count() as u32, rerun.glimpse()), (SHOWINGS, still));
        rerun.encore();
        assert!(rerun.frame(0.0));
    }
}
