//! The gas: its books, its fading, envelopes and gaps.

use accretion_game::disc::{
    Body, Disc, Gas, Kind, Laws, Parameter, Run, Setting, Settings, csv, line_up, plots, vector,
};

use super::{advance, assert_near, circling};

/// At Σ = 1.
const STEPS_A_YEAR: u64 = 765;

fn gassy(lifetime: u32) -> Settings {
    Settings::new(1).with(Parameter::GAS, 1).with(Parameter::LIFETIME, lifetime)
}

/// A small Solar System, which grows a giant within 35 years.
fn fertile(lifetime: u32) -> Settings {
    let solar_system = Settings::new(1).with_preset_named("solar-system").expect("it is a preset");
    solar_system.with(Setting::Grains, 1000).with(Parameter::LIFETIME, lifetime)
}

/// Bodies of these masses, circling at these radii in gas that does not drag.
fn cores(settings: Settings, cores: &[(u32, f64)]) -> Disc {
    let laws = Laws::of(&settings.with(Setting::Drag, 0));
    let bodies = (0..).zip(cores).map(|(id, &(mass, radius))| circling(&laws, id, mass, radius));
    let mut disc = Disc::new(laws, bodies.collect());
    disc.gas = Gas::of(&settings);
    disc
}

fn gas(disc: &Disc) -> &Gas {
    disc.gas.as_ref().expect("the disc has gas")
}

fn critical_mass() -> u32 {
    gas(&cores(gassy(1), &[])).critical_mass()
}

/// How much of its first gas the ring at this radius still has.
fn gas_at(disc: &Disc, radius: f64) -> f64 {
    gas(disc).profile().nth((radius - 30.0) as usize / 4).expect("the radius is in the disc")
}

fn envelope(disc: &Disc, body: &Body) -> u32 {
    disc.envelope(body).map_or(0, |envelope| envelope.mass)
}

#[test]
fn the_gas_fades_over_its_lifetime_and_takes_its_drag_with_it() {
    for lifetime in [4, 20] {
        let mut disc = cores(gassy(lifetime), &[(1, 280.0)]);
        disc.laws.drag = 1e-5;
        let steps = u64::from(lifetime) * STEPS_A_YEAR;
        advance(&mut disc, steps / 2);
        assert_near(disc.gas_ledger().in_disc.into(), 0.75 * 7.0 * 800.0, 0.03);
        advance(&mut disc, steps / 2 + 64);
        assert_eq!((disc.gas_ledger().in_disc, disc.gas_ledger().dispersed), (0, 7 * 800));

        // It was two thirds as thick, on average, as gas that does not fade.
        let spin = |disc: &Disc| disc.bodies[0].position.turned().dot(disc.bodies[0].velocity);
        let (first, last) = (f64::sqrt(20.0 * 280.0), spin(&disc));
        assert_near((first / last).ln(), 1e-5 * steps as f64 * 2.0 / 3.0, 0.03);
        advance(&mut disc, 5000);
        assert_near(spin(&disc), last, 1e-12);
    }
}

#[test]
fn only_a_core_of_the_critical_mass_takes_gas() {
    let critical = critical_mass();
    let mut disc = cores(gassy(60), &[(critical - 1, 120.0), (critical, 250.0)]);
    advance(&mut disc, 20 * STEPS_A_YEAR);
    let [light, heavy] = [0, 1].map(|id| *disc.find(id).unwrap());
    assert_eq!((light.mass, envelope(&disc, &light)), (critical - 1, 0));
    assert!(envelope(&disc, &heavy) > critical, "it is now mostly gas");
    assert_eq!(heavy.mass, critical + envelope(&disc, &heavy));
    assert_near(
        heavy.radius.powi(3) / 2.5f64.powi(3),
        f64::from(9 * critical + heavy.mass) / 10.0,
        1e-9,
    );
    assert_eq!(disc.giants().collect::<Vec<_>>(), [&heavy]);
}

#[test]
fn a_core_that_forms_after_the_gas_has_gone_stays_bare() {
    let mut disc = cores(gassy(2), &[(1, 250.0)]);
    advance(&mut disc, 3 * STEPS_A_YEAR);
    disc.bodies[0].mass = 3 * critical_mass();
    advance(&mut disc, 3 * STEPS_A_YEAR);
    assert_eq!((disc.gas_ledger().captured, disc.giants().count()), (0, 0));
}

#[test]
fn a_giant_opens_a_gap_with_heaped_edges_and_leaves_the_far_gas_alone() {
    let mut disc = cores(gassy(500), &[(critical_mass(), 230.0)]);
    advance(&mut disc, 12 * STEPS_A_YEAR);
    assert!(gas_at(&disc, 230.0) < 0.1);
    assert_near(gas_at(&disc, 100.0), 1.0, 0.01);
    for side in [-1.0, 1.0] {
        let beside = (5..15).map(|ring| gas_at(&disc, 230.0 + side * 4.0 * f64::from(ring)));
        assert!(beside.fold(0.0, f64::max) > 1.1);
    }
}

#[test]
fn envelopes_join_when_giants_merge_and_go_with_one_that_is_lost() {
    let mut disc = cores(gassy(8), &[(critical_mass(), 120.0), (critical_mass(), 250.0)]);
    advance(&mut disc, 9 * STEPS_A_YEAR);
    assert_eq!(disc.giants().count(), 2);
    (disc.bodies[1].position, disc.bodies[1].velocity) =
        (disc.bodies[0].position, disc.bodies[0].velocity);
    disc.step();
    let [giant] = disc.bodies[..] else { panic!("{:?}", disc.bodies) };
    assert_eq!(envelope(&disc, &giant), disc.gas_ledger().captured);
    disc.bodies[0].position = vector(400.0, 0.0);
    disc.step();
    assert_eq!((disc.escaped, disc.envelope(&giant)), (giant.mass, None));
}

#[test]
fn solids_and_gas_balance_at_every_step_with_any_switches() {
    for switches in 0..4 {
        let settings = fertile(45)
            .with_seed(switches.into())
            .with(Setting::Gravity, switches & 1)
            .with(Setting::Headwind, switches >> 1);
        let mut disc = Disc::seeded(&settings);
        let grains = disc.bodies.len() as u32;
        while gas(&disc).thickness() > 0.0 {
            disc.step();
            let (books, held) =
                (disc.gas_ledger(), disc.bodies.iter().map(|it| it.mass).sum::<u32>());
            assert_eq!(held + disc.fallen + disc.escaped, grains + books.captured);
            assert_eq!(books.in_disc + books.captured + books.dispersed, 7 * 1000);
            assert!(gas(&disc).profile().all(|share| share >= 0.0));
        }
        assert!(disc.gas_ledger().captured > 100, "{switches}");
    }
}

#[test]
fn the_heaviest_giant_there_could_be_can_be_plotted() {
    let settings = gassy(1).with(Setting::Ice, 1).with(Setting::Solids, 42);
    let mut run = Run::new(&settings.with(Setting::Grains, 100_000));
    run.disc.bodies[0].mass = run.grains() + run.disc.gas_ledger().in_disc;
    assert_eq!((plots::spectrum(&run)[4].count, plots::decades(&run)), (1, 6));
}

#[test]
fn a_life_agrees_with_a_diary_kept_from_the_first_step() {
    let mut run = Run::new(&fertile(100));
    let grains = run.disc.bodies.clone();
    let mut ice: Vec<_> = grains.iter().map(|it| u32::from(it.position.length() > 200.0)).collect();
    let mut mergers = Vec::new();
    for _ in 0..16_000 {
        run.step();
        for merger in run.disc.mergers() {
            mergers.push(merger.body.id);
            ice[merger.body.id as usize] += ice[merger.absorbed as usize];
        }
    }
    for body in &run.disc.bodies {
        let life = run.life(body);
        assert_near(life.birthplace, grains[body.id as usize].position.length(), 1e-6);
        assert_eq!(life.mergers as usize, mergers.iter().filter(|&&id| id == body.id).count());
        if life.envelope.is_none() {
            assert_eq!(life.kind == Kind::Icy, 2 * ice[body.id as usize] > body.mass);
        }
    }
    let giant = run.disc.giants().next().expect("a giant has formed");
    let path = plots::growth(&run, giant);
    let heights = path.split('V').skip(1).map(|it| it.split(' ').next().unwrap().parse().unwrap());
    let heights: Vec<u32> = heights.collect();
    assert!(
        heights.len() > 30 && heights[..heights.len() - 1].is_sorted_by(|a, b| a >= b),
        "{path}"
    );
    assert_eq!(run.life(giant).kind, Kind::Giant);
}

#[test]
fn the_line_up_has_the_heaviest_six_on_each_side_in_order_from_the_star() {
    let mut run = Run::new(&gassy(60));
    let earth = run.earth_mass() as u32;
    let inner = [3, 1, 4, 2, 8, 5, 7].into_iter().zip([190, 50, 170, 70, 150, 90, 110]);
    let mut bodies: Vec<_> = inner.map(|(earths, at)| (earths * earth, f64::from(at))).collect();
    bodies.extend([(2 * earth, 300.0), (earth / 3, 250.0)]);
    run.disc = cores(gassy(60), &bodies);
    let [inside, beyond] = line_up::of(&run);
    assert_eq!(
        inside.iter().map(|it| it.earths).collect::<Vec<_>>(),
        [2.0, 5.0, 7.0, 8.0, 4.0, 3.0]
    );
    assert_eq!(beyond.len(), 1);
    assert_near(beyond[0].au, 4.5, 1e-9);
    assert_eq!(critical_mass(), 10 * earth);
}

#[test]
fn the_gas_history_stays_in_step_however_long_the_run() {
    let mut run = Run::new(&gassy(100).with(Setting::Grains, 20));
    let mut left = vec![140];
    for _ in 0..50_001 {
        run.step();
        left.push(run.disc.gas_ledger().in_disc);
    }
    for row in csv::history(&run).lines().skip(1) {
        let cells: Vec<_> = row.split(',').collect();
        assert_eq!(cells[7], left[cells[0].parse::<usize>().unwrap()].to_string());
    }
}
