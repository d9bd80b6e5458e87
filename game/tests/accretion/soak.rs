//! Whole games, watched at every step. `make soak` runs the long versions and prints their figures.

use accretion_game::accretion::bodies::{LADDER, SUN};
use accretion_game::accretion::bot::{RandomPlayer, take_turn};
use accretion_game::accretion::{FIELD, Game};

/// Plays at random to the end.
fn play_watched(seed: u64) -> Game {
    let (mut game, mut player) = (Game::new(seed), RandomPlayer::new(seed));
    while !game.is_over() {
        assert!(game.drops().len() < 2000, "seed {seed} does not end");
        player.advance(&mut game);
        for (_, body) in game.pieces() {
            let at = body.position;
            assert!(body.speed().is_finite() && body.angle.is_finite(), "seed {seed}: {body:?}");
            assert!(at.x > 0.0 && at.x < FIELD.x && at.y < FIELD.y, "seed {seed}: {body:?}");
            assert!(at.y > 0.0, "seed {seed} threw a body out of the well: {body:?}");
        }
    }
    game
}

fn report(games: &[Game]) {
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

fn soak(games: u64) {
    report(&(0..games).map(play_watched).collect::<Vec<_>>());
}

fn bot_game(seed: u64, enough: impl Fn(&Game) -> bool) -> Game {
    let mut game = Game::new(seed);
    while !game.is_over() && !enough(&game) {
        take_turn(&mut game);
    }
    game
}

#[test]
fn random_games_stay_in_the_well_and_end() {
    soak(60);
}

#[test]
fn the_bot_can_make_a_sun() {
    assert!((1..=3).any(|seed| bot_game(seed, |game| game.largest() == SUN).largest() == SUN));
}

#[test]
#[ignore = "takes minutes"]
fn two_thousand_random_games() {
    soak(2000);
}

#[test]
#[ignore = "takes minutes"]
fn twenty_games_by_the_bot() {
    let games: Vec<Game> =
        (1..=20).map(|seed| bot_game(seed, |game| game.drops().len() >= 1000)).collect();
    report(&games);
    assert!(games.iter().any(|game| game.largest() == SUN));
}
