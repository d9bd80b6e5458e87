//! How whole piles behave, in games played at random.

use accretion_game::accretion::bodies::radius;
use accretion_game::accretion::bot::RandomPlayer;
use accretion_game::accretion::{COUNTDOWN_STEPS, Game, LINE_Y, Piece};
use accretion_game::math::{Vec2, vec2};
use accretion_game::physics::{Body, Contact, Other, STEP, Settings};
use accretion_game::random::Random;

use crate::scenes::*;

const GAME: Settings = Settings::GAME;

fn bodies(game: &Game) -> Vec<Body> {
    game.world().bodies().to_vec()
}

fn is_over_the_line(body: &Body) -> bool {
    body.position.y - body.full_radius < LINE_Y
}

#[test]
fn nineteen_piles_in_twenty_are_exactly_still_within_three_seconds() {
    let still_piles = |settings| {
        let piles = (0..60).map(|seed| random_game(seed, settings, 10 + seed as usize));
        piles.map(stops_within_three_seconds).filter(|&stopped| stopped).count()
    };
    assert!(still_piles(GAME) >= 57);
    assert!(still_piles(Settings { sleeping: false, ..GAME }) < 30);
}

#[test]
fn a_pile_that_sleeps_would_have_stayed_where_it_is() {
    let drift = worst(40, |random| {
        let mut game = random_game(random.bits(), GAME, 50);
        settle(&mut game);
        drift_if_woken(&game)
    });
    assert!(drift < 10.0, "{drift}");
}

#[test]
fn nothing_hangs_in_the_air_when_its_support_goes() {
    for seed in 0..60 {
        let mut game = random_game(seed, GAME, 40);
        settle(&mut game);
        let mut world = game.world().clone();
        assert!(world.is_asleep());
        world.remove(Random::new(seed).below(world.bodies().len() as u32) as usize);
        seconds_until(&mut world, |world| world.is_asleep());
        let mut lifts = vec![0.0; world.bodies().len()];
        for &Contact { body, other, impulse, normal, .. } in world.contacts() {
            let lift = -impulse.push * normal.y - impulse.grip * normal.x;
            lifts[body] += lift;
            if let Other::Body(other) = other {
                lifts[other] -= lift;
            }
        }
        for (body, lift) in world.bodies().iter().zip(lifts) {
            let weight = body.mass() * GAME.gravity * STEP / GAME.substeps as f32;
            assert!((lift / weight - 1.0).abs() < 0.2, "seed {seed}: {lift} holds up {weight}");
        }
    }
}

/// A settled pile in which a buried body has just been given a twin, so that the two merge where
/// there is no room at all.
fn merge_under_a_pile(settings: Settings, random: &mut Random) -> Game {
    let mut game = random_game(random.bits(), settings, 45);
    settle(&mut game);
    let buried = game.pieces().filter(|(_, body)| body.position.y > 1350.0);
    let buried: Vec<_> = buried.map(|(piece, body)| (piece.tier, body.position)).collect();
    let (tier, at) = buried[random.below(buried.len() as u32) as usize];
    game.place(tier, at + vec2(1.0, -1.0), Vec2::ZERO);
    game
}

#[test]
fn a_crowded_merge_never_buries_one_body_in_another() {
    owed_to(Settings { grow_into_room: false, ..GAME }, 15.0, 60, |settings, random| {
        let mut game = merge_under_a_pile(settings, random);
        let deepest = deepest_overlap_until_idle(&mut game);
        assert!(settings != GAME || game.world().deepest_overlap() < 1.0);
        deepest
    });
}

#[test]
fn no_arch_keeps_a_body_from_growing_to_its_full_size() {
    for seed in 0..100 {
        let mut game = random_game(Random::new(seed + 100).bits(), GAME, 100);
        settle(&mut game);
        let grown = bodies(&game).iter().all(|body| body.radius == body.full_radius);
        assert!(game.is_over() || grown && game.world().deepest_overlap() < 1.0, "seed {seed}");
    }
}

#[test]
fn a_crowded_merge_shoves_its_neighbours_and_launches_none() {
    // How far any body flies above the top of the pile.
    owed_to(Settings { rigid_pass: false, ..GAME }, 100.0, 60, |settings, random| {
        let mut game = merge_under_a_pile(settings, random);
        let summit = |game: &Game| {
            game.pieces().map(|(_, body)| body.position.y - body.radius).fold(f32::MAX, f32::min)
        };
        let (start, before) = (summit(&game), bodies(&game));
        let mut highest = start;
        for _ in 0..4 * SECOND {
            game.step();
            highest = highest.min(summit(&game));
        }
        assert!(bodies(&game) != before);
        start.min(summit(&game)) - highest
    });
}

#[test]
fn a_body_born_beside_its_twin_merges_with_it_before_it_has_grown() {
    for seed in 0..100 {
        let mut random = Random::new(seed);
        let tier = random.below(6) as u8;
        let mut game = Game::new(seed);
        let (small, large) = (radius(tier), radius(tier + 1));
        let at = vec2(MIDDLE, 1100.0);
        // Clear of both parents, and inside the body that they will make.
        game.place(
            tier + 1,
            at + vec2(0.0, random.between(small + large, 2.0 * large)),
            Vec2::ZERO,
        );
        game.place(tier, at - vec2(small, 0.0), Vec2::ZERO);
        game.place(tier, at + vec2(small, 0.0), Vec2::ZERO);
        wait(&mut game, 2);
        assert_eq!(tiers(&game), [tier + 2], "seed {seed}");
    }
}

#[test]
fn a_pile_left_over_the_line_always_ends_the_game() {
    for seed in 0..40 {
        let (mut game, mut player) = (Game::new(seed), RandomPlayer::new(seed));
        while !game.is_over() {
            player.advance(&mut game);
            let lodged = |(piece, body): (&Piece, &Body)| piece.count > 0 && is_over_the_line(body);
            if game.pieces().any(lodged) {
                let mut left_alone = game.clone();
                settle(&mut left_alone);
                assert_eq!(left_alone.is_over(), bodies(&left_alone).iter().any(is_over_the_line));
                wait(&mut game, 10);
            }
        }
    }
}

#[test]
fn dropping_as_fast_as_can_be_does_not_keep_a_lost_game_alive() {
    for seed in 0..30 {
        let (mut game, mut random) = (Game::new(seed), Random::new(seed));
        let mut steps_jammed = 0;
        while !game.is_over() {
            game.drop_at(random.below(1200));
            game.step();
            let jammed = game.pieces().any(|(piece, body)| piece.landed && is_over_the_line(body));
            steps_jammed = if jammed { steps_jammed + 1 } else { 0 };
            assert!(steps_jammed < 5 * SECOND, "seed {seed}");
        }
    }
}

#[test]
fn a_splash_over_the_line_never_ends_the_game_however_long_it_flies() {
    for seed in 0..100 {
        let mut random = Random::new(seed);
        let mut game = Game::new(seed);
        let thrown = vec2(random.between(-500.0, 500.0), random.between(-3200.0, -2000.0));
        game.place(random.below(5) as u8, vec2(MIDDLE, 600.0), thrown).landed = true;
        let mut steps_over = 0;
        while !game.is_idle() {
            game.step();
            steps_over += u32::from(is_over_the_line(&bodies(&game)[0]));
        }
        // A rule that counted every step over the line would have ended it.
        assert!(steps_over > COUNTDOWN_STEPS && !game.is_over(), "seed {seed}: {steps_over}");
    }
}
