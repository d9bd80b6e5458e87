//! `verify LINK`.

use accretion_game::accretion::Game;
use accretion_game::accretion::replay::{FRAGMENT, Replay};

use crate::folder::{Folder, assert_has};

const CLASSIC: &str = include_str!("../../../tests/fixtures/accretion/link-1.txt");
const ORBIT: &str = include_str!("../../../tests/fixtures/accretion/link-101.txt");

/// A game of drops that sweep across the field, and its link.
fn finished_game() -> (Game, String) {
    let mut game = Game::new(5);
    while !game.is_over() {
        if game.can_drop() {
            game.drop_at(game.aim((game.drops().len() * 370 % 1200) as f32));
        }
        game.step();
    }
    let link = format!("https://example.org/{FRAGMENT}{}", Replay::of(&game).code());
    (game, link)
}

#[test]
fn it_prints_the_score_that_the_game_earned() {
    let (game, link) = finished_game();
    assert!(game.score() > 0);
    let fragment = link.split_once('#').unwrap().1;
    for pasted in [&link, fragment, &format!(" {link}\n"), &link.replace('=', "%3D")] {
        assert_has(&Folder::new().run(&["verify", pasted]), &format!("Score: {}\n", game.score()));
    }
}

#[test]
fn it_scores_a_game_under_its_own_rules_and_names_them() {
    assert_has(&Folder::new().run(&["verify", CLASSIC]), "Rules: classic 1\n");
    let outcome = include_str!("../../../tests/fixtures/accretion/link-101.json");
    let outcome: serde_json::Value = serde_json::from_str(outcome).unwrap();
    let report = Folder::new().run(&["verify", ORBIT]);
    assert_has(&report, &format!("Score: {}\nLargest body: Sun\n", outcome["score"]));
    assert_has(&report, "Rules: orbit 1\n");
}

#[test]
fn a_link_that_mail_or_chat_has_worn_earns_the_same() {
    for clean in [CLASSIC, ORBIT].map(str::trim) {
        let report = Folder::new().run(&["verify", clean]);
        let (start, rest) = clean.split_at(70);
        for worn in [
            format!("> {start}\r\n> {rest}"),
            format!("(<{clean}>)."),
            clean.replace('#', "%2523"),
            clean.replace("replay=", "challenge="),
            clean.split_once('=').unwrap().1.to_owned(),
        ] {
            assert_eq!(Folder::new().run(&["verify", &worn]), report, "{worn}");
        }
    }
}

#[test]
fn a_link_that_cannot_be_played_is_told_why() {
    let (_, link) = finished_game();
    let refusal = |link: &str| Folder::new().refuses(&["verify", link]);
    assert_has(&refusal(&link[..link.len() - 9]), "cut short");
    assert_has(&refusal("https://example.org/"), "not a replay");
    assert_has(&refusal("3.14"), "not a replay");
    assert_has(&refusal(&link.replace("=1", "=99")), "newer rules");
    assert_has(&refusal(&format!("{link}{}", "A".repeat(100_000))), "past the limit");
}
