//! What the tests set up.

use accretion_game::accretion::bodies::{Tier, radius};
use accretion_game::accretion::bot::RandomPlayer;
use accretion_game::accretion::{Event, FIELD, Game, HANG_Y, Merge, Rules};
use accretion_game::math::{Vec2, vec2};
use accretion_game::physics::{Body, Settings, World};
use accretion_game::random::Random;

pub const MOON: Tier = 0;
pub const MERCURY: Tier = 1;
pub const MARS: Tier = 2;
pub const VENUS: Tier = 3;
pub const EARTH: Tier = 4;
pub const JUPITER: Tier = 8;
pub const MIDDLE: f32 = FIELD.x / 2.0;
pub const SECOND: u32 = 60;

pub fn on_floor(tier: Tier, x: f32) -> Body {
    Body::new(vec2(x, FIELD.y - radius(tier)), radius(tier))
}

pub fn dropped(tier: Tier, x: f32) -> Body {
    Body::new(vec2(x, HANG_Y), radius(tier))
}

pub fn world_of(settings: Settings, bodies: &[Body]) -> World {
    let mut world = World::new(FIELD, settings);
    bodies.iter().for_each(|&body| world.add(body));
    world
}

pub fn run(world: &mut World, steps: u32) {
    (0..steps).for_each(|_| world.step());
}

/// Gives up after ten.
pub fn seconds_until(world: &mut World, done: impl Fn(&World) -> bool) -> f32 {
    let mut steps = 0;
    while steps < 10 * SECOND && !done(world) {
        world.step();
        steps += 1;
    }
    steps as f32 / SECOND as f32
}

pub fn wait(game: &mut Game, steps: u32) {
    (0..steps).for_each(|_| game.step());
}

pub fn tiers(game: &Game) -> Vec<Tier> {
    game.pieces().map(|(piece, _)| piece.tier).collect()
}

/// A game just after its random player has made `drops` drops, or lost.
pub fn random_game(seed: u64, settings: Settings, drops: usize) -> Game {
    played_at_random(Game::with_settings(seed, settings), drops)
}

pub fn random_game_under(rules: Rules, seed: u64, drops: usize) -> Game {
    played_at_random(Game::with_rules(seed, rules), drops)
}

pub fn played_at_random(mut game: Game, drops: usize) -> Game {
    let mut player = RandomPlayer::new(game.seed());
    while game.drops().len() < drops && !game.is_over() {
        player.advance(&mut game);
    }
    game
}

/// Steps until nothing more will happen, and returns the merges on the way.
pub fn settle(game: &mut Game) -> Vec<Merge> {
    let mut merges = Vec::new();
    for _ in 0..30 * SECOND {
        game.step();
        merges.extend(game.events().iter().filter_map(|event| match event {
            Event::Merged(merge) => Some(*merge),
            _ => None,
        }));
        if game.is_idle() {
            return merges;
        }
    }
    panic!("the game of seed {} is still moving after half a minute", game.seed());
}

/// Whether it is exactly still three seconds after its last merge.
pub fn stops_within_three_seconds(mut game: Game) -> bool {
    let mut quiet_steps = 0;
    while quiet_steps < 3 * SECOND {
        game.step();
        let merged = game.events().iter().any(|event| matches!(event, Event::Merged(_)));
        quiet_steps = if merged { 0 } else { quiet_steps + 1 };
    }
    let before = game.world().bodies().to_vec();
    wait(&mut game, SECOND);
    game.world().bodies() == before
}

/// The furthest that a body would go in a second, were the pile not let sleep.
pub fn drift_if_woken(game: &Game) -> f32 {
    let mut world = game.world().clone();
    world.settings.sleeping = false;
    run(&mut world, SECOND);
    let moves = world.bodies().iter().zip(game.world().bodies());
    moves.map(|(now, then)| (now.position - then.position).length()).fold(0.0, f32::max)
}

pub fn deepest_overlap_until_idle(game: &mut Game) -> f32 {
    let mut deepest = 0.0f32;
    while !game.is_idle() {
        game.step();
        deepest = deepest.max(game.world().deepest_overlap());
    }
    deepest
}

pub fn median(values: impl Iterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.collect();
    values.sort_by(f32::total_cmp);
    values[values.len() / 2]
}

pub fn set_on_floor(game: &mut Game, tier: Tier, x: f32) {
    game.place(tier, on_floor(tier, x).position, Vec2::ZERO).landed = true;
}

/// The largest that `measure` comes out over a number of seeded cases.
pub fn worst(cases: u64, measure: impl Fn(&mut Random) -> f32) -> f32 {
    let results: Vec<f32> = (0..cases).map(|seed| measure(&mut Random::new(seed))).collect();
    assert!(results.iter().all(|result| !result.is_nan()));
    results.into_iter().fold(f32::MIN, f32::max)
}

/// Asserts that `measure` stays under `limit` with the game's settings, and does not with `without`.
#[track_caller]
pub fn owed_to(
    without: Settings,
    limit: f32,
    cases: u64,
    measure: impl Fn(Settings, &mut Random) -> f32,
) {
    let with = worst(cases, |random| measure(Settings::GAME, random));
    let without = worst(cases, |random| measure(without, random));
    println!("worst of {cases}: {with} with the mechanism, {without} without; limit {limit}");
    assert!(with < limit, "{with} is not under {limit}");
    assert!(without >= limit, "{without} is under {limit} even with the mechanism off");
}
