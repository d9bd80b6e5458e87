//! Numbers in the site's language. They are written as the programs write them, so that a still
//! and a readout agree.

use accretion_game::figures::grouped;
use icu_decimal::DecimalFormatter;
use icu_locale_core::DataLocale;
use minijinja::Environment;

use crate::parse::Settings;

/// `1234.56 | number(1)` is `1,234.6`, or `1.234,6` in German.
pub fn register(env: &mut Environment, settings: &Settings) {
    let locale = settings.language().locale;
    env.add_filter("number", move |value: f64, decimals: Option<u8>| {
        written(&format!("{value:.*}", decimals.unwrap_or(0).into()), locale)
    });
}

/// With no separators, as in a year.
pub fn digits(number: impl ToString, settings: &Settings) -> String {
    let locale = settings.language().locale;
    number.to_string().chars().map(|it| written(&it.to_string(), locale)).collect()
}

/// The counter style `digits`, if it differs from the `decimal` that a browser falls back on.
pub fn counter_style(settings: &Settings) -> String {
    let symbols = Vec::from_iter((0..10).map(|digit| digits(digit, settings)));
    match symbols[0].as_str() {
        "0" => String::new(),
        _ => format!("@counter-style digits{{system:numeric;symbols:'{}'}}", symbols.join("' '")),
    }
}

fn written(plain: &str, locale: Option<DataLocale>) -> String {
    let local = locale.and_then(|locale| {
        let locale = locale.into_locale();
        let formatter = DecimalFormatter::try_new(locale.into(), Default::default()).ok()?;
        Some(formatter.format(&plain.parse().ok()?).to_string())
    });
    local.unwrap_or_else(|| grouped(plain))
}
