//! Links and saves that say which rules they were played under.

use accretion_game::accretion::replay::{MOST_CHARACTERS, MOST_STEPS, Replay};
use accretion_game::accretion::{Drop, Game, RELOAD_STEPS, Recording, Rules, RulesId, save};
use accretion_game::codec::{Reader, Unreadable, Writer};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fingerprint;
use crate::formats::{outcome, replay_of};
use crate::scenes::*;

const LINK: &str = include_str!("../../../tests/fixtures/accretion/link-101.txt");
const OUTCOME: &str = include_str!("../../../tests/fixtures/accretion/link-101.json");
const STATES: &str = include_str!("../../../tests/fixtures/accretion/link-101.states.txt");
const SAVE: &str = include_str!("../../../tests/fixtures/accretion/save-1-rules-101.txt");

fn orbit(seed: u64, waits_and_aims: impl IntoIterator<Item = (u32, u32)>) -> Recording {
    Recording::new(Rules::ORBIT, replay_of(seed, waits_and_aims))
}

#[test]
fn the_golden_orbit_plays_through_its_pinned_states_to_its_pinned_end() {
    let golden = Recording::from_link(LINK).unwrap();
    assert_eq!(golden.rules(), Rules::ORBIT);
    assert_eq!(outcome(&golden.play().unwrap()), OUTCOME.trim());
    let hash = fingerprint::of_game(golden.new_game(), |game| golden.advance(game).unwrap());
    assert_eq!(hash.to_string(), STATES.trim());
}

#[test]
fn the_first_orbit_save_carries_on_into_the_golden_orbit() {
    let (mut game, golden) =
        (save::read(SAVE.trim()).unwrap(), Recording::from_link(LINK).unwrap());
    assert_eq!(game.drops().len(), 120);
    while golden.advance(&mut game).unwrap() {}
    assert_eq!(outcome(&game), OUTCOME.trim());
}

#[test]
fn all_rules_are_found_by_name_and_by_number() {
    let names: Vec<_> = Rules::ALL.iter().map(|rules| (rules.name(), rules.version())).collect();
    assert_eq!(names, [("classic", 1), ("orbit", 1)]);
    for &rules in Rules::ALL {
        assert_eq!(Rules::find(rules.name(), rules.version()), Some(rules));
        assert_eq!(RulesId::from_number(rules.id().number()).map(RulesId::rules), Ok(rules));
    }
    assert_eq!(Rules::find("orbit", 2), None);
    assert_eq!(Game::new(1).rules(), Rules::CLASSIC);
}

#[test]
fn a_recording_works_out_the_game_it_was_made_from() {
    for &rules in Rules::ALL {
        for seed in 0..4 {
            let game = random_game_under(rules, seed, usize::MAX);
            let code = Recording::of(&game).code();
            assert_eq!(Recording::peek(&code), Ok((rules.id(), seed)));
            let replayed = Recording::from_code(&code).unwrap().play().unwrap();
            assert_eq!(save::write(&replayed), save::write(&game));
        }
    }
}

#[test]
fn a_recording_of_classic_is_a_replay() {
    let game = random_game_under(Rules::CLASSIC, 1, 20);
    assert_eq!(Recording::of(&game).code(), Replay::of(&game).code());
}

#[test]
fn an_orbit_saved_and_loaded_at_every_step_comes_out_the_same() {
    let recording = Recording::of(&random_game_under(Rules::ORBIT, 1, 45));
    let mut game = recording.new_game();
    while recording.advance(&mut game).unwrap() {
        game = save::read(&save::write(&game)).unwrap();
    }
    assert_eq!(save::write(&game), save::write(&recording.play().unwrap()));
}

#[test]
fn a_reader_of_one_rules_refuses_the_other_and_classics_takes_orbit_for_newer() {
    let [classic, orbit] =
        [Rules::CLASSIC, Rules::ORBIT].map(|rules| random_game_under(rules, 1, 5));
    let code = |game| Recording::of(game).code();
    assert_eq!(Replay::from_code(&code(&orbit)), Err(Unreadable::Newer));
    assert_eq!(Recording::from_code_under(Rules::ORBIT, &code(&classic)), Err(Unreadable::Damaged));
    let refusal = |rules, game| save::read_under(rules, &save::write(game)).err();
    assert_eq!(refusal(Rules::CLASSIC, &orbit), Some(Unreadable::Newer));
    assert_eq!(refusal(Rules::ORBIT, &classic), Some(Unreadable::Damaged));
    assert_eq!(refusal(Rules::ORBIT, &orbit), None);

    // What the first release looks at before it reads on.
    assert_eq!(Reader::open(&code(&orbit), 1).err(), Some(Unreadable::Newer));
    assert!(Reader::open(&save::write(&orbit), 1).unwrap().number().unwrap() > 1);
}

#[test]
fn unknown_rules_are_newer_whatever_follows() {
    for number in [2, 99, 100, 102, 201] {
        assert_eq!(Recording::from_code(&format!("{number}.what next")), Err(Unreadable::Newer));
        let mut writer = Writer::new(save::VERSION);
        writer.number(number);
        assert_eq!(save::read(&writer.finish()).err(), Some(Unreadable::Newer));
    }
}

#[test]
fn the_longest_orbit_fits_in_a_link_and_a_longer_is_refused() {
    let most_drops = (MOST_STEPS / RELOAD_STEPS) as usize;
    assert!(orbit(u64::MAX, vec![(0, 3599); most_drops]).code().len() <= MOST_CHARACTERS);
    let too_long = orbit(1, [(MOST_STEPS + 1, 0)]).code();
    assert_eq!(Recording::from_code(&too_long), Err(Unreadable::TooLong));
}

#[test]
fn an_aim_past_a_whole_turn_is_refused() {
    let play = |x| {
        let drops = vec![Drop { step: 0, x }];
        Recording::new(Rules::ORBIT, Replay { seed: 1, drops }).play().err()
    };
    assert_eq!((play(3599), play(3600)), (None, Some(Unreadable::Damaged)));
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_orbit_survives_its_link_and_no_damage_to_it_passes(
        seed: u64,
        drops in prop::collection::vec((0..900u32, 0..3600u32), 0..400),
        place: prop::sample::Index,
        intruder: char,
    ) {
        let recording = orbit(seed, drops);
        let code = recording.code();
        let link = format!(" https://example.org/a/?mode=orbit#replay={code}\r\n");
        prop_assert_eq!(Recording::from_link(&link), Ok(recording));
        let (start, rest) = code.split_at(place.index(code.len()));
        prop_assert_eq!(Recording::from_code(start), Err(Unreadable::Damaged));
        let altered = format!("{start}{intruder}{}", &rest[1..]);
        prop_assert!(altered == code || Recording::peek(&altered).is_err());
    }
}
