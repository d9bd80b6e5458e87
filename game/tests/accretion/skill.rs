//! In Orbit, looking and thinking pay. `make soak` runs the long version and prints its figures.

use std::ops::Range;

use accretion_game::accretion::bodies::SUN;
use accretion_game::accretion::players::{Pattern, aim_as_newcomer, aim_by_looking, play};
use accretion_game::accretion::{Game, RELOAD_STEPS, Rules};
use accretion_game::random::Random;

use crate::scenes::{SECOND, median};
use crate::soak::{MOST_DROPS, bot_game, report};

/// The steps between the bot's drops.
const STEADY: u32 = 100;

/// The steps between a newcomer's drops.
const UNHURRIED: u32 = 2 * SECOND;

fn games(seeds: Range<u64>, pace: u32, mut aim: impl FnMut(&Game) -> u32) -> Vec<Game> {
    let mut games: Vec<Game> = seeds.map(|seed| Game::with_rules(seed, Rules::ORBIT)).collect();
    games.iter_mut().for_each(|game| play(game, pace, MOST_DROPS, &mut aim));
    games
}

fn blind_games(seeds: Range<u64>, (pattern, pace): (Pattern, u32)) -> Vec<Game> {
    games(seeds, pace, |game| pattern.aim(game))
}

fn median_score(games: &[Game]) -> f32 {
    median(games.iter().map(|game| game.score() as f32))
}

/// By tier, by turn and by both, in a hurry and not. The turns are thickest near the pile's own.
fn patterns() -> Vec<(Pattern, u32)> {
    let mut patterns = Vec::new();
    for by_tier in [0, 100, -100, 225, -225, 450, -450, 720, -720, 1440, 1800] {
        for by_turn in [-300, -100, 0, 30, 60, 100, 125, 150, 175, 200, 250, 400, 900, 1375, 1800] {
            let pattern = Pattern { first: 0, by_tier, by_turn };
            patterns.extend([(pattern, RELOAD_STEPS), (pattern, STEADY)]);
        }
    }
    patterns
}

/// Heats of five games each, and a final of fresh ones for the best twelve, so that luck in the
/// heats is not taken for merit.
fn best_blind_games() -> Vec<Game> {
    let heat = |pattern| (median_score(&blind_games(101..106, pattern)), pattern);
    let mut heats: Vec<_> = patterns().into_iter().map(heat).collect();
    heats.sort_by(|a, b| b.0.total_cmp(&a.0));
    let finals = heats[..12].iter().map(|&(_, pattern)| (blind_games(1..42, pattern), pattern));
    let (games, pattern) =
        finals.max_by(|a, b| median_score(&a.0).total_cmp(&median_score(&b.0))).unwrap();
    println!("of {} blind patterns and paces, the best is {pattern:?}", heats.len());
    games
}

#[test]
fn in_the_well_a_place_for_each_size_does_nearly_as_well_as_looking() {
    let score = |aim: &dyn Fn(&Game) -> u32| {
        let mut games: Vec<Game> = (1..6).map(Game::new).collect();
        games.iter_mut().for_each(|game| play(game, STEADY, MOST_DROPS, aim));
        median_score(&games)
    };
    let by_rote = Pattern { first: 1100, by_tier: -220, by_turn: 0 };
    let (blind, looking) = (score(&|game| by_rote.aim(game)), score(&aim_by_looking));
    assert!(blind > 0.75 * looking, "{blind} against {looking}");
}

#[test]
fn a_player_who_looks_beats_one_who_follows_the_pile_round_by_rote() {
    let by_rote = Pattern { first: 0, by_tier: 720, by_turn: 150 };
    let blind = median_score(&blind_games(1..8, (by_rote, STEADY)));
    let looking = median_score(&games(1..8, STEADY, aim_by_looking));
    assert!(looking >= 1.5 * blind, "{looking} against {blind}");
}

#[test]
fn a_newcomers_game_lasts_three_to_six_minutes() {
    assert!((3.0..6.0).contains(&minutes(&newcomers_games(1..12))));
}

fn newcomers_games(seeds: Range<u64>) -> Vec<Game> {
    let mut random = Random::new(0);
    games(seeds, UNHURRIED, |game| aim_as_newcomer(game, &mut random))
}

fn minutes(games: &[Game]) -> f32 {
    median(games.iter().map(|game| (game.drops().len() as u32 * UNHURRIED / SECOND) as f32 / 60.0))
}

#[test]
#[ignore = "takes minutes"]
fn skill_pays_in_orbit() {
    let blind = best_blind_games();
    let newcomer = newcomers_games(1..102);
    let looking = games(1..102, STEADY, aim_by_looking);
    let bot: Vec<Game> = (1..=21).map(|seed| bot_game(Rules::ORBIT, seed, |_| false)).collect();
    for (name, games) in
        [("best blind", &blind), ("newcomer", &newcomer), ("looking", &looking), ("bot", &bot)]
    {
        println!("{name}:");
        report(games);
    }
    println!("a newcomer's median game: {:.1} minutes", minutes(&newcomer));
    assert!(median_score(&blind) <= 0.55 * median_score(&bot));
    assert!(median_score(&looking) >= 1.5 * median_score(&blind));
    assert!((3.0..6.0).contains(&minutes(&newcomer)));
    assert!(3 * bot.iter().filter(|game| game.largest() == SUN).count() > bot.len());
}
