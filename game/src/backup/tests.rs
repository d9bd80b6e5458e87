use std::collections::BTreeMap;

use proptest::prelude::*;

use super::*;
use crate::accretion::Game;
use crate::accretion::puzzles::progress::Progress;
use crate::accretion::records::{Mode, Records};
use crate::accretion::save_list::SaveList;
use crate::devastation::scoreboard::{Outcome, Scoreboard};
use crate::properties::seeded;

type Device = BTreeMap<String, String>;

macro_rules! fixture {
    ($path:literal) => {
        include_str!(concat!("../../../tests/fixtures/", $path)).trim()
    };
}

fn backup(entries: &[(&str, &str)]) -> Backup {
    Backup(entries.iter().map(|&(name, text)| (name.into(), text.into())).collect())
}

fn import(here: &[(&str, &str)], file: &[(&str, &str)]) -> Result<Device, Unreadable> {
    let mut device: Device = backup(here).0.into_iter().collect();
    let merge = |device: &Device| {
        backup(file).merged_with(&|name| device.get(name).cloned().unwrap_or_default())
    };
    device.extend(merge(&device)?);
    assert_eq!(merge(&device), Ok(vec![]), "a second import changes nothing");
    Ok(device)
}

fn merged(name: &str, ours: &str, theirs: &str) -> String {
    import(&[(name, ours)], &[(name, theirs)]).map(|it| it[name].clone()).unwrap_or_default()
}

#[test]
fn the_first_version_opens_and_fills_an_empty_device() {
    let entries = [
        ("game", fixture!("accretion/save-1.txt")),
        ("records", fixture!("accretion/records-1.txt")),
        ("preferences", fixture!("accretion/preferences-1.txt")),
        ("days", fixture!("accretion/days-1.txt")),
        ("atlas", fixture!("accretion/atlas-1.txt")),
        ("music", fixture!("accretion/music-1.txt")),
        ("devastation", fixture!("devastation/scoreboard-1.txt")),
        ("not known", "two\nlines ☄"),
    ];
    assert_eq!(Backup::read(fixture!("backup-1.txt")), Ok(backup(&entries)));
    assert_eq!(import(&[], &entries), Ok(backup(&entries).0.into_iter().collect()));
}

#[test]
fn a_file_that_will_not_do_is_refused_for_its_own_reason() {
    let whole = fixture!("backup-1.txt");
    for (file, why) in [
        ("", Refusal::Foreign),
        (fixture!("accretion/records-1.txt"), Refusal::Foreign),
        (HEADING, Unreadable::Damaged.into()),
        (&whole.replacen('Q', "R", 1), Unreadable::Damaged.into()),
        (&whole.replacen("1.", "2.", 1), Unreadable::Newer.into()),
        (&" ".repeat(MOST_BYTES + 1), Unreadable::TooLong.into()),
    ] {
        assert_eq!(Backup::read(file), Err(why));
    }
    assert_eq!(import(&[], &[("orbit.records", "2.of the future")]), Err(Unreadable::Newer));
}

#[test]
fn games_in_progress_and_settings_stand_and_what_is_damaged_is_set_aside() {
    let records = fixture!("accretion/records-1.txt");
    let here = [("game", "ours"), ("music", "ours"), ("records", "torn"), ("records.aside", "old")];
    let file =
        [("game", "x"), ("game.7", "x"), ("music", "x"), ("records", records), ("days", "x")];
    let gained = [
        ("game.7", "x"),
        ("records", records),
        ("records.aside.aside", "torn"),
        ("days.aside", "x"),
    ];
    let expected = backup(&here).0.into_iter().chain(backup(&gained).0).collect();
    assert_eq!(import(&here, &file), Ok(expected));
}

#[test]
fn a_game_is_paused_only_if_it_came_paused() {
    let file = [("game", "x"), ("game.paused", "1"), ("game.7", "x"), ("game.7.paused", "1")];
    let device = import(&[("game", "ours")], &file).unwrap();
    assert_eq!(Vec::from_iter(device.keys()), ["game", "game.7", "game.7.paused"]);
}

#[test]
fn each_puzzle_keeps_its_fewest_drops() {
    let progress = |marks: &[(u32, usize)]| {
        let mut progress = Progress::default();
        marks.iter().for_each(|&(number, drops)| progress.record(number, drops));
        progress.write()
    };
    let (ours, theirs) = (progress(&[(1, 1), (7, 4)]), progress(&[(7, 3), (9, 2)]));
    assert_eq!(merged("puzzles", &ours, &theirs), progress(&[(1, 1), (7, 3), (9, 2)]));
}

#[test]
fn a_list_of_saves_gains_the_others_after_its_own() {
    let list = |names: &[&str]| {
        let mut list = SaveList::default();
        list.note(names[0], &Vec::from_iter(names.iter().map(|&name| name.into())));
        list.write()
    };
    assert_eq!(merged("saves", &list(&["a"]), &list(&["b", "a"])), list(&["a", "b"]));
}

/// The records of one who finished these games, and played these daily skies.
fn records(games: &[u32], days: impl IntoIterator<Item = u32>) -> String {
    let mut records = Records::default();
    for &number in games {
        let mut game = Game::new(number.into());
        for _ in 0..2 {
            game.place((number % 9) as u8, crate::math::vec2(600.0, 1300.0), Default::default());
        }
        game.step();
        records.note_game(Mode::Open, &game, number);
    }
    days.into_iter().for_each(|day| records.note_score(Mode::Daily(day), day));
    records.write()
}

fn scoreboard(games: &[u32]) -> String {
    let mut board = Scoreboard::default();
    for &number in games {
        board.enter(Outcome { score: number % 9, seconds: 1, bosses: 0, ended: number.into() });
    }
    board.write()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_backup_comes_back_whole_however_it_was_saved_and_never_in_part(
        entries in prop::collection::vec(("(?s).{0,9}", "(?s).{0,90}"), 0..6),
        (before, line_end, after) in ("\u{feff}?\n?", "\r\n|\r|\n\n|[ \t\u{a0}]\n| |", "[\r\n ]{0,5}"),
        cut in any::<prop::sample::Index>(),
    ) {
        let file = Backup(entries.clone()).write();
        let saved = before + &file.replace('\n', &line_end) + &after;
        prop_assert_eq!(Backup::read(&saved), Ok(Backup(entries)));
        prop_assert!(Backup::read(&file[..cut.index(file.len() - 1)]).is_err());
    }

    #[test]
    fn two_devices_merge_to_what_one_would_have_had_from_all_their_games(
        ours in prop::collection::btree_set(0..30u32, 0..14),
        theirs in prop::collection::btree_set(0..30u32, 0..14),
        (a, b, c, d) in (100..106u32, 0..4u32, 100..106u32, 0..4u32),
    ) {
        let all = Vec::from_iter(ours.union(&theirs).copied());
        let (ours, theirs) = (Vec::from_iter(ours), Vec::from_iter(theirs));
        let days = (100..110).filter(|day| (a..a + b).contains(day) || (c..c + d).contains(day));
        let both = merged("records", &records(&ours, a..a + b), &records(&theirs, c..c + d));
        prop_assert_eq!(both, records(&all, days.clone()));
        let both = merged("devastation.daily", &records(&ours, a..a + b), &records(&theirs, c..c + d));
        prop_assert_eq!(both, records(&all, days));
        let both = merged("devastation", &scoreboard(&ours), &scoreboard(&theirs));
        prop_assert_eq!(both, scoreboard(&all));
    }
}
