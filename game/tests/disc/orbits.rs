use std::f64::consts::TAU;

use accretion_game::disc::{Body, Disc, Laws, Orbit, Setting, Settings, vector};

use super::{advance, assert_near, circling, empty_space, energy, momentum};

fn star() -> Laws {
    Laws { star: 20.0, ..empty_space() }
}

fn with_gravity() -> Laws {
    Laws::of(&Settings::new(0).with(Setting::Gravity, 1).with(Setting::Drag, 0))
}

fn semi_major_axis(disc: &Disc, id: u32) -> f64 {
    Orbit::of(disc.find(id).expect("the body is still in orbit"), disc.laws.star).semi_major_axis
}

#[test]
fn a_lone_orbit_keeps_keplers_period_and_its_energy_for_a_thousand_turns() {
    // The last is the hardest that the controls can seed: the inner edge, at the highest Σ.
    for (star, axis, eccentricity) in [(20.0, 200.0, 0.0), (20.0, 150.0, 0.4), (60.0, 80.0, 0.1)] {
        let laws = Laws { star, ..empty_space() };
        let mut body = circling(&laws, 0, 1, axis * (1.0 + eccentricity));
        body.velocity = body.velocity * f64::sqrt(1.0 - eccentricity);
        let mut disc = Disc::new(laws, vec![body]);
        let (first_energy, mut turns, mut time) = (energy(&disc), 0, 0.0);
        while turns < 1000 {
            let before = disc.bodies[0].position.y;
            disc.step();
            let after = disc.bodies[0].position.y;
            if before < 0.0 && after >= 0.0 {
                (turns, time) = (turns + 1, disc.steps as f64 - after / (after - before));
            }
            assert_near(energy(&disc), first_energy, 1e-4);
        }
        assert_near(time / 1000.0, TAU * f64::sqrt(axis * axis * axis / star), 1e-4);
    }
}

#[test]
fn an_orbit_at_the_snowline_takes_as_long_as_one_at_3_au() {
    for (density, steps) in [(100, 3974), (200, 2810)] {
        let laws = Laws::of(&Settings::new(0).with(Setting::Density, density));
        assert_near(TAU * 200.0 / laws.circular_speed(200.0), steps as f64, 1e-4);
        assert_near(laws.kiloyears(steps), f64::sqrt(27.0) / 1000.0, 1e-4);
    }
}

#[test]
fn elements_describe_the_ellipse_that_is_flown() {
    let body = star().body(0, 1, vector(100.0, 90.0), vector(-0.2, 0.33));
    let orbit = Orbit::of(&body, 20.0);
    let mut disc = Disc::new(star(), vec![body]);
    let mut path = Vec::new();
    for _ in 0..4000 {
        disc.step();
        path.push(disc.bodies[0].position);
    }
    path.sort_by(|a, b| a.length().total_cmp(&b.length()));
    let (near, far) = (path[0].length(), path[3999].length());
    assert_near(orbit.semi_major_axis, (far + near) / 2.0, 1e-4);
    assert_near(orbit.eccentricity.dot(path[0]) / near, (far - near) / (far + near), 1e-3);
}

#[test]
fn weak_drag_shrinks_an_orbit_as_exp_of_minus_two_beta_t_over_m() {
    for mass in [1, 10] {
        let laws = Laws { drag: 5e-6, ..star() };
        // It starts on its spiral. Started on a circle, it would wobble about it.
        let mut grain = circling(&laws, 0, mass, 280.0);
        grain.velocity.x = -2.0 * laws.drag * 280.0 / f64::from(mass);
        let mut disc = Disc::new(laws, vec![grain]);
        for _ in 0..10 {
            advance(&mut disc, 10_000);
            let expected = 280.0 * f64::exp(-2.0 * laws.drag * disc.steps as f64 / f64::from(mass));
            assert_near(semi_major_axis(&disc, 0), expected, 1e-4);
            assert_near(disc.bodies[0].position.length(), expected, 1e-3);
        }
    }
}

#[test]
fn in_orbiting_gas_small_bodies_drift_and_large_ones_stay() {
    let laws = Laws::of(&Settings::new(0).with(Setting::Headwind, 1).with(Setting::Drag, 4));
    let drift = |mass| {
        let mut disc = Disc::new(laws, vec![circling(&laws, 0, mass, 200.0)]);
        advance(&mut disc, 20_000);
        (200.0 / semi_major_axis(&disc, 0)).ln() / 20_000.0
    };
    // The headwind is a twentieth of the orbital speed, and so is the rate of decay.
    assert_near(drift(1), 2.0 * 0.05 * laws.drag, 0.03);
    assert_near(drift(100), 2.0 * 0.05 * laws.drag / 100.0, 0.03);
}

#[test]
fn gravity_focuses_capture_as_the_two_body_formula_says() {
    let laws =
        Laws { gravity: 0.001, sticking_speed: 9.0, icy_sticking_speed: 9.0, ..empty_space() };
    let target = laws.body(0, 100, vector(200.0, 0.0), vector(0.0, 0.0));
    let (pull, reach) = (laws.gravity * 101.0, target.radius + laws.grain_radius);
    for far_speed in [0.05, 0.1, 0.3] {
        // The grain starts 150 away, with the energy and angular momentum it had at infinity.
        let captures = |aim: f64| {
            let speed = f64::sqrt(far_speed * far_speed + 2.0 * pull / 150.0);
            let across = aim * far_speed / 150.0;
            let velocity = vector(across, f64::sqrt(speed * speed - across * across));
            let grain = laws.body(1, 1, vector(200.0, -150.0), velocity);
            let mut disc = Disc::new(laws, vec![target, grain]);
            advance(&mut disc, 4000);
            disc.merges == 1
        };
        let limit = reach * f64::sqrt(1.0 + 2.0 * pull / reach / (far_speed * far_speed));
        assert!(captures(0.999 * limit) && !captures(1.001 * limit), "at speed {far_speed}");
    }
}

#[test]
fn with_gravity_a_protoplanet_clears_a_lane_far_wider_than_itself() {
    let left_in_lane = |gravity| {
        let laws = Laws { gravity, ..with_gravity() };
        // Its radius is 14.6. They circle 25 to 40 to either side, too small to meet each other.
        let speck = |id: u32| {
            let offset =
                (25.0 + 0.25 * f64::from(id)) * if id.is_multiple_of(2) { 1.0 } else { -1.0 };
            let (sin, cos) = f64::from(id).sin_cos();
            let velocity = vector(-sin, cos) * laws.circular_speed(150.0 + offset);
            Body { radius: 0.01, ..laws.body(id, 1, vector(cos, sin) * (150.0 + offset), velocity) }
        };
        let mut disc = Disc::new(laws, (1..=60).map(speck).collect());
        disc.bodies.push(circling(&laws, 0, 200, 150.0));
        advance(&mut disc, 30_000);
        let in_lane =
            |it: &&Body| it.id > 0 && (semi_major_axis(&disc, it.id) - 150.0).abs() < 41.0;
        disc.bodies.iter().filter(in_lane).count()
    };
    let (with, without) = (left_in_lane(with_gravity().gravity), left_in_lane(0.0));
    assert!(with < 20 && without == 60, "{with} with gravity, {without} without");
}

#[test]
fn mutual_gravity_conserves_momentum_however_many_bodies_attract() {
    let laws = Laws { gravity: 0.001, ..empty_space() };
    let place = |id| vector(60.0 + 20.0 * f64::from(id % 10), 20.0 * f64::from(id / 10) - 100.0);
    let bodies = (0..100).map(|id| laws.body(id, 1 + id * 7 % 30, place(id), vector(0.0, 0.0)));
    let mut disc = Disc::new(laws, bodies.collect());
    advance(&mut disc, 50);
    assert!(disc.bodies.iter().all(|body| body.velocity.length() > 1e-5));
    assert!(momentum(&disc).length() < 1e-12);
}

#[test]
fn a_few_bodies_with_mutual_gravity_go_where_rebound_sends_them() {
    let rows = include_str!("../../../tests/fixtures/disc/rebound.csv").lines().skip(1);
    let rows: Vec<Vec<f64>> =
        rows.map(|row| row.split(',').map(|cell| cell.parse().unwrap()).collect()).collect();
    let pair = |row: &[f64], column: usize| vector(row[column], row[column + 1]);
    let run = |gravity| {
        let laws = Laws { gravity, ..star() };
        let bodies = (0..).zip(&rows);
        let bodies =
            bodies.map(|(id, row)| laws.body(id, row[0] as u32, pair(row, 1), pair(row, 3)));
        let mut disc = Disc::new(laws, bodies.collect());
        advance(&mut disc, 8000);
        disc
    };
    let (pulled, unpulled) = (run(with_gravity().gravity), run(0.0));
    assert_eq!(rows.len(), 5);
    for (id, row) in (0..).zip(&rows) {
        let (body, unperturbed) = (pulled.find(id).unwrap(), unpulled.find(id).unwrap());
        assert!((body.position - pair(row, 5)).length() < 1e-8, "leapfrog, body {id}");
        assert!((body.velocity - pair(row, 7)).length() < 1e-10, "leapfrog, body {id}");
        assert!((body.position - pair(row, 9)).length() < 0.1, "IAS15, body {id}");
        assert!((unperturbed.position - pair(row, 9)).length() > 1.0, "body {id} feels nothing");
    }
}
