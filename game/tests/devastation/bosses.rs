//! When bosses come, and how each is worn down.

use accretion_game::devastation::arena::{ARENA, CENTRE, Gate, across, confine, distance, towards};
use accretion_game::devastation::body::Role;
use accretion_game::devastation::bosses::{BOSS_STEPS, KINDS, Kind, Omen, Phase};
use accretion_game::devastation::bot::Bot;
use accretion_game::devastation::{Event, Game};
use accretion_game::math::{Vec2, vec2};

use crate::scenes::*;

const LEFT: Gate = Gate { at: vec2(0.0, CENTRE.y), inward: vec2(1.0, 0.0) };

fn fight(kind: Kind, radius: f32) -> Game {
    let mut game = alone(radius);
    game.admit(Omen { kind, gate: LEFT });
    game
}

/// Holds the hole at `at` for a step, and brings it back to life and to its size afterwards.
fn haunt(game: &mut Game, at: Vec2) {
    let before = radius(game);
    game.holes[0].body.at = at;
    quiet_step(game);
    (game.holes[0].eaten_by, game.holes[0].body.radius) = (None, before);
}

/// A fight in which the boss has just reached this phase.
fn fight_until(kind: Kind, radius: f32, phase: Phase) -> Game {
    let mut game = fight(kind, radius);
    let reached = steps(20).any(|_| {
        haunt(&mut game, ARENA);
        game.bosses[0].phase == phase
    });
    assert!(reached);
    game
}

#[test]
fn one_comes_every_45_seconds_after_a_countdown_from_the_marked_edge() {
    let mut game = alone(60.0);
    for round in 0..12 {
        let (mut counts, mut omen) = (0, None);
        for _ in steps(45) {
            assert!(game.bosses.is_empty());
            omen = game.omen;
            game.bodies.clear();
            game.step();
            counts += game.events.iter().filter(|&&event| event == Event::Countdown).count();
        }
        let (Omen { kind, gate }, boss) = (omen.unwrap(), game.bosses.pop().unwrap());
        assert_eq!((counts, kind, boss.kind), (5, KINDS[round % KINDS.len()], kind));
        assert!(distance(confine(boss.at, 0.0), gate.at) < 0.01);
        assert_eq!(game.omen, None);
    }
}

#[test]
fn the_next_does_not_wait_for_the_last() {
    let mut game = fight(Kind::Rival, 60.0);
    game.clock = BOSS_STEPS - steps(6).end;
    steps(6).for_each(|_| haunt(&mut game, ARENA));
    assert_eq!(game.bosses.len(), 2);
}

#[test]
fn each_arrives_larger_than_the_hole_and_out_of_sight() {
    for kind in KINDS {
        for radius in [20.0, 80.0, 300.0, 1000.0] {
            let game = fight(kind, radius);
            for body in &game.bodies {
                assert!(body.radius > radius + 15.0 && body.at.x + body.radius < 0.0, "{kind:?}");
            }
        }
    }
}

#[test]
fn the_hunter_charges_where_it_aimed_and_is_hurt_by_the_wall() {
    let mut game = fight_until(Kind::Hunter, 60.0, Phase::Attacking);
    let aimed = game.bosses[0].clone();
    assert!(aimed.axis.dot(towards(aimed.at, game.holes[0].body.at)) > 0.99);
    while game.bosses[0].phase == Phase::Attacking {
        assert_eq!((game.bosses[0].axis, game.bosses[0].radius), (aimed.axis, aimed.radius));
        haunt(&mut game, Vec2::ZERO);
    }
    assert!(game.bosses[0].radius < 0.9 * aimed.radius);
}

#[test]
fn the_shepherd_is_hurt_by_each_moon_that_is_stolen() {
    let mut game = fight_until(Kind::Shepherd, 60.0, Phase::Attacking);
    let moons: Vec<_> =
        game.bodies.iter().filter(|body| matches!(body.role, Role::Moon(..))).collect();
    assert_eq!((moons.len(), game.bosses[0].radius), (6, game.bosses[0].full_radius));
    let moon = moons[0].at;
    haunt(&mut game, moon);
    assert!(game.bosses[0].radius < game.bosses[0].full_radius);
}

#[test]
fn the_pulsar_burns_what_is_in_its_beam() {
    let shining = fight_until(Kind::Pulsar, 60.0, Phase::Attacking);
    let boss = &shining.bosses[0];
    for (bearing, burnt) in [(boss.axis, true), (across(boss.axis), false)] {
        let mut game = shining.clone();
        game.holes[0].body.at = boss.at + towards(Vec2::ZERO, bearing) * 200.0;
        game.holes[0].body.at = confine(game.holes[0].body.at, 60.0);
        quiet_step(&mut game);
        assert_eq!((radius(&game) < 60.0, game.bosses[0].radius), (burnt, boss.radius));
    }
}

#[test]
fn the_pulsar_is_drained_from_close_by_while_it_is_dark() {
    let dark = fight_until(Kind::Pulsar, 60.0, Phase::Resting);
    for (away, drained) in [(300.0, true), (360.0, false)] {
        let mut game = dark.clone();
        haunt(&mut game, dark.bosses[0].at + vec2(away, 0.0));
        assert_eq!(game.bosses[0].radius < dark.bosses[0].radius, drained);
    }
}

#[test]
fn the_twins_part_to_leave_room_and_are_hurt_by_a_hole_between_them() {
    let mut game = fight_until(Kind::Binary, 60.0, Phase::Attacking);
    game.holes[0].body.at = game.bosses[0].at;
    quiet_step(&mut game);
    let full = game.bosses[0].full_radius;
    assert!(!game.is_over());
    assert_eq!(game.bodies.iter().filter(|star| star.is_boss() && star.radius < full).count(), 2);
}

#[test]
fn the_rival_is_slimmed_by_small_prey_and_healed_by_large() {
    let mut game = fight_until(Kind::Rival, 60.0, Phase::Resting);
    let mut feed = |radius| {
        let mouth = game.bosses[0].at - CENTRE;
        game.bodies.retain(|body| body.is_boss());
        put(&mut game, mouth, radius);
        game.holes[0].body.at = Vec2::ZERO;
        game.step();
        game.bosses[0].radius
    };
    assert_near(feed(20.0), 96.0 * 0.95);
    assert_near(feed(70.0), 96.0);
}

#[test]
fn eating_the_last_of_a_boss_beats_it() {
    let mut game = fight_until(Kind::Binary, 60.0, Phase::Attacking);
    game.bosses[0].radius = 59.0;
    haunt(&mut game, ARENA);
    assert_eq!(game.bosses[0].phase, Phase::Spent);
    for beaten in [0, 1] {
        let star = game.bodies.iter().find(|body| body.is_boss()).unwrap().at;
        haunt(&mut game, star);
        assert_eq!((game.holes[0].bosses_beaten, game.bosses.len()), (beaten, 1 - beaten as usize));
    }
}

/// The hole is kept at its size, so that it can neither slim down nor outgrow the boss.
#[test]
fn each_can_be_worn_down_and_eaten_by_small_holes_and_huge_ones() {
    for kind in KINDS {
        for radius in [40.0, 80.0, 160.0, 240.0, 320.0] {
            let won = (0..20).any(|seed| {
                let mut game = Game::new(seed, 1);
                game.holes[0].body.radius = radius;
                game.admit(Omen { kind, gate: LEFT });
                steps(44).any(|_| {
                    game.holes[0].body.radius = radius;
                    game.bodies.retain(|body| body.is_boss() || body.radius < radius);
                    Bot::Careful.step(&mut game);
                    game.holes[0].bosses_beaten == 1
                })
            });
            assert!(won, "{kind:?} was never beaten at radius {radius}");
        }
    }
}

/// No dodging is possible at this size, so the hole is let off being eaten.
#[test]
fn each_is_still_worn_down_by_a_hole_wider_than_the_arena() {
    for kind in KINDS {
        let mut game = fight(kind, 500.0);
        let worn = steps(44).any(|_| {
            game.bodies.retain(|body| body.is_boss() || body.radius < 250.0);
            game.step();
            (game.holes[0].eaten_by, game.holes[0].body.radius) = (None, 500.0);
            game.bosses.first().is_none_or(|boss| boss.phase == Phase::Spent)
        });
        assert!(worn, "{kind:?}");
    }
}
