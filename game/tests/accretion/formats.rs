//! Links and saves. The fixtures were written by the release that they are named for, and are
//! never written again.

use accretion_game::accretion::records::Records;
use accretion_game::accretion::replay::{MOST_CHARACTERS, MOST_STEPS, Replay};
use accretion_game::accretion::{Drop, Game, RELOAD_STEPS, save};
use accretion_game::codec::{Reader, Unreadable, Writer};
use accretion_game::physics::Settings;
use accretion_game::preferences::Preferences;
use accretion_game::random::Random;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fingerprint;
use crate::scenes::*;

const LINK: &str = include_str!("../../../tests/fixtures/accretion/link-1.txt");
const OUTCOME: &str = include_str!("../../../tests/fixtures/accretion/link-1.json");
const STATES: &str = include_str!("../../../tests/fixtures/accretion/link-1.states.txt");
const SAVE: &str = include_str!("../../../tests/fixtures/accretion/save-1.txt").trim_ascii();
const RECORDS: &str = include_str!("../../../tests/fixtures/accretion/records-1.txt").trim_ascii();
const PREFERENCES: &str =
    include_str!("../../../tests/fixtures/accretion/preferences-1.txt").trim_ascii();

fn golden() -> Replay {
    Replay::from_link(LINK).unwrap()
}

/// The browsers' test holds their wasm to the same figures.
pub fn outcome(game: &Game) -> String {
    let save = save::write(game);
    let hash = u32::from_str_radix(&save[save.len() - 6..], 32).unwrap();
    let (score, drops, steps) = (game.score(), game.drops().len(), game.clock());
    format!(r#"{{ "score": {score}, "drops": {drops}, "steps": {steps}, "hash": {hash} }}"#)
}

#[test]
fn the_golden_link_plays_to_its_pinned_state() {
    assert_eq!(outcome(&golden().play().unwrap()), OUTCOME.trim());
}

#[test]
fn the_golden_link_takes_the_solver_through_its_pinned_states() {
    let replay = golden();
    let hash = fingerprint::of_game(Game::new(replay.seed), |game| replay.advance(game).unwrap());
    assert_eq!(hash.to_string(), STATES.trim());
}

#[test]
fn the_first_save_format_carries_on_into_the_golden_game() {
    let (mut game, replay) = (save::read(SAVE).unwrap(), golden());
    assert_eq!(game.drops().len(), 300);
    while replay.advance(&mut game).unwrap() {}
    assert_eq!(outcome(&game), OUTCOME.trim());
}

#[test]
fn the_first_preferences_format_opens() {
    let expected = Preferences { muted: true, volume: 35, labels: true };
    assert_eq!(Preferences::read(PREFERENCES), Ok(expected));
}

#[test]
fn a_game_saved_and_loaded_at_every_step_comes_out_the_same() {
    for seed in 0..3 {
        let original = random_game(seed, Settings::GAME, 45);
        let (replay, mut game) = (Replay::of(&original), Game::new(seed));
        while replay.advance(&mut game).unwrap() {
            game = save::read(&save::write(&game)).unwrap();
        }
        assert_eq!(save::write(&game), save::write(&replay.play().unwrap()));
    }
}

#[test]
fn a_replay_works_out_the_game_it_was_made_from() {
    for seed in 0..10 {
        let game = random_game(seed, Settings::GAME, usize::MAX);
        let replayed = Replay::from_code(&Replay::of(&game).code()).unwrap().play().unwrap();
        assert_eq!(save::write(&replayed), save::write(&game));
    }
}

pub fn replay_of(seed: u64, waits_and_places: impl IntoIterator<Item = (u32, u32)>) -> Replay {
    let mut earliest = 0;
    let drops = waits_and_places.into_iter().map(|(wait, x)| {
        let step = earliest + wait;
        earliest = step + RELOAD_STEPS;
        Drop { step, x }
    });
    Replay { seed, drops: drops.collect() }
}

#[test]
fn three_hundred_unhurried_drops_fit_in_1300_characters() {
    assert!(replay_of(u64::MAX, [(14 * SECOND, 1170); 300]).code().len() < 1300);
}

#[test]
fn a_link_past_a_limit_is_refused_and_one_at_the_limit_is_not() {
    let read = |replay: Replay| Replay::from_code(&replay.code()).map(|_| ());
    assert_eq!(read(replay_of(1, [(MOST_STEPS, 600)])), Ok(()));
    assert_eq!(read(replay_of(1, [(MOST_STEPS + 1, 600)])), Err(Unreadable::TooLong));
    let most_drops = (MOST_STEPS / RELOAD_STEPS) as usize;
    assert_eq!(read(replay_of(1, vec![(0, 1170); most_drops])), Ok(()));
    assert_eq!(Replay::from_code(&"1".repeat(MOST_CHARACTERS + 1)), Err(Unreadable::TooLong));
}

#[test]
fn drops_that_nobody_could_have_made_are_refused() {
    let inside_a_wall = replay_of(1, [(0, 3)]);
    let after_the_clock_stopped = replay_of(1, [(0, 600), (5000, 600)]);
    let mut after_the_end = golden();
    after_the_end.drops.push(Drop { step: MOST_STEPS, x: 600 });
    for replay in [inside_a_wall, after_the_clock_stopped, after_the_end] {
        assert_eq!(replay.play().err(), Some(Unreadable::Damaged));
    }
}

/// Whether each of the four readers takes `text`, in the order of [`texts`].
fn read_all(text: &str) -> [Result<(), Unreadable>; 4] {
    [
        Replay::from_code(text).map(drop),
        save::read(text).map(drop),
        Records::read(text).map(drop),
        Preferences::read(text).map(drop),
    ]
}

fn texts() -> [String; 4] {
    [golden().code(), SAVE.into(), RECORDS.into(), PREFERENCES.into()]
}

#[test]
fn a_later_version_is_told_apart_from_damage() {
    assert_eq!(read_all("2.whatever comes next"), [Err(Unreadable::Newer); 4]);
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn numbers_and_text_come_back_as_they_were_written(numbers: Vec<u64>, words: String) {
        let mut writer = Writer::new(1);
        numbers.iter().for_each(|&number| writer.wide(number));
        writer.text(&words);
        let text = writer.finish();
        prop_assert!(text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte)));
        let mut reader = Reader::open(&text, 1).unwrap();
        for number in numbers {
            prop_assert_eq!(reader.wide(), Ok(number));
        }
        prop_assert_eq!(reader.text(), Ok(words));
    }

    #[test]
    fn any_replay_survives_its_link(
        seed: u64,
        drops in prop::collection::vec((0..900u32, 0..=1200u32), 0..400),
    ) {
        let replay = replay_of(seed, drops);
        let link = format!(" https://example.org/a/?b=c#replay={}\r\n", replay.code());
        prop_assert_eq!(Replay::from_link(&link), Ok(replay));
    }

    #[test]
    fn a_text_cut_short_or_altered_is_refused(
        format in 0..4usize,
        place: prop::sample::Index,
        intruder: char,
    ) {
        let text = &texts()[format];
        prop_assert_eq!(read_all(text)[format], Ok(()));
        let (start, rest) = text.split_at(place.index(text.len()));
        prop_assert_eq!(read_all(start)[format], Err(Unreadable::Damaged));
        let altered = format!("{start}{intruder}{}", &rest[1..]);
        prop_assert!(altered == *text || read_all(&altered)[format].is_err());
    }

    /// Past the checksum, as a text made on purpose would be.
    #[test]
    fn a_save_with_one_wrong_number_is_refused_or_plays(seed: u64) {
        let mut random = Random::new(seed);
        let mut reader = Reader::open(SAVE, 1).unwrap();
        let mut numbers: Vec<u64> = std::iter::from_fn(|| reader.wide().ok()).collect();
        let place = random.below(numbers.len() as u32) as usize;
        numbers[place] = random.bits() >> (32 + random.below(32));
        let mut writer = Writer::new(1);
        numbers.iter().for_each(|&number| writer.wide(number));
        if let Ok(mut game) = save::read(&writer.finish()) {
            wait(&mut game, 3);
            prop_assert!(save::read(&save::write(&game)).is_ok(), "it can be saved again");
        }
    }
}
