//! What a view is told, under any rules.

use accretion_game::accretion::bodies::radius;
use accretion_game::accretion::{FIELD, Game, HANG_Y, Rules};
use accretion_game::math::{Vec2, vec2};
use accretion_game::physics::Other;
use accretion_game::random::Random;

use crate::scenes::*;

#[test]
fn a_body_starts_where_it_hung_and_inside_the_field_from_every_aim() {
    for &rules in Rules::ALL {
        let start =
            (0..).map(|seed| Game::with_rules(seed, rules)).find(|game| game.held() == EARTH);
        let (start, field, radius) = (start.unwrap(), rules.field(), radius(EARTH));
        for aim in start.aims() {
            let (mut game, at) = (start.clone(), start.hanging(aim));
            assert!(game.drop_at(aim));
            assert_eq!((game.drops()[0].x, game.world().bodies()[0].position), (aim, at));
            assert!(at.x.min(at.y).min(field.x - at.x).min(field.y - at.y) >= radius);
            assert_eq!(start.aim_towards(at), aim);
        }
    }
}

#[test]
fn aims_stop_at_the_walls_of_the_well() {
    let game = Game::new(1);
    let radius = radius(game.held());
    assert_eq!(game.aims(), radius as u32..(FIELD.x - radius) as u32 + 1);
    assert_eq!(game.hanging(game.aim_towards(vec2(-50.0, 900.0))), vec2(radius, HANG_Y));
    assert!(!Rules::CLASSIC.aims_wrap() && Rules::CLASSIC.rings().is_none());
}

#[test]
fn aims_go_clockwise_round_the_ring_from_its_top() {
    let (game, rules) = (Game::with_rules(1, Rules::ORBIT), Rules::ORBIT);
    assert!(rules.aims_wrap() && game.aims() == (0..3600));
    assert_eq!([-1.0, -0.4, 3599.6, 7300.0].map(|aim| game.aim(aim)), [3599, 0, 0, 100]);
    for aim in game.aims() {
        let (sin, cos) = (aim as f32 / 10.0).to_radians().sin_cos();
        let towards = |distance: f32| rules.field() * 0.5 + vec2(sin, -cos) * distance;
        assert!((game.hanging(aim) - towards(rules.rings().unwrap().launch)).length() < 0.01);
        assert_eq!([50.0, 5000.0].map(|distance| game.aim_towards(towards(distance))), [aim; 2]);
    }
}

fn distance_to_path(path: &[Vec2], to: Vec2) -> f32 {
    let distances = path.windows(2).map(|ends| {
        let along = ends[1] - ends[0];
        let share = (to - ends[0]).dot(along) / along.dot(along).max(1e-6);
        (ends[0].lerp(ends[1], share.clamp(0.0, 1.0)) - to).length()
    });
    distances.fold(f32::MAX, f32::min)
}

#[test]
fn a_body_flies_along_its_guide_and_touches_what_the_guide_says() {
    for &rules in Rules::ALL {
        for seed in 0..100 {
            let mut game = random_game_under(rules, seed, seed as usize % 25);
            settle(&mut game);
            let aim = game.aim(Random::new(seed).below(game.aims().end) as f32);
            let (flight, flier) = (game.flight(aim), game.pieces().count());
            assert_eq!(flight.path.first(), Some(&game.hanging(aim)));
            assert_eq!(flight.path.last(), Some(&flight.end));
            let target = game.pieces().position(|(piece, _)| Some(*piece) == flight.target);
            game.drop_at(aim);

            // The world alone, so that no merge hides the touch.
            let mut world = game.world().clone();
            let touched = loop {
                let at = world.bodies()[flier].position;
                assert!(distance_to_path(&flight.path, at) < 0.5, "{rules:?}, seed {seed}");
                world.step();
                let touches = world.contacts().iter().filter(|c| c.body == flier && c.peak > 0.0);
                let touched: Vec<_> = touches.map(|contact| contact.other).collect();
                if !touched.is_empty() {
                    assert!((flight.end - at).length() < 65.0, "{rules:?}, seed {seed}");
                    break touched;
                }
            };
            let foretold = target.map_or(Other::from_slot(0), Other::Body);
            assert!(touched.contains(&foretold), "{rules:?}, seed {seed}: {touched:?}");
        }
    }
}

#[test]
fn fullness_rises_from_nothing_to_one_and_the_culprit_is_most_in_danger() {
    for &rules in Rules::ALL {
        let empty = Game::with_rules(1, rules);
        assert_eq!((empty.fullness(), empty.most_in_danger()), (0.0, None));
        let [early, lost] = [8, usize::MAX].map(|drops| random_game_under(rules, 1, drops));
        assert!((0.05..0.7).contains(&early.fullness()), "{}", early.fullness());
        assert_eq!(lost.fullness(), 1.0);
        assert_eq!(lost.most_in_danger().map(|(piece, _)| piece), lost.culprit());
    }
}
