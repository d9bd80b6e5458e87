//! Eating, being eaten, the balance and the traffic.

use accretion_game::devastation::arena::{ARENA, CENTRE, distance};
use accretion_game::devastation::body::{Look, Role};
use accretion_game::devastation::bot::Bot;
use accretion_game::devastation::hole::Hole;
use accretion_game::devastation::{Event, Game};
use accretion_game::math::{Vec2, vec2};

use crate::scenes::*;

/// The game after a hole has met one planet.
fn meeting(hole: f32, planet: f32) -> Game {
    let mut game = alone(hole);
    put(&mut game, vec2(5.0, 0.0), planet);
    game.step();
    game
}

#[test]
fn a_hole_starts_at_radius_twenty_with_no_score() {
    let hole = &Game::new(7, 1).holes[0];
    assert_eq!((hole.body.radius, hole.body.at, hole.score), (20.0, CENTRE, 0));
}

#[test]
fn areas_add_and_each_body_scores_one() {
    let mut game = alone(24.0);
    put(&mut game, vec2(5.0, 0.0), 6.0);
    put(&mut game, vec2(-5.0, 0.0), 8.0);
    game.step();
    assert_near(radius(&game), 26.0);
    assert_eq!(game.holes[0].score, 2);
}

#[test]
fn a_body_of_the_same_radius_is_eaten() {
    assert_near(radius(&meeting(20.0, 20.0)), 800f32.sqrt());
}

#[test]
fn a_larger_body_ends_the_game_for_good() {
    let mut game = meeting(20.0, 20.01);
    assert!(game.is_over());
    assert_eq!((game.holes[0].eaten_by, game.holes[0].score), (Some(Look::Mars), 0));
    let ended = game.clone();
    game.step();
    assert_eq!((game.clock, game.bodies), (ended.clock, ended.bodies));
}

#[test]
fn a_graze_is_forgiven() {
    let mut game = alone(20.0);
    put(&mut game, vec2(65.0, 0.0), 50.0);
    game.step();
    assert!(!game.is_over());
}

#[test]
fn past_eighty_only_prey_under_half_the_radius_shrinks_a_hole() {
    assert_near(radius(&meeting(100.0, 49.9)), 98.0);
    assert_near(radius(&meeting(80.1, 10.0)), 80.1 * 0.98);
    assert_near(radius(&meeting(100.0, 50.0)), 12_500f32.sqrt());
    assert_near(radius(&meeting(80.0, 30.0)), 7300f32.sqrt());
    assert_eq!(meeting(100.0, 10.0).holes[0].score, 1);
}

#[test]
fn a_boss_grows_a_hole_however_small_it_has_become() {
    let mut game = alone(120.0);
    put(&mut game, Vec2::ZERO, 50.0);
    game.bodies[0].role = Role::Boss(game.bodies[0].id);
    game.step();
    assert_near(radius(&game), 130.0);
}

#[test]
fn planets_drift_and_eat_each_other() {
    let mut game = alone(20.0);
    let small = put(&mut game, vec2(-600.0, 300.0), 30.0);
    let large = put(&mut game, vec2(-400.0, 300.0), 40.0);
    game.bodies[0].velocity = vec2(200.0, 0.0);
    steps(1).for_each(|_| game.step());
    assert!(body(&game, small).is_none());
    assert!(body(&game, large).unwrap().radius >= 50.0);
    assert_eq!(game.holes[0].score, 0);
}

#[test]
fn of_two_equal_planets_one_is_left_with_both_areas() {
    let mut game = alone(20.0);
    let pair = [0.0, 10.0].map(|x| put(&mut game, vec2(500.0 + x, 0.0), 30.0));
    game.step();
    assert_near(body(&game, pair[0]).unwrap().radius, 1800f32.sqrt());
    assert!(body(&game, pair[1]).is_none());
}

#[test]
fn a_hole_comes_to_a_pointer_without_passing_it_and_stops_at_the_walls() {
    let mut game = alone(20.0);
    let target = CENTRE + vec2(400.0, 0.0);
    for _ in steps(1) {
        game.holes[0].steer_to(target);
        quiet_step(&mut game);
        assert!(game.holes[0].body.at.x < target.x + 1.0);
    }
    assert!(distance(game.holes[0].body.at, target) < 1.0);
    game.holes[0].steer = vec2(50.0, 50.0);
    steps(1).for_each(|_| quiet_step(&mut game));
    assert_eq!(game.holes[0].body.at, ARENA - vec2(20.0, 20.0));
}

#[test]
fn new_planets_are_sized_from_the_hole() {
    let sizes = |hole: f32| {
        let (mut game, mut sizes) = (alone(hole), Vec::new());
        game.clock = steps(50).end;
        for _ in steps(20) {
            quiet_step(&mut game);
            sizes.extend(game.bodies.iter().map(|body| body.radius / hole));
        }
        sizes
    };
    for hole in [50.0, 200.0] {
        let sizes = sizes(hole);
        assert!(sizes.iter().all(|size| *size < 1.5));
        for band in [0.25..0.5, 0.5..1.0, 1.0..1.5] {
            assert!(sizes.iter().any(|size| band.contains(size)), "none in {band:?}");
        }
    }
    // A small hole can eat nothing but the small ones.
    assert!(!sizes(20.0).iter().any(|size| (0.77..=1.0).contains(size)));
}

#[test]
fn prey_is_smaller_at_first() {
    let mut game = alone(80.0);
    for _ in steps(10) {
        quiet_step(&mut game);
        assert!(game.bodies.iter().all(|body| body.radius < 40.0 || body.radius > 80.0));
    }
}

#[test]
fn a_seed_fixes_the_game() {
    let play = |seed| Bot::Careful.play(seed, 60, |_| ());
    assert_eq!(play(3), play(3));
    assert_ne!(play(3).bodies, play(4).bodies);
}

#[test]
fn every_world_turns_up() {
    let mut seen = [false; Look::Comet as usize + 1];
    for seed in 0..3 {
        Bot::Careful.play(seed, 100, |game| {
            for body in game.bodies.iter().filter(|body| !body.is_boss()) {
                seen[body.look as usize] = true;
            }
        });
    }
    assert_eq!(seen, [true; _]);
}

#[test]
fn holes_eat_each_other_and_the_game_goes_on_while_one_is_left() {
    let mut game = Game::new(0, 2);
    game.bodies.clear();
    game.holes[1].body.radius = 21.0;
    game.holes[1].body.at = game.holes[0].body.at;
    game.step();
    assert!(matches!(game.events[..], [Event::Eaten { by: 1, .. }]));
    assert_eq!((game.holes[0].eaten_by, game.holes[1].score), (Some(Look::Hole), 1));
    assert_near(game.holes[1].body.radius, 29.0);
    assert!(!game.is_over());
}

#[test]
fn several_holes_each_keep_a_score() {
    let mut game = Game::new(5, 3);
    let mut meals = [0; 3];
    for _ in steps(8) {
        Bot::Careful.step(&mut game);
        for event in &game.events {
            if let &Event::Eaten { by: by @ 0..3, .. } = event {
                meals[by as usize] += 1;
            }
        }
    }
    assert_eq!(meals, [0, 1, 2].map(|hole| game.holes[hole].score));
    assert!(meals.iter().filter(|&&meals| meals > 0).count() > 1);
}

#[test]
fn of_two_equal_holes_neither_eats_the_other() {
    let mut game = Game::new(0, 2);
    game.bodies.clear();
    game.holes[1].body.at = game.holes[0].body.at;
    game.step();
    assert!(game.holes.iter().all(|hole| hole.is_alive()));
}

#[test]
fn a_steer_that_is_not_a_number_is_no_steer() {
    let play = |steer: fn(&mut Hole)| {
        let mut game = Game::new(3, 1);
        for _ in steps(6) {
            steer(&mut game.holes[0]);
            game.step();
        }
        (game.holes[0].body, game.bodies)
    };
    let still = play(|_| {});
    assert_eq!(play(|hole| hole.steer = vec2(f32::NAN, 0.0)), still);
    assert_eq!(play(|hole| hole.steer = vec2(0.0, f32::INFINITY)), still);
    assert_eq!(play(|hole| hole.steer_to(vec2(f32::NAN, f32::NAN))), still);
    assert_eq!(play(|hole| hole.steer_by_keys(vec2(f32::NEG_INFINITY, 1.0))), still);
}

#[test]
fn a_step_ends_even_if_a_hole_has_been_put_nowhere() {
    let mut game = Game::new(3, 1);
    game.holes[0].body.at = vec2(f32::NAN, f32::NAN);
    steps(6).for_each(|_| game.step());
    assert_eq!(game.seconds(), 6);
}
