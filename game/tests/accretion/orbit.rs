//! Orbit's piles, held to the limits that the well's are, and what only Orbit does.

use accretion_game::accretion::bodies::{ARRIVING_TIERS, SUN, Tier, radius};
use accretion_game::accretion::{Danger, Event, Game, Piece, Rings, Rules};
use accretion_game::math::{Vec2, vec2};
use accretion_game::physics::{Body, Other, Settings, World};
use accretion_game::random::Random;

use crate::scenes::*;

const GAME: Settings = Settings::GAME;

fn rings() -> Rings {
    Rules::ORBIT.rings().unwrap()
}

fn middle() -> Vec2 {
    Rules::ORBIT.field() * 0.5
}

fn distance(body: &Body) -> f32 {
    (body.position - middle()).length()
}

fn is_beyond_the_limit(body: &Body) -> bool {
    distance(body) + body.full_radius > rings().limit
}

fn any_direction(random: &mut Random) -> Vec2 {
    let (sin, cos) = random.between(0.0, std::f32::consts::TAU).sin_cos();
    vec2(sin, -cos)
}

/// Clockwise about the middle.
fn degrees_between(from: Vec2, to: Vec2) -> f32 {
    let (from, to) = (from - middle(), to - middle());
    (from.x * to.y - from.y * to.x).atan2(from.dot(to)).to_degrees()
}

/// With Orbit's own gravity, and the rest of `settings`.
fn orbit(seed: u64, settings: Settings) -> Game {
    let gravity = Rules::ORBIT.settings().gravity;
    Game::with_rules(seed, Rules::ORBIT).tuned(Settings { gravity, ..settings })
}

fn settled(seed: u64, settings: Settings, drops: usize) -> Game {
    let mut game = played_at_random(orbit(seed, settings), drops);
    settle(&mut game);
    game
}

#[test]
fn orbit_differs_from_the_well_in_no_mechanism() {
    assert_eq!(orbit(1, GAME).world().settings, Rules::ORBIT.settings());
}

#[test]
fn every_first_body_lands_on_the_core_within_seven_tenths_of_a_second_and_stays_on_it() {
    for tier in 0..ARRIVING_TIERS {
        let mut game =
            (0..).map(|seed| orbit(seed, GAME)).find(|game| game.held() == tier).unwrap();
        let bend = degrees_between(game.hanging(0), game.flight(0).end);
        assert!((15.0..35.0).contains(&bend), "{bend}");
        game.drop_at(0);
        wait(&mut game, 42);
        while !game.is_idle() {
            let height = distance(&game.world().bodies()[0]) - rings().core - radius(tier);
            assert!(height.abs() < 1.0 && game.clock() < 3 * SECOND, "tier {tier}: {height}");
            game.step();
        }
    }
}

#[test]
fn a_pile_turns_clockwise_when_it_is_struck_and_further_for_a_larger_body() {
    for (drops, tier, expected) in [
        (10, MARS, 15.0..35.0),
        (50, MOON, 1.0..4.0),
        (50, MARS, 8.0..16.0),
        (50, EARTH, 25.0..45.0),
    ] {
        let turns = (0..15).map(|seed| {
            let mut game = settled(seed, GAME, drops);
            let before = game.clone();
            game.place(tier, game.hanging(0), Vec2::ZERO);
            settle(&mut game);
            median(game.pieces().filter_map(|(piece, now)| {
                let (_, then) = before.pieces().find(|(old, _)| old.id == piece.id)?;
                Some(degrees_between(then.position, now.position))
            }))
        });
        let turn = median(turns);
        assert!(expected.contains(&turn), "{turn} degrees for tier {tier} after {drops} drops");
    }
}

#[test]
fn nineteen_piles_in_twenty_are_exactly_still_within_three_seconds() {
    let piles = (0..60).map(|seed| random_game_under(Rules::ORBIT, seed, 5 + seed as usize));
    assert!(piles.map(stops_within_three_seconds).filter(|&stopped| stopped).count() >= 57);
}

#[test]
fn a_pile_that_sleeps_would_have_stayed_where_it_is() {
    let drift = worst(40, |random| drift_if_woken(&settled(random.bits(), GAME, 40)));
    assert!(drift < 10.0, "{drift}");
}

/// How many bodies touch neither the core nor two others.
fn perched(world: &World) -> usize {
    let mut holds = vec![0; world.bodies().len()];
    for contact in world.contacts().iter().filter(|contact| contact.gap < 0.5) {
        match contact.other {
            Other::Body(other) => [contact.body, other].iter().for_each(|&end| holds[end] += 1),
            Other::Wall(_) => holds[contact.body] += 2,
        }
    }
    holds.iter().filter(|&&holds| holds < 2).count()
}

#[test]
fn no_body_comes_to_rest_on_top_of_another() {
    for seed in 0..60 {
        let game = settled(seed, GAME, 2 + seed as usize / 2);
        assert_eq!(perched(game.world()), 0, "seed {seed}");
    }
}

#[test]
fn a_tower_on_any_side_of_the_core_falls_within_two_seconds() {
    owed_to(Settings { tipping: false, ..GAME }, 2.0, 200, |settings, random| {
        let [below, above] = [7, 5].map(|tiers| radius(random.below(tiers) as Tier));
        let up = any_direction(random);
        let mut world = orbit(1, settings).world().clone();
        world.add(Body::new(middle() + up * (rings().core + below), below));
        world.add(Body::new(middle() + up * (rings().core + 2.0 * below + above), above));
        seconds_until(&mut world, |world| distance(&world.bodies()[1]) < rings().core + above + 1.0)
    });
}

#[test]
fn a_body_stops_at_the_surface_it_lands_on() {
    owed_to(Settings { speculative: false, ..GAME }, 0.5, 200, |settings, random| {
        let mut game = orbit(random.bits(), settings);
        let below = 5 + random.below(3) as Tier;
        let at = middle() + any_direction(random) * (rings().core + radius(below));
        game.place(below, at, Vec2::ZERO).landed = true;
        game.drop_at(0);
        deepest_overlap_until_idle(&mut game)
    });
}

/// The innermost body of a settled pile is given a twin, so that the two merge with no room at all.
fn merge_inside_a_pile(settings: Settings, random: &mut Random) -> Game {
    let mut game = settled(random.bits(), settings, 35);
    let innermost = game.pieces().min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
    let (tier, at) = innermost.map(|(piece, body)| (piece.tier, body.position)).unwrap();
    game.place(tier, at + vec2(1.0, -1.0), Vec2::ZERO).landed = true;
    game
}

#[test]
fn a_crowded_merge_never_buries_one_body_in_another() {
    owed_to(Settings { grow_into_room: false, ..GAME }, 15.0, 40, |settings, random| {
        let mut game = merge_inside_a_pile(settings, random);
        let deepest = deepest_overlap_until_idle(&mut game);
        assert!(settings != GAME || game.world().deepest_overlap() < 1.0);
        deepest
    });
}

#[test]
fn a_crowded_merge_shoves_its_neighbours_and_launches_none() {
    let summit = |game: &Game| {
        game.pieces().map(|(_, body)| distance(body) + body.radius).fold(0.0, f32::max)
    };
    let thrown = worst(40, |random| {
        let mut game = merge_inside_a_pile(GAME, random);
        let (start, mut highest) = (summit(&game), 0.0f32);
        while !game.is_idle() {
            game.step();
            highest = highest.max(summit(&game));
        }
        highest - start.max(summit(&game))
    });
    assert!(thrown < 100.0, "{thrown}");
}

#[test]
fn every_body_grows_to_its_full_size_and_none_overlaps_at_rest() {
    for seed in 100..140 {
        let game = settled(seed, GAME, 60);
        let grown = game.pieces().all(|(_, body)| body.radius == body.full_radius);
        assert!(game.is_over() || grown && game.world().deepest_overlap() < 1.0, "seed {seed}");
    }
}

#[test]
fn a_sun_fits_and_two_seconds_beyond_the_limit_ends_the_game() {
    let on_the_core = |tier| middle() + vec2(rings().core + radius(tier), 0.0);
    let mut game = orbit(1, GAME);
    game.place(SUN, on_the_core(SUN), Vec2::ZERO).landed = true;
    settle(&mut game);
    assert_eq!((game.danger(), game.is_over()), (Danger::Near, false));

    // Going round fast is not passing by.
    let mut game = orbit(1, GAME).tuned(Settings { gravity: 0.0, sleeping: false, ..GAME });
    game.place(MARS, middle() + vec2(rings().limit, 0.0), vec2(0.0, 900.0)).landed = true;
    wait(&mut game, 2 * SECOND - 1);
    assert_eq!((game.danger(), game.is_over()), (Danger::Counting, false));
    game.step();
    assert_eq!(game.events(), [Event::Ended]);
}

#[test]
fn nine_games_in_ten_are_lost_to_a_pile_that_would_have_stayed_beyond_the_limit() {
    let fairly_lost = (0..30).filter(|&seed| {
        let mut world = random_game_under(Rules::ORBIT, seed, usize::MAX).world().clone();
        run(&mut world, 4 * SECOND);
        world.bodies().iter().any(is_beyond_the_limit)
    });
    assert!(fairly_lost.count() >= 27);
}

#[test]
fn dropping_as_fast_as_can_be_does_not_keep_a_lost_game_alive() {
    let jams = |(piece, body): (&Piece, &Body)| piece.landed && is_beyond_the_limit(body);
    for seed in 0..30 {
        let (mut game, mut random) = (orbit(seed, GAME), Random::new(seed));
        let mut steps_jammed = 0;
        while !game.is_over() {
            game.drop_at(random.below(3600));
            game.step();
            steps_jammed = if game.pieces().any(jams) { steps_jammed + 1 } else { 0 };
            // As long past the countdown as the well is allowed.
            assert!(steps_jammed < 2 * SECOND + 9 * SECOND / 2, "seed {seed}");
        }
    }
}
