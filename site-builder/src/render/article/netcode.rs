//! The figure of a slow link: its still, and the readings that the prose quotes.

use std::collections::BTreeMap;

use accretion_game::devastation::arena::ARENA;
use accretion_game::devastation::net::Host;
use accretion_game::figures::{Conditions, Netcode, Pen, Readings};
use accretion_game::rooms::Round;
use minijinja::{Value, context};

use super::experiments::dial;

pub fn still() -> Value {
    let start = Conditions::START;
    let readings = |conditions| {
        BTreeMap::from_iter(Readings::GAUGES.into_iter().zip(Readings::take(conditions).values()))
    };
    let paths = Pen::NAMES.into_iter().zip(Netcode::still(start).sketch().paths);
    context! {
        kind => "netcode",
        playback => "looped",
        size => format!("{} {}", ARENA.x, ARENA.y),
        dial => dial(Netcode::DIAL),
        switches => vec!["prediction", "interpolation"],
        gauges => Readings::GAUGES.to_vec(),
        paths => BTreeMap::from_iter(paths),
        ticks_per_second => Host::TICKS_PER_SECOND,
        on => readings(start),
        off => readings(Conditions { prediction: false, interpolation: false, ..start }),
    }
}
