//! What day it is.

use alloc::string::String;

use js_sys::{Date, JSON};

use crate::accretion::records::Day;
use crate::web::text::{self, join};

/// In milliseconds.
pub const MINUTE: f64 = 60_000.0;
pub const DAY: f64 = 86_400_000.0;

/// Milliseconds since 1970 began on the player's own clock.
pub fn local_time() -> f64 {
    let now = Date::now();
    now - Date::new(&now.into()).get_timezone_offset() * MINUTE
}

pub fn today() -> Day {
    (local_time() / DAY) as Day
}

pub fn utc_today() -> Day {
    (Date::now() / DAY) as Day
}

/// These parts of a date, given as JSON members, in the site's language.
pub fn date(day: Day, parts: &str) -> String {
    let options = JSON::parse(&join(&[r#"{"timeZone":"UTC","calendar":"gregory","#, parts, "}"]));
    text::date(f64::from(day) * DAY, &options.unwrap_or_default())
}
