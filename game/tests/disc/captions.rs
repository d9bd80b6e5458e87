//! Every caption on the page, held to each of its claims over 30 seeds.
//!
//! A claim about what lasts is checked for ten minutes of watching, and one about what happens by
//! a certain time up to that time. To reword a caption, reword it here too.

use accretion_game::disc::{Body, Kind, Orbit, Run, Setting, Settings, Stage, line_up, presets};

use super::links;

const PAGE: &str = include_str!("../../../content/disc.md");
const SEEDS: u64 = 30;
const MINUTES: u64 = 10;

/// Makes a test of each `name: "caption" => |runs| { ... }`, and one that none is left out.
macro_rules! captions {
    ($($name:ident: $caption:literal => |$runs:ident| $checks:block)*) => {
        $(#[test]
        fn $name() {
            let settings = settings_under($caption);
            let $runs = (0..SEEDS).map(|seed| Watched(Run::new(&settings.with_seed(seed)), seed));
            $checks
        })*

        #[test]
        fn every_caption_is_tested() {
            let lines = PAGE.lines().filter_map(|line| value(line, "story").or(value(line, "look")));
            let (mut shown, mut tested) = (Vec::from_iter(lines), vec![$($caption),*]);
            shown.sort();
            tested.sort();
            assert_eq!(shown, tested);
        }
    };
}

captions! {
    dense: "Crowded dust builds its first protoplanets within a minute." => |runs| {
        for mut run in runs {
            run.watch_until(60);
            run.holds("a protoplanet", run.protoplanets().count() >= 1);
        }
    }

    sparse: "Meetings are rare, and growth stalls at pebbles and rocks." => |runs| {
        for mut run in runs {
            run.watch_until(60);
            run.holds("most grains are yet to merge", 2 * run.0.disc.merges < run.0.grains());
            // Nothing is lost, so the largest never shrinks.
            run.watch_until(60 * MINUTES);
            run.holds("nothing is lost", run.0.disc.fallen + run.0.disc.escaped == 0);
            run.holds("pebbles or rocks", (3..20).contains(&run.0.now().largest));
        }
    }

    beyond_snowline: "As if the whole disc lay past the ring: sticky ice, and giant cores within seconds." => |runs| {
        for mut run in runs {
            run.watch_until(15);
            run.holds("a core", run.protoplanets().any(|it| run.0.life(it).kind == Kind::Icy));
        }
    }

    inner_system: "Thick gas feeds dust to the star, and drags the few worlds that form in after it." => |runs| {
        for mut run in runs {
            run.watch_until(60);
            run.holds("the star is fed", run.0.disc.fallen >= 20);
            run.holds("a few worlds", (2..12).contains(&run.0.now().count) && run.0.now().largest >= 20);
            for minute in 2..=MINUTES {
                let (largest, before) = (run.0.disc.largest().copied(), run.0.now());
                run.watch_until(60 * minute);
                // A meeting can throw it either way, so it is judged in the minutes that have none.
                let Some(was) = largest.filter(|_| before.count == 1) else { continue };
                let now = run.0.disc.find(was.id);
                run.holds("it sinks", now.is_none_or(|now| run.axis(now) < run.axis(&was)));
            }
            run.holds("all are far inside", run.0.disc.bodies.iter().all(|it| run.axis(it) < 140.0));
        }
    }

    solar_system: "Usually ends with rocky planets inside the ring, and one to three gas giants beyond it." => |runs| {
        let mut like_ours = [0; MINUTES as usize - 1];
        for mut run in runs {
            for (minute, count) in (2..).zip(&mut like_ours) {
                run.watch_until(60 * minute);
                let [inside, beyond] = line_up::of(&run.0);
                let of = |side: &[line_up::Planet], kind| side.iter().filter(|it| it.kind == kind).count();
                let is_rocky = of(&inside, Kind::Rocky) >= 2 && of(&inside, Kind::Giant) == 0;
                *count += u64::from(is_rocky && (1..=3).contains(&of(&beyond, Kind::Giant)));
            }
        }
        println!("{like_ours:?} of {SEEDS}, at each minute from the second");
        assert!(like_ours.iter().all(|&count| count >= 24));
    }

    no_ice: "The Solar System without its ice: cores seldom grow heavy before the gas is gone." => |runs| {
        let with_ice = Settings::new(0).with_preset_named("solar-system").unwrap();
        let caption = "The Solar System without its ice: cores seldom grow heavy before the gas is gone.";
        assert!(settings_under(caption).has_laws_of(&with_ice.with(Setting::Ice, 0)));
        let mut with_giants = 0;
        for mut run in runs {
            run.watch_until(95);
            run.holds("the gas is gone", run.0.disc.gas_ledger().in_disc == 0);
            with_giants += u64::from(run.0.disc.gas_ledger().captured > 0);
        }
        println!("{with_giants} of {SEEDS} took any gas");
        assert!(with_giants <= 3);
    }

    bouncing_barrier: "With less sticking, bounces heat the disc and most of it is lost." => |runs| {
        for mut run in runs {
            let cold = run.mean_eccentricity();
            run.watch_until(20);
            run.holds("it is hotter", run.mean_eccentricity() > 2.0 * cold);
            run.holds("most is lost", 2 * (run.0.disc.fallen + run.0.disc.escaped) > run.0.grains());
        }
    }

    ice_to_the_rescue: "A bouncing disc with Hayashi’s ice grows protoplanets beyond the ring." => |runs| {
        for mut run in runs {
            let mut has_grown_one = false;
            for second in 1..=60 {
                run.watch_until(second);
                has_grown_one |= run.protoplanets().any(|it| run.axis(it) > 200.0);
            }
            run.holds("one beyond the ring", has_grown_one);
        }
    }

    clearing_lanes: "Within a quarter of a minute, the largest bodies thin out their own orbits." => |runs| {
        for mut run in runs {
            run.watch_until(15);
            let mut bodies = run.0.disc.bodies.clone();
            bodies.sort_by_key(|body| !body.mass);
            let (largest, others) = bodies.split_at(3);
            let in_lane = |of: &Body| others.iter().filter(|it| (run.axis(it) - run.axis(of)).abs() < of.radius).count();
            let if_even = |of: &Body| others.len() as f64 * 2.0 * of.radius / 210.0;
            let found = largest.iter().map(in_lane).sum::<usize>() as f64;
            run.holds("under half as many", found < 0.5 * largest.iter().map(if_even).sum::<f64>());
        }
    }

    pebble_drift: "At first, dust streams inward past the larger bodies, which sweep it up." => |runs| {
        for mut run in runs {
            run.watch_until(4);
            let before = run.0.disc.bodies.clone();
            run.watch_until(6);
            let mean_drift = |masses: std::ops::Range<u32>| {
                let unmet = |was: &Body| run.0.disc.find(was.id).filter(|now| now.mass < 2 * was.mass);
                let chosen = before.iter().filter(|was| masses.contains(&was.mass));
                mean(chosen.filter_map(|was| Some(run.axis(was) - run.axis(unmet(was)?))))
            };
            let (dust, large) = (mean_drift(1..2), mean_drift(8..u32::MAX));
            run.holds("dust overtakes", dust > 10.0 && dust > 3.0 * large.abs());
            let held = |bodies: &[Body]| bodies.iter().map(|it| it.mass).filter(|&mass| mass >= 20).sum::<u32>();
            run.holds("they sweep it up", held(&run.0.disc.bodies) > held(&before));
        }
    }

    most_grains: "As many grains as the simulator takes." => |runs| {
        for run in runs {
            run.holds("the most", run.0.grains() == Setting::Grains.limits().most);
        }
    }
}

#[test]
fn the_legend_gives_each_stage_just_its_own_masses() {
    let mut next = 1;
    for (stage, masses) in PAGE.lines().filter_map(|line| value(line, "masses")).enumerate() {
        let mut ends = masses.split(['–', ' ']).map(|end| end.parse().unwrap_or(u32::MAX - 1));
        let (least, most) = (ends.next().unwrap(), ends.next().unwrap());
        assert_eq!([least, most].map(|mass| Stage::of(mass) as usize), [stage; 2]);
        assert_eq!(least, next);
        next = most + 1;
    }
    assert_eq!(next, u32::MAX);
}

/// A run and its seed.
struct Watched(Run, u64);

impl Watched {
    /// At the default Speed.
    fn watch_until(&mut self, second: u64) {
        while self.0.disc.steps < second * 60 * u64::from(Setting::Speed.limits().default) {
            self.0.step();
        }
    }

    #[track_caller]
    fn holds(&self, claim: &str, is_true: bool) {
        assert!(is_true, "seed {}: not so that {claim}, at {:?}", self.1, self.0.now());
    }

    fn protoplanets(&self) -> impl Iterator<Item = &Body> {
        self.0.disc.bodies.iter().filter(|body| Stage::of(body.mass) == Stage::Protoplanet)
    }

    fn axis(&self, body: &Body) -> f64 {
        Orbit::of(body, self.0.disc.laws.star).semi_major_axis
    }

    fn mean_eccentricity(&self) -> f64 {
        let orbits = self.0.disc.bodies.iter().map(|body| Orbit::of(body, self.0.disc.laws.star));
        mean(orbits.map(|orbit| orbit.eccentricity.length()))
    }
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values = Vec::from_iter(values);
    values.iter().sum::<f64>() / values.len() as f64
}

/// What `key = "..."` gives in a line of the page's front matter.
fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let (before, after) = line.split_once(&format!("{key} = \""))?;
    after.split('"').next().filter(|_| before.is_empty() || before.ends_with(' '))
}

/// The disc that the page shows a caption for.
fn settings_under(caption: &str) -> Settings {
    let line = PAGE.lines().find(|line| line.contains(caption)).expect("the page has this caption");
    // The last preset's words are in a table of their own, with no id.
    let preset = value(line, "id").unwrap_or(presets::NAMES[4]);
    match value(line, "query") {
        Some(query) => links::read(query).0,
        None => Settings::new(0).with_preset_named(preset).expect("a preset has this name"),
    }
}
