//! How fast a game is shown. The rules count steps and know nothing of this: it holds the clock for
//! a beat at each link of a chain, and slows it while the game is being lost.

use super::bodies::radius;
use super::{COUNTDOWN_STEPS, Event, Game, MERGE_REACH, Merge};
use crate::physics::STEPS_PER_SECOND;
use crate::stepper::Stepper;

/// In seconds: the hold at a chain's first link, what each later one adds, and the longest.
const FIRST_HOLD: f32 = 0.09;
const HOLD_GROWTH: f32 = 0.025;
const LONGEST_HOLD: f32 = 0.22;

/// A nova, or the first Sun.
const GRAND_HOLD: f32 = 0.45;

/// The last steps of the countdown play at this share of the speed, and so take a second.
const SLOW_STEPS: u32 = 15;
const SLOW_MOTION: f32 = 0.25;

#[derive(Default)]
pub(crate) struct Pace {
    stepper: Stepper,
    /// Seconds of a hold that are left.
    hold: f32,
}

impl Pace {
    /// How many steps fall due in a frame that lasted `seconds`.
    pub fn due(&mut self, game: &Game, seconds: f32) -> u32 {
        let held = self.hold.min(seconds);
        self.hold -= held;
        let steps_left = |count| COUNTDOWN_STEPS.saturating_sub(count) * game.rules().0.patience;
        let is_ending = game.pieces().any(|(piece, _)| steps_left(piece.count) <= SLOW_STEPS);
        let speed = if is_ending { SLOW_MOTION } else { 1.0 };
        self.stepper.due(seconds - held, speed * STEPS_PER_SECOND as f32)
    }

    /// Begins a hold if the last step has earned one. If so, no more steps are due in this frame.
    pub fn holds(&mut self, game: &Game) -> bool {
        for event in game.events() {
            if let Event::Merged(merge) = event {
                self.hold = hold_for(merge, game);
            }
        }
        self.hold > 0.0
    }

    /// A player who is dropping is never kept waiting.
    pub fn hurry(&mut self) {
        self.hold = 0.0;
    }

    /// Where to draw, from 0 at the step before last to 1 at the last.
    pub fn share(&self) -> f32 {
        self.stepper.share()
    }
}

fn hold_for(merge: &Merge, game: &Game) -> f32 {
    let Some(tier) = merge.tier().filter(|_| !merge.is_first_sun()) else { return GRAND_HOLD };
    // A lone merge does not stutter the game. One that is about to lead on is a first link.
    let within_reach = game.pieces().filter(|(piece, body)| {
        piece.tier == tier && (body.position - merge.at).length() < 2.0 * radius(tier) * MERGE_REACH
    });
    if merge.chain == 0 && within_reach.count() < 2 {
        return 0.0;
    }
    (FIRST_HOLD + HOLD_GROWTH * merge.chain as f32).min(LONGEST_HOLD)
}

impl Merge {
    pub(crate) fn is_first_sun(&self) -> bool {
        self.first && self.tier() == Some(super::bodies::SUN)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::accretion::bodies::Tier;
    use crate::math::{Vec2, vec2};

    /// The frame in which each of `game`'s events is shown, on a 60 Hz screen.
    fn frames_of(mut game: Game, wanted: fn(&Event) -> bool) -> Vec<u32> {
        let (mut pace, mut frames) = (Pace::default(), Vec::new());
        for frame in 0..300 {
            for _ in 0..pace.due(&game, 1.001 / 60.0) {
                game.step();
                frames.extend(game.events().iter().filter(|it| wanted(it)).map(|_| frame));
                if pace.holds(&game) {
                    break;
                }
            }
        }
        frames
    }

    fn scene(bodies: &[(Tier, f32, f32)]) -> Game {
        let mut game = Game::new(1);
        for &(tier, x, y) in bodies {
            game.place(tier, vec2(x, y), Vec2::ZERO).landed = true;
        }
        game
    }

    #[test]
    fn each_link_of_a_chain_gets_a_longer_beat() {
        let moons = [(0, 570.0, 1620.0), (0, 630.0, 1620.0)];
        let game = scene(&[moons[0], moons[1], (1, 600.0, 1545.0), (2, 705.0, 1560.0)]);
        let links = frames_of(game, |event| matches!(event, Event::Merged(_)));
        let [first, second, third] = links[..] else { panic!("{links:?}") };
        assert!(second - first >= 5 && third - second > second - first, "{links:?}");
    }

    #[test]
    fn a_lone_merge_holds_nothing() {
        let mut game = scene(&[(0, 570.0, 1620.0), (0, 630.0, 1620.0)]);
        game.step();
        assert!(game.score() > 0 && !Pace::default().holds(&game));
    }

    #[test]
    fn a_drop_ends_a_hold() {
        let (mut game, mut pace) =
            (scene(&[(9, 315.0, 1365.0), (9, 885.0, 1365.0)]), Pace::default());
        game.step();
        assert!(pace.holds(&game) && pace.due(&game, 0.05) == 0 && pace.share() == 0.0);
        pace.hurry();
        assert_eq!(pace.due(&game, 0.04), 2);
    }

    #[test]
    fn the_last_moment_plays_slowly() {
        let mut game = Game::new(1)
            .tuned(crate::physics::Settings { gravity: 0.0, ..crate::physics::Settings::GAME });
        game.place(4, vec2(600.0, 300.0), Vec2::ZERO).landed = true;
        let ended = frames_of(game, |event| *event == Event::Ended);
        assert!((70..80).contains(&ended[0]), "{ended:?}");
    }
}
