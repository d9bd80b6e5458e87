use accretion_game::disc::{
    Body, Disc, Fate, Following, Laws, Orbit, Run, Setting, Settings, Stage, csv, link, plots,
    vector,
};

use super::{advance, assert_near, empty_space, links};

#[test]
fn stages_begin_at_their_masses() {
    let stages = [2, 3, 7, 8, 19, 20, 60, 61].map(|mass| Stage::of(mass) as usize);
    assert_eq!(stages, [0, 1, 1, 2, 2, 3, 3, 4]);
}

#[test]
fn grains_start_apart_on_near_circular_orbits() {
    let disc = Disc::seeded(&Settings::new(1).with(Setting::Density, 150));
    for grain in &disc.bodies {
        let distance = grain.position.length();
        assert!((80.0..290.0).contains(&distance) && (grain.mass, grain.radius) == (1, 2.5));
        assert_near(grain.velocity.length(), f64::sqrt(20.0 * 1.5 / distance), 1e-12);
        assert!(Orbit::of(grain, 30.0).eccentricity.length() <= 0.1);
        let touches = |other: &&Body| (other.position - grain.position).length() <= 5.0;
        assert_eq!(disc.bodies.iter().filter(touches).count(), 1);
    }
    assert_eq!(disc.bodies.len(), 800);
}

#[test]
fn the_largest_disc_is_no_more_crowded_than_one_of_a_thousand() {
    let radius = |n| Laws::of(&Settings::new(0).with(Setting::Grains, n)).grain_radius;
    assert_eq!([radius(10), radius(1000), radius(100_000)], [2.5, 2.5, 0.25]);
}

#[test]
fn ice_multiplies_the_solids_beyond_the_snowline_and_leaves_the_rest() {
    let either_side = |ice, solids| {
        let settings = Settings::new(1).with(Setting::Grains, 20_000).with(Setting::Ice, ice);
        let bodies = Disc::seeded(&settings.with(Setting::Solids, solids)).bodies;
        let inside = bodies.iter().filter(|body| body.position.length() < 200.0).count();
        (inside, (bodies.len() - inside) as f64)
    };
    let (inside, beyond) = either_side(0, 42);
    assert_eq!(inside + beyond as usize, 20_000);
    for (solids, expected) in [(20, 2.0), (42, 4.2)] {
        let icy = either_side(1, solids);
        assert_eq!(icy.0, inside);
        assert_near(icy.1 / beyond, expected, 0.02);
    }
}

#[test]
fn the_most_crowded_disc_can_be_seeded_and_plotted() {
    let settings = Settings::new(1).with(Setting::Ice, 1).with(Setting::Solids, 42);
    let mut run = Run::new(&settings.with(Setting::Grains, 100_000));
    assert_eq!(run.grains(), 237_143);
    run.disc.bodies[0].mass = run.grains();
    assert_eq!(plots::spectrum(&run)[4].count, 1);
}

#[test]
fn bodies_fall_in_at_30_and_leave_at_340() {
    let body = |id, mass, x| empty_space().body(id, mass, vector(x, 0.0), vector(0.0, 0.0));
    let bodies = vec![body(0, 3, 29.9), body(1, 1, -30.1), body(2, 1, 339.9), body(3, 5, -340.1)];
    let mut disc = Disc::new(empty_space(), bodies);
    disc.step();
    assert_eq!((disc.bodies.len(), disc.fallen, disc.escaped), (2, 3, 5));
}

#[test]
fn mass_balances_exactly_at_every_step_with_any_switches() {
    for switches in 0..8 {
        let settings = Settings::new(switches.into())
            .with(Setting::Sticking, 20)
            .with(Setting::Gravity, switches & 1)
            .with(Setting::Ice, switches >> 1 & 1)
            .with(Setting::Headwind, switches >> 2);
        let mut disc = Disc::seeded(&settings);
        let grains = disc.bodies.len() as u32;
        for _ in 0..8000 {
            disc.step();
            let held: u32 = disc.bodies.iter().map(|body| body.mass).sum();
            assert_eq!(held + disc.fallen + disc.escaped, grains);
        }
        assert!(disc.merges > 0 && disc.fallen > 0 && disc.escaped > 0, "{switches}");
    }
}

#[test]
fn a_followed_body_is_followed_through_mergers_to_its_end() {
    let laws = Laws { sticking_speed: 9.0, icy_sticking_speed: 9.0, ..empty_space() };
    for (speed, fate) in [(-1.0, Fate::Fell), (1.0, Fate::Left)] {
        let mut run = Run::new(&Settings::new(0).with(Setting::Grains, 10));
        let body = |id, mass, x| laws.body(id, mass, vector(x, 0.0), vector(speed, 0.0));
        run.disc = Disc::new(laws, vec![body(0, 1, 100.0), body(1, 9, 103.0)]);
        run.following = Following::Body(0);
        run.step();
        assert_eq!(run.followed().map(|body| (body.id, body.mass)), Some((1, 10)));
        (0..300).for_each(|_| run.step());
        assert_eq!(run.following, Following::Lost(fate));
    }
}

#[test]
fn a_long_history_stays_short_and_evenly_spaced() {
    let mut run = Run::new(&Settings::new(1).with(Setting::Grains, 20));
    (0..100_001).for_each(|_| run.step());
    let steps: Vec<_> = run.history.iter().map(|sample| sample.step).collect();
    assert!((256..=512).contains(&steps.len()));
    assert!(steps.iter().zip(0..).all(|(&step, index)| step == index * steps[1]));
    assert_eq!(run.samples().last(), Some(&run.now()));
}

/// If this fails, links that people have shared now give other runs: see `link::VERSION`.
#[test]
fn a_version_1_link_gives_the_run_and_the_tables_it_always_gave() {
    let query = include_str!("../../../tests/fixtures/disc/v1-link.txt").trim();
    let (settings, faults) = links::read(query);
    assert_eq!((link::write(&settings).as_str(), faults), (query, vec![]));
    let mut run = Run::new(&settings);
    (0..3000).for_each(|_| run.step());
    let history = include_str!("../../../tests/fixtures/disc/v1-history.csv");
    assert!(csv::history(&run).lines().eq(history.lines()));
    let bodies = include_str!("../../../tests/fixtures/disc/v1-bodies.csv");
    assert!(csv::bodies(&run).lines().eq(bodies.lines()));
}

#[test]
fn a_version_2_link_gives_the_run_and_the_tables_it_always_gave() {
    let query = include_str!("../../../tests/fixtures/disc/v2-link.txt").trim();
    let (link, flaws) = links::read_whole(query);
    assert_eq!((link.query().as_str(), flaws), (query, vec![]));
    let mut run = Run::new(&link.settings);
    (0..link.stop.unwrap()).for_each(|_| run.step());
    assert!(run.disc.giants().count() > 0);
    let history = include_str!("../../../tests/fixtures/disc/v2-history.csv");
    assert!(csv::history(&run).lines().eq(history.lines()));
    let bodies = include_str!("../../../tests/fixtures/disc/v2-bodies.csv");
    assert!(csv::bodies(&run).lines().eq(bodies.lines()));
}

/// A body's place in the list decides its last bits, so these also pin the order of the broad phase.
#[test]
fn crowded_hot_and_pulling_discs_give_the_bits_that_the_first_release_gave() {
    for (query, steps, expected) in [
        ("n=800", 20_000, 0xb1cc_c101_bd95_7e72),
        ("n=10000", 600, 0x8378_f660_af4d_d98f),
        ("n=100000", 30, 0x67fa_5dcd_3f1e_377b),
        ("n=3000&gravity=1&ice=1&headwind=1&stick=0.05", 3000, 0x5db7_3a41_3be0_b498),
        ("n=1000&stick=0&sigma=3", 3000, 0x1868_cdd2_ca59_cdf6),
    ] {
        let mut disc = Disc::seeded(&links::read(query).0.with_seed(5));
        advance(&mut disc, steps);
        let words = disc.bodies.iter().flat_map(|&Body { id, position, velocity, .. }| {
            let [x, y, vx, vy] = [position.x, position.y, velocity.x, velocity.y].map(f64::to_bits);
            [id.into(), x, y, vx, vy]
        });
        let hash = words
            .fold(0u64, |hash, word| (hash.rotate_left(5) ^ word).wrapping_mul(0x100_0000_01b3));
        assert_eq!(hash, expected, "{query}");
    }
}

#[test]
fn a_radius_is_the_exactly_rounded_cube_root_of_a_mass() {
    let laws = Laws { grain_radius: 1.0, ..empty_space() };
    for mass in 0..20 {
        let body = laws.body(0, mass, vector(0.0, 0.0), vector(0.0, 0.0));
        assert_eq!(body.radius, libm::cbrt(mass.into()));
    }
}
