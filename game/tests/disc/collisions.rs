use accretion_game::disc::{Body, Disc, Grid, Laws, Setting, Settings, meeting_time, vector};
use accretion_game::random::Random;
use proptest::prelude::*;

use super::{advance, assert_near, empty_space, energy, momentum, seeded_cases};

fn sticky(speed: f64) -> Laws {
    Laws { sticking_speed: speed, icy_sticking_speed: speed, ..empty_space() }
}

/// Two bodies, 0.01 apart at radius `x`, that close head on.
fn head_on(laws: Laws, x: f64, mass: u32, speed: f64) -> Disc {
    let resting = laws.body(0, mass, vector(x, 0.0), vector(0.0, 0.0));
    let moving = laws.body(1, mass, vector(x, -2.0 * resting.radius - 0.01), vector(0.0, speed));
    let mut disc = Disc::new(laws, vec![resting, moving]);
    advance(&mut disc, 3);
    disc
}

/// Bodies of mixed sizes, thrown about in a square.
fn crowd(laws: &Laws, seed: u64, count: u32, half_side: f64, speed: f64) -> Vec<Body> {
    let mut random = Random::new(seed);
    let body = |id| {
        let mut signed = || vector(random.unit() - 0.5, random.unit() - 0.5) * 2.0;
        let (position, velocity) = (vector(170.0, 0.0) + signed() * half_side, signed() * speed);
        let mass = if random.below(20) == 0 { 1 + random.below(2000) } else { 1 };
        laws.body(id, mass, position, velocity)
    };
    (0..count).map(body).collect()
}

fn assert_finds_what_brute_force_does(mut bodies: Vec<Body>, star: f64) -> usize {
    let mut expected = Vec::new();
    for a in &bodies {
        let met = bodies.iter().filter(|b| a.id < b.id && meeting_time(a, b, -0.5).is_some());
        expected.extend(met.map(|b| (a.id, b.id)));
    }
    let mut contacts = Vec::new();
    Grid::default().find_round(star, &mut bodies, -0.5, &mut contacts);
    let ids =
        contacts.iter().map(|it| (bodies[it.first as usize].id, bodies[it.second as usize].id));
    let mut found: Vec<_> = ids.map(|(a, b)| (a.min(b), a.max(b))).collect();
    found.sort();
    expected.sort();
    assert_eq!(found, expected);
    found.len()
}

proptest! {
    #![proptest_config(seeded_cases(200))]

    #[test]
    fn the_broad_phase_finds_just_the_pairs_that_brute_force_does(
        seed: u64, count in 0..400u32, half_side in 20.0..600.0, speed in 0.0..30.0,
        grain_radius in 0.1..6.0, star in prop_oneof![Just(0.0), 0.0..200.0],
    ) {
        let laws = Laws { grain_radius, ..empty_space() };
        assert_finds_what_brute_force_does(crowd(&laws, seed, count, half_side, speed), star);
    }

    #[test]
    fn a_meeting_time_is_the_first_moment_of_touching(seed: u64) {
        let pair = crowd(&empty_space(), seed, 2, 8.0, 20.0);
        let (a, b) = (&pair[0], &pair[1]);
        let gap = |time| (a.at(time) - b.at(time)).length() - a.radius - b.radius;
        let met = meeting_time(a, b, -0.5);
        prop_assert!(met.is_none_or(|time| gap(time) < 1e-9));
        let moments = (0..=1000).map(|tick| f64::from(tick) / 1000.0 - 0.5);
        prop_assert!(moments.filter(|&time| time < met.unwrap_or(1.0)).all(|time| gap(time) > 0.0));
    }

    #[test]
    fn collisions_conserve_mass_and_momentum(seed: u64, sticking in 0.5..2.0) {
        let laws = sticky(sticking);
        let mut disc = Disc::new(laws, crowd(&laws, seed, 150, 50.0, 1.0));
        let mass = |disc: &Disc| disc.bodies.iter().map(|body| body.mass).sum::<u32>();
        let before = (mass(&disc), momentum(&disc));
        advance(&mut disc, 10);
        prop_assert!(disc.merges > 0);
        prop_assert_eq!(mass(&disc), before.0);
        prop_assert!((momentum(&disc) - before.1).length() < 1e-9);
    }

    #[test]
    fn bounces_conserve_energy_and_angular_momentum(seed: u64) {
        let bodies = crowd(&empty_space(), seed, 150, 50.0, 1.0);
        let mut disc = Disc::new(empty_space(), bodies.clone());
        let spin = |disc: &Disc| -> f64 {
            disc.bodies.iter().map(|it| f64::from(it.mass) * it.position.turned().dot(it.velocity)).sum()
        };
        let before = (energy(&disc), spin(&disc));
        advance(&mut disc, 10);
        prop_assert!(bodies.iter().any(|body| disc.find(body.id).unwrap().velocity != body.velocity));
        assert_near(energy(&disc), before.0, 1e-12);
        prop_assert!((spin(&disc) - before.1).abs() < 1e-7);
    }
}

#[test]
fn the_broad_phase_agrees_with_brute_force_on_a_real_disc() {
    let settings = Settings::new(3).with(Setting::Grains, 5000).with(Setting::Sticking, 20);
    let mut disc = Disc::seeded(&settings);
    advance(&mut disc, 300);
    assert!(assert_finds_what_brute_force_does(disc.bodies, disc.laws.star) > 3);
}

#[test]
fn a_disc_of_bouncing_grains_keeps_its_energy() {
    let settings = Settings::new(1).with(Setting::Sticking, 0).with(Setting::Drag, 0);
    let mut disc = Disc::seeded(&settings);
    let before = energy(&disc);
    advance(&mut disc, 600);
    assert_eq!(disc.bodies.len(), 800);
    assert_near(energy(&disc), before, 1e-5);
}

#[test]
fn a_slow_pair_merges_at_its_centre_of_mass() {
    let laws = sticky(0.1);
    let light = laws.body(0, 1, vector(100.0, 0.0), vector(0.08, 0.0));
    let heavy = laws.body(1, 7, vector(104.0, 4.0), vector(0.0, 0.0));
    let mut disc = Disc::new(laws, vec![light, heavy]);
    disc.step();
    let [merged] = disc.bodies[..] else { panic!("{:?}", disc.bodies) };
    assert_eq!((merged.id, merged.mass, merged.radius, disc.mergers()[0].absorbed), (1, 8, 5.0, 0));
    assert!((merged.position - vector(103.51, 3.5)).length() < 1e-12);
}

#[test]
fn v_stick_divides_merging_from_bouncing() {
    assert_eq!(head_on(sticky(0.1), 100.0, 1, 0.099).merges, 1);
    let bounced = head_on(sticky(0.1), 100.0, 1, 0.101);
    assert_near(bounced.find(0).unwrap().velocity.y, 0.101, 1e-12);
}

#[test]
fn an_overlapping_pair_that_is_parting_does_not_bounce() {
    let body = |id, y: f64| empty_space().body(id, 1, vector(100.0, y), vector(0.0, y / 10.0));
    let mut disc = Disc::new(empty_space(), vec![body(0, -1.0), body(1, 1.0)]);
    advance(&mut disc, 3);
    assert_eq!(disc.find(1).unwrap().velocity, body(1, 1.0).velocity);
}

#[test]
fn a_fast_grain_hits_the_first_thing_in_its_way() {
    let laws = Laws { grain_radius: 0.25, ..empty_space() };
    let grain = |id, y, speed| laws.body(id, 1, vector(100.0, y), vector(0.0, speed));
    let mut disc = Disc::new(laws, vec![grain(0, -33.0, 40.0), grain(1, 0.0, 0.0)]);
    advance(&mut disc, 2);
    assert_near(disc.find(0).unwrap().position.y, -0.5, 1e-9);
    assert_near(disc.find(1).unwrap().position.y, 47.5, 1e-9);

    let mut off_line = grain(2, 10.0, 0.0);
    off_line.position.x += 0.3;
    let mut disc = Disc::new(laws, vec![grain(0, -33.0, 40.0), off_line, grain(1, 0.0, 0.0)]);
    advance(&mut disc, 2);
    assert_near(disc.find(0).unwrap().position.y, -0.5, 1e-9);
}

#[test]
fn with_gravity_bodies_merge_below_their_escape_speed() {
    let laws = Laws { gravity: 0.001, ..empty_space() };
    let escape = f64::sqrt(2.0 * 0.001 * 128.0 / 20.0);
    assert_eq!(head_on(laws, 100.0, 64, 0.98 * escape).merges, 1);
    assert_eq!(head_on(laws, 100.0, 64, 1.02 * escape).merges, 0);
    assert_eq!(head_on(empty_space(), 100.0, 64, 0.98 * escape).merges, 0);
}

#[test]
fn ice_is_stickier_only_beyond_the_snowline_and_only_when_switched_on() {
    let merges = |ice, x| {
        let settings = Settings::new(0).with(Setting::Sticking, 100).with(Setting::Ice, ice);
        head_on(Laws { star: 0.0, ..Laws::of(&settings) }, x, 1, 0.29).merges
    };
    assert_eq!([merges(1, 205.0), merges(1, 195.0), merges(0, 205.0)], [1, 0, 0]);
}
