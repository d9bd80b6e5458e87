use accretion_game::disc::link::{self, Fault, Flaw, Link};
use accretion_game::disc::{Parameter, Setting, Settings, number, presets};
use proptest::prelude::*;

use super::seeded_cases;

const FRESH_SEED: u64 = 99;

fn look_up(query: &str) -> impl Fn(&str) -> Option<String> {
    let pairs = || query.trim_start_matches('?').split('&').filter_map(|pair| pair.split_once('='));
    move |name| Some(pairs().find(|pair| pair.0 == name)?.1.to_owned())
}

pub fn read(query: &str) -> (Settings, Vec<Fault>) {
    link::read(&look_up(query), FRESH_SEED)
}

pub fn read_whole(query: &str) -> (Link, Vec<Flaw>) {
    Link::read(&look_up(query), FRESH_SEED)
}

#[test]
fn an_empty_link_gives_the_classic_model() {
    let (settings, faults) = read("?utm_source=class");
    assert_eq!((settings, faults), (Settings::new(FRESH_SEED), vec![]));
    assert!(
        ![Setting::Gravity, Setting::Ice, Setting::Headwind].iter().any(|&it| settings.is_on(it))
    );
}

#[test]
fn numbers_may_be_written_as_people_write_them() {
    for text in ["0.00002", ".00002", "2e-5", "2.0E-5", "0.0000200000000000000000000", " 20e-6 "] {
        assert_eq!(read(&format!("drag={text}")).0.get(Setting::Drag), 20, "{text}");
    }
    for text in ["100000", "1e5", "1e+5", "1e 5", "100000.0"] {
        assert_eq!(read(&format!("n={text}")).0.get(Setting::Grains), 100_000, "{text}");
    }
}

#[test]
fn a_bad_value_is_named_and_replaced_and_the_rest_are_kept() {
    let long = "9".repeat(100_000);
    for bad in
        ["", ".", "e", "abc", "NaN", "-1", "0.19", "3.01", "1.234", "1,5", "1e999", "１", &long]
    {
        let (settings, faults) = read(&format!("seed=5&sigma={bad}&n=200"));
        assert_eq!(faults, [Fault::Setting(Setting::Density)], "{bad}");
        assert_eq!(settings, Settings::new(5).with(Setting::Grains, 200));
    }
    let (settings, faults) = read("seed=1.5&gravity=2&v=3");
    assert_eq!(settings, Settings::new(FRESH_SEED));
    assert_eq!(faults.iter().map(|it| it.name()).collect::<Vec<_>>(), ["seed", "gravity", "v"]);
}

#[test]
fn a_bad_stop_or_gas_is_named_and_left_out() {
    for bad in ["", "-1", "1.5", "soon", "1000000000001", "1e99"] {
        let (link, flaws) = read_whole(&format!("seed=5&gas={bad}&lifetime={bad}&stop={bad}"));
        assert_eq!(link, Link { settings: Settings::new(5), stop: None });
        assert_eq!(
            flaws.iter().map(|it| it.name()).collect::<Vec<_>>(),
            ["gas", "lifetime", "stop"]
        );
    }
}

#[test]
fn a_preset_is_known_by_its_laws_and_keeps_a_fast_speed_but_not_a_slow_one() {
    let busy = read("gravity=1&ice=1&headwind=1&gas=1&lifetime=5").0;
    assert_eq!(busy.preset(), None);
    for name in presets::NAMES {
        for (before, after) in [(2, 8), (50, 50)] {
            let chosen = busy.with(Setting::Speed, before).with_preset_named(name).unwrap();
            assert_eq!((chosen.preset(), chosen.get(Setting::Speed)), (Some(name), after));
            assert_eq!(chosen.is_on(Parameter::GAS), name == "solar-system");
        }
    }
}

#[test]
fn a_slider_whose_switch_is_off_does_not_hide_a_preset() {
    let idle = Settings::new(1).with(Parameter::LIFETIME, 50).with(Setting::Solids, 30);
    assert_eq!(idle.preset(), Some(presets::NAMES[0]));
    let with_gas = idle.with(Parameter::GAS, 1);
    assert!(!with_gas.has_laws_of(&with_gas.with(Parameter::LIFETIME, 51)));
}

#[test]
fn sliders_reach_their_limits_and_stop_at_every_preset() {
    for setting in Parameter::all() {
        let (limits, stops) = (setting.limits(), setting.limits().stops());
        assert_eq!((stops[0], stops[stops.len() - 1]), (limits.least, limits.most), "{setting:?}");
        for name in presets::NAMES {
            let value = Settings::new(0).with_preset_named(name).unwrap().get(setting);
            assert!(stops.contains(&value), "{setting:?} of {name}");
        }
    }
}

proptest! {
    #![proptest_config(seeded_cases(1000))]

    #[test]
    fn a_link_gives_back_its_settings_and_its_stop(
        seed: u64, draws: [u32; 12], stop in prop::option::of(0..=link::LAST_STOP),
    ) {
        let mut settings = Settings::new(seed);
        for (setting, draw) in Parameter::all().zip(draws) {
            settings = settings.with(setting, draw % (setting.limits().most + 1));
        }
        prop_assert_eq!(read(&link::write(&settings)), (settings, vec![]));
        let link = Link { settings, stop };
        prop_assert_eq!(read_whole(&link.query()), (link, vec![]));
    }

    #[test]
    fn a_number_is_accepted_and_comes_back_however_it_is_written(units: u32, places in 0..7u32) {
        let value = f64::from(units) / 10f64.powi(places as i32);
        let plain = value.to_string();
        let padded = format!(" {value:.*} ", places as usize);
        for text in [&plain, &padded, &format!("{value:e}"), &format!("{units}E-{places}")] {
            prop_assert_eq!(number::parse(text, places), Some(units.into()), "{}", text);
        }
        prop_assert_eq!(number::shortest(units.into(), places), plain);
    }

    #[test]
    fn any_text_is_refused_or_read_as_std_reads_it(text in "[0-9.eE+-]{0,8}|\\PC{0,8}", places in 0..7u32) {
        if let Some(units) = number::parse(&text, places) {
            let expected = text.replace(' ', "").parse::<f64>().unwrap() * 10f64.powi(places as i32);
            prop_assert!((units as f64 - expected).abs() <= 1e-12 * expected);
        }
    }

    #[test]
    fn numbers_are_written_to_their_last_place(value in -1e5..1e5f64, places in 0..10u32) {
        let text = number::fixed(value, places);
        prop_assert_eq!(text.split_once('.').map_or(0, |parts| parts.1.len()), places as usize);
        let error = (text.parse::<f64>().unwrap() - value).abs();
        prop_assert!(error <= 0.52 / 10f64.powi(places as i32));
    }
}
