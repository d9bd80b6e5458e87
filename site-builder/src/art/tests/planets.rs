use accretion_game::accretion::bodies::LADDER;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::{colours, gzipped};
use crate::art::colour::Colour;
use crate::art::planets::{Colours, painted, stylesheet};

fn refusal(table: &str) -> String {
    toml::from_str::<Colours>(table).unwrap_err().message().to_owned()
}

#[test]
fn every_body_in_the_table_has_its_radius_surface_and_light() {
    let css = stylesheet(&Colours::default());
    for kind in LADDER {
        let name = kind.name.to_lowercase();
        assert!(css.contains(&format!(".{name}{{--radius:{};--glow:#", kind.radius)));
        assert!(css.contains(&format!(".{name}::before{{")));
        assert!(css.contains(&format!(".{name}::after{{")));
    }
}

#[test]
fn the_paint_is_gradients_in_percentages_within_the_budget() {
    let css = stylesheet(&Colours::default());
    for costly in ["filter", "blend", "mask", "shadow", "url(", "px"] {
        assert!(!css.contains(costly), "the stylesheet uses {costly}");
    }
    assert!(gzipped(&css) <= 5000, "{} bytes", gzipped(&css));
}

#[test]
fn only_the_surface_spins() {
    let css = stylesheet(&Colours::default());
    let spinning: Vec<_> = css.lines().filter(|rule| rule.contains("--spin")).collect();
    assert!(matches!(spinning[..], [rule] if rule.starts_with(".planet::before{")));
}

#[test]
fn all_but_the_sun_have_a_night_side() {
    for planet in painted(&Colours::default()) {
        let has_night = planet.paint.light.iter().any(|layer| layer.name == "night");
        assert_eq!(has_night, planet.name != "sun");
    }
}

#[test]
fn a_colour_repaints_its_own_planet_and_no_other() {
    let [before, after] = ["", "earth = '#c33'"].map(|table| stylesheet(&colours(table)));
    assert!(after.contains(".earth{--radius:96;--glow:#cc3333;"));
    for (old, new) in before.lines().zip(after.lines()) {
        assert_eq!(old != new, old.starts_with(".earth"));
    }
}

#[test]
fn a_planet_given_its_own_colour_does_not_change() {
    let planets = painted(&Colours::default());
    let table = planets.map(|planet| format!("{} = '{}'\n", planet.name, planet.paint.signature));
    assert_eq!(stylesheet(&colours(&table.concat())), stylesheet(&Colours::default()));
}

#[test]
fn a_black_planet_still_shows() {
    assert!(stylesheet(&colours("moon = '#000'")).contains(".moon{--radius:30;--glow:#4d4d4d;"));
}

#[test]
fn mistakes_are_named() {
    assert_eq!(
        refusal("pluto = '#fff'"),
        "there is no planet called \"pluto\"\n  help: choose from \
         moon, mercury, mars, venus, earth, neptune, uranus, saturn, jupiter, sun"
    );
    for bad in ["blue", "2f6fd0", "#2f6f", "#+f6fd0", "#ééé", ""] {
        let expected = format!("{bad:?} is not a colour\n  help: write it like \"#2f6fd0\"");
        assert_eq!(refusal(&format!("earth = '{bad}'")), expected);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn a_colour_reads_back_as_written(text in "#[0-9a-fA-F]{6}") {
        prop_assert_eq!(Colour::try_from(text.clone()).unwrap().to_string(), text.to_lowercase());
    }

    #[test]
    fn only_three_or_six_hex_digits_make_a_colour(digits in "[0-9a-gé +]{0,9}") {
        let valid = [3, 6].contains(&digits.len()) && digits.chars().all(|c| c.is_ascii_hexdigit());
        prop_assert_eq!(Colour::try_from(format!("#{digits}")).is_ok(), valid);
    }
}
