//! What a client can and cannot do by what it reports.

use super::PEOPLE;
use crate::accretion::Drop;
use crate::accretion::versus::referee::FLIGHT_STEPS;
use crate::accretion::versus::rubble::STONE;
use crate::accretion::versus::well::{FUSE_STEPS, RELOAD_STEPS, Volley};
use crate::accretion::versus::{Cause, Ending, MOST_LAG, ROUND_STEPS, Versus};
use crate::math::{Vec2, vec2};
use crate::rooms::{Placing, Presence, Round};

impl Versus {
    /// Those in `prompt` keep level with the room's clock, and the rest say nothing.
    fn run_to(&mut self, step: u32, prompt: &[usize]) {
        while self.now < step && self.ending.is_none() {
            prompt.iter().for_each(|&seat| self.claim(seat, self.now + 3, &[]));
            self.tick();
        }
    }

    /// Drops as fast as the rules allow from this step on, against one wall. It soon overflows.
    fn spam(&mut self, seat: usize, from: u32) {
        for step in (from..ROUND_STEPS).step_by(RELOAD_STEPS as usize) {
            self.claim(seat, 0, &[Drop { step, x: 0 }]);
        }
    }
}

#[test]
fn stones_that_are_sent_are_stamped_for_the_rival_alone() {
    let mut round = Versus::start(1, &PEOPLE);
    for x in [480.0, 720.0] {
        round.sides[1].well.game.place(5, vec2(x, 1530.0), Vec2::ZERO);
    }
    round.run_to(30, &[0, 1]);
    let volleys = round.sides.each_ref().map(|side| side.script.volleys.clone());
    assert_eq!(volleys, [vec![Volley { step: 1 + FLIGHT_STEPS, stones: 2 }], vec![]]);
}

#[test]
fn a_fast_clock_gains_nothing() {
    let mut round = Versus::start(1, &PEOPLE);
    round.spam(0, 0);
    round.claim(0, ROUND_STEPS, &[]);
    round.run_to(90, &[1]);
    let well = &round.sides[0].well;
    assert_eq!((well.clock(), well.game().drops().len()), (90, 3));
}

#[test]
fn drops_that_are_too_close_too_late_or_repeated_are_left_out() {
    let mut round = Versus::start(1, &PEOPLE);
    round.run_to(60, &[0, 1]);
    let drops = [59, 60, 60, 101, 102, 70, ROUND_STEPS].map(|step| Drop { step, x: 300 });
    drops.iter().chain(&drops).for_each(|&drop| round.claim(0, 90, &[drop]));
    assert_eq!(round.sides[0].script.drops, [drops[1], drops[4]]);
}

#[test]
fn silence_does_not_hold_off_rubble() {
    let mut round = Versus::start(1, &PEOPLE);
    round.sides[0].script.volleys.push(Volley { step: 10, stones: 3 });
    round.run_to(MOST_LAG + FUSE_STEPS + 60, &[1]);
    let pieces = round.sides[0].well.game().pieces();
    assert_eq!(pieces.filter(|(piece, _)| piece.tier == STONE).count(), 3);
}

#[test]
fn the_well_that_overflows_first_loses_however_late_its_news_comes() {
    let mut round = Versus::start(1, &PEOPLE);
    // The same game, a second apart. With no stones it would go the same way.
    round.spam(0, 0);
    round.spam(1, 60);
    while round.ending.is_none() {
        round.run_to(round.now + 3, &[1]);
        round.sides.iter_mut().for_each(|side| side.script.volleys.clear());
    }
    assert!(round.sides.iter().all(|side| side.well.game().is_over()));
    assert_eq!(round.now, round.sides[0].well.clock() + MOST_LAG);
    assert_eq!(round.ending, Some(Ending { winner: Some(1), cause: Cause::Overflow }));
}

#[test]
fn the_higher_score_wins_at_the_time_limit_and_equal_ones_draw() {
    for (bonus, winner, places) in [(0, None, [0, 0]), (1, Some(1), [1, 0])] {
        let mut round = Versus::start(1, &PEOPLE);
        round.sides[1].well.game.score = bonus;
        round.run_to(2 * ROUND_STEPS, &[0, 1]);
        assert_eq!(round.now, ROUND_STEPS);
        assert_eq!(round.ending, Some(Ending { winner, cause: Cause::Score }));
        let score = round.sides[0].well.game().score();
        let placing = |seat: usize, score| Placing { place: places[seat], score };
        assert_eq!(round.result(), Some(vec![placing(0, score), placing(1, score + bonus)]));
    }
}

#[test]
fn one_who_leaves_for_good_forfeits() {
    let (mut round, mut seen) = (Versus::start(1, &PEOPLE), None);
    round.attend(0, Presence::Away);
    round.run_to(30, &[1]);
    assert_eq!(round.news(&mut seen).map(|update| update.ending), Some(None));
    assert_eq!(round.news(&mut seen), None);
    round.attend(0, Presence::Gone);
    let forfeit = Ending { winner: Some(1), cause: Cause::Forfeit };
    assert_eq!(round.news(&mut seen).and_then(|update| update.ending), Some(forfeit));
}
