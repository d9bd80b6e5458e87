//! Dropping, merging, scoring and the line.

use accretion_game::accretion::bodies::{SUN, radius};
use accretion_game::accretion::*;
use accretion_game::math::{Vec2, vec2};
use accretion_game::physics::Settings;

use crate::scenes::*;

/// Without gravity, bodies stay where a test puts them.
fn weightless() -> Game {
    Game::with_settings(1, Settings { gravity: 0.0, ..Settings::GAME })
}

fn arrivals(seed: u64, count: usize) -> Vec<u8> {
    let mut game = Game::new(seed);
    let mut arrivals = Vec::new();
    while arrivals.len() < count {
        let (held, next) = (game.held(), game.next());
        if game.drop_at(100 + 170 * (arrivals.len() as u32 % 7)) {
            assert_eq!(game.held(), next);
            arrivals.push(held);
        }
        game.step();
    }
    arrivals
}

#[test]
fn only_the_five_smallest_arrive_in_an_order_that_the_seed_decides() {
    let mut kinds = arrivals(1, 50);
    assert_eq!(kinds, arrivals(1, 50));
    assert_ne!(kinds, arrivals(2, 50));
    kinds.sort_unstable();
    kinds.dedup();
    assert_eq!(kinds, [MOON, MERCURY, MARS, VENUS, EARTH]);
}

#[test]
fn drops_are_three_tenths_of_a_second_apart_at_the_fastest() {
    let mut game = Game::new(1);
    for _ in 0..SECOND {
        game.drop_at(600);
        game.step();
    }
    assert_eq!(game.drops().iter().map(|drop| drop.step).collect::<Vec<_>>(), [0, 18, 36, 54]);
}

#[test]
fn a_drop_starts_at_the_hanging_height_and_between_the_walls() {
    for x in [0, 5000] {
        let mut game = Game::new(1);
        let radius = radius(game.held());
        game.drop_at(x);
        let expected = if x == 0 { radius } else { FIELD.x - radius };
        assert_eq!(game.world().bodies()[0].position, vec2(expected, 170.0));
    }
}

#[test]
fn the_guide_ends_where_the_drop_first_touches() {
    for x in (150..1100).step_by(50) {
        let mut game = Game::new(1);
        set_on_floor(&mut game, JUPITER, MIDDLE);
        let (y, _) = game.landing(x as f32);
        game.drop_at(x);
        let mut last_free = HANG_Y;
        while !game.pieces().all(|(piece, _)| piece.landed) {
            last_free = game.world().bodies()[1].position.y;
            game.step();
        }
        assert!(last_free <= y && y < last_free + 62.0, "x {x}: {last_free} against {y}");
    }
}

#[test]
fn twins_within_two_per_cent_merge_into_the_next_tier_for_its_points() {
    for (tier, points) in (0..SUN).zip([1, 3, 6, 10, 15, 21, 28, 36, 45]) {
        for (apart, merges) in [(1.019, true), (1.021, false)] {
            let mut game = weightless();
            for side in [-1.0, 1.0] {
                game.place(tier, vec2(MIDDLE + side * apart * radius(tier), 1000.0), Vec2::ZERO);
            }
            game.step();
            let expected = if merges { (vec![tier + 1], points) } else { (vec![tier, tier], 0) };
            assert_eq!((tiers(&game), game.score()), expected);
        }
    }
}

#[test]
fn unequal_bodies_do_not_merge() {
    let mut game = Game::new(1);
    set_on_floor(&mut game, MARS, MIDDLE);
    game.place(VENUS, vec2(MIDDLE, 900.0), Vec2::ZERO);
    assert_eq!(settle(&mut game), []);
}

#[test]
fn three_that_touch_make_one_merge_and_a_leftover() {
    let mut game = weightless();
    for at in [vec2(570.0, 1000.0), vec2(630.0, 1000.0), vec2(600.0, 948.0)] {
        game.place(MOON, at, Vec2::ZERO);
    }
    assert_eq!(settle(&mut game).len(), 1);
    assert_eq!(tiers(&game), [MOON, MERCURY]);
}

#[test]
fn merges_chain() {
    let mut game = weightless();
    for (tier, at) in [
        (MARS, vec2(600.0, 1150.0)),
        (MERCURY, vec2(600.0, 1080.0)),
        (MOON, vec2(570.0, 1000.0)),
        (MOON, vec2(630.0, 1000.0)),
    ] {
        game.place(tier, at, Vec2::ZERO);
    }
    let chain: Vec<u32> = settle(&mut game).iter().map(|merge| merge.chain).collect();
    assert_eq!((chain, tiers(&game), game.score()), (vec![0, 1, 2], vec![VENUS], 1 + 3 + 6));
}

#[test]
fn the_aimed_body_never_merges() {
    let mut game = weightless();
    game.place(game.held(), vec2(MIDDLE, HANG_Y), Vec2::ZERO);
    assert_eq!(settle(&mut game), []);
}

#[test]
fn play_goes_on_after_the_first_sun_and_two_suns_go_in_a_nova() {
    let mut game = Game::new(1);
    set_on_floor(&mut game, JUPITER, 230.0);
    set_on_floor(&mut game, JUPITER, 690.0);
    assert!(matches!(settle(&mut game)[..], [Merge { first: true, points: 45, .. }]));
    assert!(tiers(&game) == [SUN] && game.can_drop());
    game.place(SUN, vec2(MIDDLE, 700.0), Vec2::ZERO);
    assert_eq!(settle(&mut game)[0].tier(), None);
    assert_eq!((tiers(&game), game.score()), (vec![], 45 + 120));
}

#[test]
fn half_a_second_over_the_line_ends_the_game_after_a_warning() {
    let mut game = weightless();
    game.place(EARTH, vec2(200.0, LINE_Y + 100.0), Vec2::ZERO).landed = true;
    assert_eq!(game.danger(), Danger::Near);
    game.place(MARS, vec2(MIDDLE, LINE_Y + 59.0), Vec2::ZERO).landed = true;
    wait(&mut game, 29);
    assert_eq!((game.danger(), game.is_over()), (Danger::Counting, false));
    game.step();
    assert_eq!(game.events(), [Event::Ended]);
    assert_eq!(game.culprit().map(|piece| piece.tier), Some(MARS));
    assert!(!game.drop_at(900));
}

#[test]
fn a_body_that_has_not_landed_is_not_counted() {
    let mut game = Game::new(1);
    game.drop_at(600);
    while !game.is_idle() {
        game.step();
        assert_eq!(game.danger(), Danger::Clear);
    }
}

#[test]
fn a_jolt_pauses_the_count_and_only_going_under_the_line_resets_it() {
    let count_after = |velocity| {
        let mut game = weightless();
        let piece = game.place(MARS, vec2(200.0, LINE_Y), velocity);
        (piece.landed, piece.count) = (true, 20);
        wait(&mut game, 9);
        game.pieces().map(|(piece, _)| piece.count).sum::<u32>()
    };
    assert_eq!(count_after(vec2(390.0, 0.0)), 29);
    assert_eq!(count_after(vec2(410.0, 0.0)), 20);
    assert_eq!(count_after(vec2(0.0, 410.0)), 0);
}

#[test]
fn a_drop_into_occupied_space_grows_into_it() {
    let mut game = weightless();
    game.place(JUPITER, vec2(MIDDLE, HANG_Y + 240.0), Vec2::ZERO);
    let full = radius(game.held());
    game.drop_at(600);
    assert_eq!(game.world().bodies()[1].radius, 12.0);
    for _ in 0..20 {
        game.step();
        assert!(game.world().deepest_overlap() < 2.0);
    }
    assert_eq!(game.world().bodies()[1].radius, full);
}

#[test]
fn the_clock_stands_still_over_a_settled_pile() {
    let mut game = random_game(1, Settings::GAME, 20);
    settle(&mut game);
    let clock = game.clock();
    wait(&mut game, 1000);
    assert_eq!(game.clock(), clock);
}
