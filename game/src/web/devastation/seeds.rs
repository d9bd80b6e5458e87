//! Which game the address asks for: one seed's, the day's, or any.

use js_sys::Math;

use crate::accretion::records::daily_seed;
use crate::codec;
use crate::hooks::shell::BAD_SEED;
use crate::web::accretion::calendar::today;
use crate::web::dom::address;
use crate::web::shell::notices::notify;

#[derive(Clone, Copy, PartialEq)]
pub enum Seeds {
    Any,
    Fixed(u64),
    Daily,
}

impl Seeds {
    /// The player is told if `?seed=` is not a seed.
    pub fn asked() -> Self {
        let address = address();
        match address.query("seed").map(codec::decimal) {
            Some(Some(seed)) => return Self::Fixed(seed),
            Some(None) => notify(BAD_SEED),
            None => {}
        }
        if address.query("daily").is_some() { Self::Daily } else { Self::Any }
    }

    /// As the stylesheet calls it.
    pub fn mode(self) -> &'static str {
        match self {
            Self::Any => "open",
            Self::Fixed(_) => "seed",
            Self::Daily => "daily",
        }
    }

    pub fn next(self) -> u64 {
        match self {
            Self::Any => (Math::random() * f64::from(u32::MAX)) as u64,
            Self::Fixed(seed) => seed,
            Self::Daily => daily_seed(today()),
        }
    }
}
