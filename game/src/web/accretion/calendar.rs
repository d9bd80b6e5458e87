//! What day it is.

use js_sys::Date;

use crate::accretion::records::Day;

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
