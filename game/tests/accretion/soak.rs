//! Whole games, watched at every step. `make soak` runs the long versions and prints their figures.

use accretion_game::accretion::bodies::{LADDER, SUN};
use accretion_game::accretion::bot::{RandomPlayer, take_turn};
use accretion_game::accretion::{FIELD, Game, Rules};

/// A player that has not lost by now is stopped.
pub const MOST_DROPS: usize = 1000;

/// Plays at random to the end.
fn play_watched(rules: Rules, seed: u64) -> Game {
    let (mut game, mut player) = (Game::with_rules(seed, rules), RandomPlayer::new(seed));
    while !game.is_over() {
        assert!(game.drops().len() < 2000, "seed {seed} does not end");
        player.advance(&mut game);
        for (_, body) in game.pieces() {
            let at = body.position;
            assert!(body.speed().is_finite() && body.angle.is_finite(), "seed {seed}: {body:?}");
            if let Some(rings) = rules.rings() {
                let distance = (at - rules.field() * 0.5).length();
                assert!(distance > rings.core, "seed {seed}: {body:?}");
                assert!(distance < rules.field().x / 2.0, "seed {seed} threw a body out: {body:?}");
            } else {
                assert!(at.x > 0.0 && at.x < FIELD.x && at.y < FIELD.y, "seed {seed}: {body:?}");
                assert!(at.y > 0.0, "seed {seed} threw a body out of the well: {body:?}");
            }
        }
    }
    game
}

pub fn report(games: &[Game]) {
    for (name, measure) in
        [("score", Game::score as fn(&Game) -> u32), ("drops", |game| game.drops().len() as u32)]
    {
        let mut values: Vec<u32> = games.iter().map(measure).collect();
        values.sort_unstable();
        let [least, median, most] =
            [0, values.len() / 2, values.len() - 1].map(|rank| values[rank]);
        println!("{name}: least {least}, median {median}, most {most}");
    }
    for (tier, kind) in LADDER.iter().enumerate() {
        let count = games.iter().filter(|game| usize::from(game.largest()) == tier).count();
        if count > 0 {
            println!("largest body {}: {count} of {}", kind.name, games.len());
        }
    }
}

fn soak(rules: Rules, games: u64) {
    report(&(0..games).map(|seed| play_watched(rules, seed)).collect::<Vec<_>>());
}

pub fn bot_game(rules: Rules, seed: u64, enough: impl Fn(&Game) -> bool) -> Game {
    let mut game = Game::with_rules(seed, rules);
    while !game.is_over() && !enough(&game) && game.drops().len() < MOST_DROPS {
        take_turn(&mut game);
    }
    game
}

#[test]
fn random_games_stay_in_the_well_and_end() {
    soak(Rules::CLASSIC, 60);
}

#[test]
fn random_orbits_stay_in_the_field_and_end() {
    soak(Rules::ORBIT, 30);
}

#[test]
fn the_bot_can_make_a_sun() {
    for &rules in Rules::ALL {
        let has_sun = |game: &Game| game.largest() == SUN;
        assert!((1..=3).any(|seed| has_sun(&bot_game(rules, seed, has_sun))), "{rules:?}");
    }
}

#[test]
#[ignore = "takes minutes"]
fn two_thousand_random_games() {
    soak(Rules::CLASSIC, 2000);
}

#[test]
#[ignore = "takes minutes"]
fn two_thousand_random_orbits() {
    soak(Rules::ORBIT, 2000);
}

#[test]
#[ignore = "takes minutes"]
fn twenty_games_by_the_bot() {
    let games: Vec<Game> = (1..=20).map(|seed| bot_game(Rules::CLASSIC, seed, |_| false)).collect();
    report(&games);
    assert!(games.iter().any(|game| game.largest() == SUN));
}
