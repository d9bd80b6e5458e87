//! The top ten, and the text that it is stored as.

use accretion_game::codec::{Unreadable, Writer};
use accretion_game::devastation::scoreboard::{Outcome, Scoreboard, TOP, VERSION};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FIRST_FORMAT: &str =
    include_str!("../../../tests/fixtures/devastation/scoreboard-1.txt").trim_ascii();

fn outcome(score: u32, ended: u64) -> Outcome {
    Outcome { score, seconds: score / 2, bosses: score / 100, ended }
}

fn board(games: &[(u32, String)]) -> Scoreboard {
    let mut board = Scoreboard::default();
    for (day, (score, name)) in (0..).zip(games) {
        let outcome = outcome(*score, 1_790_000_000 + day * 86_400);
        board.enter(outcome);
        board.sign(outcome, name);
    }
    board
}

#[test]
fn the_first_format_opens() {
    let games = [(212, "Zoë 🪐"), (35, ""), (901, "<b>Ada</b>")];
    let expected = board(&games.map(|(score, name)| (score, name.to_owned())));
    assert_eq!(Scoreboard::read(FIRST_FORMAT), Ok(expected));
}

#[test]
fn it_keeps_the_ten_best_and_a_tie_goes_to_the_earlier() {
    let mut board = Scoreboard::default();
    for (score, ended) in [5, 12, 1, 7, 9, 3, 11, 2, 8, 6, 10, 4, 12].into_iter().zip(0..) {
        board.enter(outcome(score, ended));
    }
    let scores: Vec<_> = board.top.iter().map(|(outcome, _)| outcome.score).collect();
    assert_eq!(scores, [12, 12, 11, 10, 9, 8, 7, 6, 5, 4]);
    assert_eq!((board.rank(outcome(12, 1)), board.rank(outcome(1, 2))), (Some(0), None));
}

#[test]
fn a_name_is_trimmed_and_signs_this_game_and_later_ones_only() {
    let mut board = Scoreboard::default();
    board.enter(outcome(3, 0));
    board.enter(outcome(2, 1));
    board.sign(outcome(2, 1), &format!("  {}", "é".repeat(50)));
    board.enter(outcome(1, 2));
    let names: Vec<_> = board.top.iter().map(|(_, name)| name.clone()).collect();
    assert_eq!(names, [String::new(), "é".repeat(40), "é".repeat(40)]);
}

#[test]
fn a_later_format_is_told_from_damage() {
    assert_eq!(Scoreboard::read(&Writer::new(VERSION + 1).finish()), Err(Unreadable::Newer));
    for length in 0..FIRST_FORMAT.len() {
        assert_eq!(Scoreboard::read(&FIRST_FORMAT[..length]), Err(Unreadable::Damaged));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_board_comes_back_as_it_was_written(games in prop::collection::vec(any::<(u32, String)>(), 0..15)) {
        let board = board(&games);
        prop_assert_eq!(Scoreboard::read(&board.write()), Ok(board));
    }

    #[test]
    fn any_numbers_are_refused_or_make_a_board_in_order(numbers in prop::collection::vec(0..3u32, 0..16)) {
        let mut writer = Writer::new(VERSION);
        numbers.iter().for_each(|&number| writer.number(number));
        if let Ok(board) = Scoreboard::read(&writer.finish()) {
            prop_assert!(board.top.len() <= TOP);
            prop_assert!(board.top.is_sorted_by(|a, b| a.0.score >= b.0.score));
        }
    }
}
