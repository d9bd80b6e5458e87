//! The rules of a round for two to six.

use accretion_game::devastation::arena::{CENTRE, distance};
use accretion_game::devastation::body::{Body, Look};
use accretion_game::devastation::bosses::{BOSS_STEPS, KINDS, Kind, Phase};
use accretion_game::devastation::melee::{
    AWAY_STEPS, FIRST_RADIUS, LARGEST_RADIUS, Melee, ROUND_STEPS, SAFE_STEPS, Steer,
};
use accretion_game::devastation::net::Host;
use accretion_game::devastation::{Game, STEP};
use accretion_game::math::{Vec2, vec2};
use accretion_game::rooms::Strength::{Easy, Fair, Hard};
use accretion_game::rooms::{Occupant, Round, Strength};

use super::scenes::{assert_near, put};

/// Two holes that are no longer safe, of these radii and this far apart, in an empty arena.
fn duel(seed: u64, radii: [f32; 2], apart: f32) -> Melee {
    let mut melee = Melee::new(seed, 2);
    melee.game.clock = SAFE_STEPS;
    melee.game.bodies.clear();
    for (seat, side) in [-0.5, 0.5].into_iter().enumerate() {
        let body = &mut melee.game.holes[seat].body;
        (body.radius, body.at) = (radii[seat], CENTRE + vec2(side * apart, 0.0));
    }
    melee
}

/// Steps with nothing in the arena but the holes.
fn wait(melee: &mut Melee, steps: u32) {
    for _ in 0..steps {
        melee.game.bodies.clear();
        melee.step();
    }
}

fn scores(melee: &Melee) -> Vec<u32> {
    melee.game.holes.iter().map(|hole| hole.score).collect()
}

fn living(game: &Game) -> Vec<bool> {
    game.holes.iter().map(|hole| hole.is_alive()).collect()
}

#[test]
fn two_to_six_start_alike_and_apart_and_keep_their_ids() {
    for seats in 2..=6 {
        let mut melee = Melee::new(1, seats);
        for (seat, hole) in melee.game.holes.iter().enumerate() {
            assert_eq!((hole.body.radius, hole.score), (FIRST_RADIUS, 0));
            let others = &melee.game.holes[..seat];
            assert!(others.iter().all(|other| distance(other.body.at, hole.body.at) > 400.0));
        }
        (0..ROUND_STEPS).for_each(|_| melee.step());
        let ids: Vec<usize> = melee.game.holes.iter().map(|hole| hole.body.id as usize).collect();
        assert_eq!(ids, Vec::from_iter(0..seats));
    }
}

#[test]
fn a_clearly_larger_hole_eats_one_whose_centre_is_inside_it() {
    for (radii, apart, alive) in [
        ([56.1, 50.0], 55.0, [true, false]),
        ([50.0, 56.1], 55.0, [false, true]),
        ([56.1, 50.0], 57.0, [true, true]),
        ([55.9, 50.0], 0.0, [true, true]),
        ([50.0, 50.0], 0.0, [true, true]),
    ] {
        let mut melee = duel(0, radii, apart);
        melee.step();
        assert_eq!(living(&melee.game), alive, "{radii:?}, {apart} apart");
    }
}

#[test]
fn the_eaten_come_back_small_elsewhere_with_their_points_and_are_briefly_safe() {
    let mut melee = duel(0, [70.0, 50.0], 0.0);
    (melee.game.holes[0].score, melee.game.holes[1].score) = (30, 12);
    melee.step();
    assert_eq!(scores(&melee), [35, 12]);
    assert_near(melee.game.holes[0].body.radius, 70f32.hypot(50.0));
    wait(&mut melee, AWAY_STEPS - 1);
    assert_eq!(living(&melee.game), [true, false]);
    wait(&mut melee, 1);
    let back = melee.game.holes[1].body;
    assert_eq!((living(&melee.game), back.radius), (vec![true, true], FIRST_RADIUS));
    assert!(distance(back.at, CENTRE) > 400.0);

    melee.game.holes[1].body.at = CENTRE;
    for _ in 1..SAFE_STEPS {
        melee.game.bodies.clear();
        melee.game.add(Body::new(Look::Sun, CENTRE + vec2(0.0, 1.0), 50.0));
        melee.game.holes[0].body.radius = 40.0;
        melee.game.holes[0].body.at = vec2(100.0, 100.0);
        melee.step();
        assert!(melee.game.holes[1].is_alive() && !melee.threatens(0, 1));
    }
    melee.game.holes[0].body.at = CENTRE;
    wait(&mut melee, 1);
    assert_eq!(living(&melee.game), [true, false]);
}

#[test]
fn a_hole_that_is_safe_neither_eats_holes_nor_is_eaten_by_them() {
    let mut melee = duel(0, [80.0, 30.0], 0.0);
    melee.game.clock = 0;
    wait(&mut melee, SAFE_STEPS - 1);
    assert_eq!(living(&melee.game), [true, true]);
}

#[test]
fn eating_a_hole_that_is_ahead_takes_a_third_of_its_lead() {
    let mut melee = duel(0, [70.0, 50.0], 0.0);
    (melee.game.holes[0].score, melee.game.holes[1].score) = (10, 70);
    melee.step();
    assert_eq!(scores(&melee), [10 + 5 + 20, 70 - 20]);
}

#[test]
fn a_planet_scores_one_and_no_hole_outgrows_the_limit() {
    let mut melee = duel(0, [120.0, 30.0], 900.0);
    put(&mut melee.game, vec2(-450.0, 0.0), 100.0);
    melee.step();
    assert_eq!((scores(&melee), melee.game.holes[0].body.radius), (vec![1, 0], LARGEST_RADIUS));
}

/// As its first boss arrives, in a round where that is of this kind. The second seat leads.
fn meeting(kind: Kind) -> Melee {
    let arrival = |seed| {
        let mut melee = duel(seed, [40.0, 40.0], 900.0);
        melee.game.holes[1].score = 50;
        wait(&mut melee, BOSS_STEPS - SAFE_STEPS);
        melee
    };
    (0..40).map(arrival).find(|melee| melee.game.bosses[0].kind == kind).expect("such a round")
}

#[test]
fn any_boss_may_come_first_and_each_is_worth_twenty() {
    for kind in KINDS {
        let mut melee = meeting(kind);
        melee.game.bodies.retain(Body::is_boss);
        let (at, boss) = (melee.game.holes[0].body.at, &mut melee.game.bosses[0]);
        (boss.at, boss.spread, boss.radius) = (at, 0.0, 10.0);
        melee.step();
        assert_eq!((melee.game.holes[0].score, melee.game.bosses.len()), (20, 0), "{kind:?}");
    }
}

#[test]
fn the_hunter_aims_at_the_leader_and_not_the_nearest() {
    let mut melee = meeting(Kind::Hunter);
    let boss = &mut melee.game.bosses[0];
    (boss.at, boss.phase) = (CENTRE - vec2(250.0, 0.0), Phase::Resting);
    (0..30).for_each(|_| melee.step());
    assert!(melee.game.bosses[0].axis.x > 0.9);
}

#[test]
fn neither_seat_wins_a_dead_heat_for_prey_more_than_the_other() {
    let first_seat_wins = (0..400).filter(|&seed| {
        let mut melee = duel(seed, [40.0, 40.0], 80.0);
        put(&mut melee.game, Vec2::ZERO, 30.0);
        melee.step();
        assert_eq!(scores(&melee).iter().sum::<u32>(), 1);
        scores(&melee) == [1, 0]
    });
    assert!((170..230).contains(&first_seat_wins.count()));
}

#[test]
fn prey_goes_to_the_hole_that_it_is_deeper_in() {
    for (offset, expected) in [(-3.0, [1, 0]), (3.0, [0, 1])] {
        let mut melee = duel(0, [40.0, 40.0], 80.0);
        put(&mut melee.game, vec2(offset, 0.0), 30.0);
        melee.step();
        assert_eq!(scores(&melee), expected);
    }
}

fn speed(radius: f32, steer: Steer) -> f32 {
    let mut melee = duel(0, [radius, radius], 1400.0);
    melee.steer(0, steer);
    wait(&mut melee, 20);
    let hole = melee.game.holes[0].body;
    distance(hole.was, hole.at) / STEP
}

#[test]
fn a_smaller_hole_is_faster_and_no_steer_is_faster_than_full() {
    let full = Steer::new(vec2(1.0, 0.0));
    let speeds = [FIRST_RADIUS, 50.0, 80.0, LARGEST_RADIUS].map(|radius| speed(radius, full));
    assert!(speeds.is_sorted_by(|a, b| a > b));
    assert_near(speeds[0], 625.0);
    assert_near(speeds[3], 384.6);
    assert!(speed(FIRST_RADIUS, Steer::new(vec2(1e9, 1e9))) < 625.5);
    for nonsense in [f32::NAN, f32::INFINITY] {
        assert_eq!(Steer::new(vec2(nonsense, 1.0)), Steer::STILL);
    }
}

/// The round at half-time and at its end.
fn bot_round(seed: u64, table: [Strength; 4]) -> (Melee, Host) {
    let mut host = Host::start(seed, &table.map(Occupant::Bot));
    let ticks = 60 * Host::TICKS_PER_SECOND;
    (0..ticks).for_each(|_| host.tick());
    let half_time = host.melee().clone();
    (1..ticks).for_each(|_| host.tick());
    assert_eq!(host.result(), None);
    host.tick();
    (half_time, host)
}

#[test]
fn a_round_lasts_two_minutes_and_equal_points_share_a_place() {
    let (_, mut host) = bot_round(0, [Fair; 4]);
    let (result, end) = (host.result().expect("a result"), host.melee().clone());
    assert_eq!(Vec::from_iter(result.iter().map(|placing| placing.score)), scores(&end));
    host.tick();
    assert_eq!(host.melee(), &end);

    let mut melee = Melee::new(0, 4);
    melee.game.holes.iter_mut().zip([7, 9, 9, 2]).for_each(|(hole, score)| hole.score = score);
    assert_eq!(([0, 1, 2, 3].map(|seat| melee.place(seat)), melee.leader()), ([2, 0, 0, 3], None));
}

#[test]
fn among_equals_any_seat_wins_and_half_time_settles_nothing() {
    let (mut wins, mut held, mut comebacks) = ([0; 4], 0, 0);
    for seed in 0..100 {
        let (half_time, host) = bot_round(seed, [Fair; 4]);
        let Some(winner) = host.melee().leader() else { continue };
        wins[winner] += 1;
        held += u32::from(half_time.leader() == Some(winner));
        comebacks += u32::from(half_time.place(winner) >= 2);
    }
    assert!(wins.iter().all(|wins| (14..=36).contains(wins)), "{wins:?}");
    assert!(held < 50 && comebacks > 20, "{held} held, {comebacks} came back");
}

#[test]
fn the_better_player_usually_wins() {
    for table in [[Easy, Easy, Easy, Fair], [Fair, Fair, Fair, Hard]] {
        let wins = (0..20).filter(|&seed| bot_round(seed, table).1.melee().leader() == Some(3));
        assert!(wins.count() >= 15, "{table:?}");
    }
}
