//! Best scores, the daily streak and the top ten.

use accretion_game::accretion::records::{Day, Mode, Records, daily_seed};
use accretion_game::accretion::replay::Replay;
use accretion_game::physics::Settings;

use crate::scenes::*;

const CHRISTMAS_2026: Day = 20_812;

#[test]
fn a_days_seed_is_its_date() {
    let days = [0, 11_016, 11_017, CHRISTMAS_2026, 20_819, 47_541];
    let dates = [19700101, 20000229, 20000301, 20261225, 20270101, 21000301];
    assert_eq!(days.map(daily_seed), dates);
}

#[test]
fn a_streak_grows_by_the_day_and_ends_with_a_missed_one() {
    let mut records = Records::default();
    for (day, score) in [(100, 50), (101, 40), (101, 30), (102, 20)] {
        records.note_score(Mode::Daily(day), score);
    }
    assert_eq!([102, 103, 104].map(|today| records.streak(today)), [3, 3, 0]);
    assert_eq!([102, 103].map(|day| records.best(Mode::Daily(day))), [20, 0]);
    records.note_score(Mode::Daily(104), 10);
    assert_eq!((records.streak(104), records.best(Mode::Open)), (1, 50));
}

#[test]
fn practice_is_kept_apart() {
    let (mut records, game) = (Records::default(), random_game(1, Settings::GAME, 30));
    records.note_game(Mode::Practice, &game, 0);
    assert_eq!((records.best(Mode::Practice), records.best(Mode::Open)), (game.score(), 0));
    assert!(game.score() > 0 && records.top.is_empty());
}

#[test]
fn the_top_ten_are_the_highest_and_no_game_is_entered_twice() {
    let (mut records, mut scores) = (Records::default(), Vec::new());
    for seed in 0..14 {
        let game = random_game(seed, Settings::GAME, 25);
        records.note_game(Mode::Open, &game, 0);
        records.note_game(Mode::Open, &game, 1);
        scores.push(game.score());
    }
    scores.sort_unstable_by(|a, b| b.cmp(a));
    assert_eq!(records.top.iter().map(|record| record.score).collect::<Vec<_>>(), scores[..10]);
    assert_eq!(Records::read(&records.write()), Ok(records));
}

#[test]
fn the_first_records_format_opens_whole() {
    let text = include_str!("../../../tests/fixtures/accretion/records-1.txt");
    let records = Records::read(text.trim()).unwrap();
    assert_eq!((records.best(Mode::Practice), records.streak(CHRISTMAS_2026)), (4321, 2));
    assert_eq!((records.top.len(), records.best(Mode::Open)), (2, records.top[0].score));
    for record in &records.top {
        let game = Replay::from_code(&record.replay).unwrap().play().unwrap();
        assert_eq!((record.score, record.largest), (game.score(), game.largest()));
        assert_eq!(record.minute, CHRISTMAS_2026 * 24 * 60 + 12 * 60);
    }
}
