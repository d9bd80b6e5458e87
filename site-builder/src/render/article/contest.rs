//! The figure of two games of Orbit, played to its end at build time.

use std::sync::LazyLock;

use accretion_game::accretion::{Game, Rules};
use accretion_game::figures::Contest;
use minijinja::{Value, context};

use super::experiments::{dial, placements, planet_class};
use super::plain;

static ENDED: LazyLock<Contest> = LazyLock::new(|| Contest::at_the_end(Contest::DIAL.start));

fn sides() -> impl Iterator<Item = (&'static str, &'static Game)> {
    Contest::SIDES.into_iter().zip(&ENDED.games)
}

pub fn still() -> Value {
    let side = |(name, game): (&str, &Game)| {
        let [drops, planets, score] = Contest::readings(game);
        let gauges = Contest::GAUGES.into_iter().zip([drops, planets, score]);
        context! {
            name,
            drops,
            lost => game.is_over(),
            planets => ENDED.planets(game).map(|(_, tier, _)| planet_class(tier)).collect::<Vec<_>>(),
            gauges => gauges.map(|(name, value)| context! { name, value }).collect::<Vec<_>>(),
        }
    };
    let rings = Rules::ORBIT.rings().map(|rings| {
        let radii = [rings.core, rings.limit, rings.launch];
        let [core, limit, launch] = radii.map(|radius| plain(radius.into()));
        context! { core, limit, launch }
    });
    context! {
        kind => "contest",
        playback => "looped",
        breadth => plain(Rules::ORBIT.field().x.into()),
        rings,
        degrees_by_tier => Contest::DEGREES_BY_TIER,
        dial => dial(Contest::DIAL),
        trials => sides().map(side).collect::<Vec<_>>(),
    }
}

/// The size of the fields, and where each planet of the still lies.
pub fn stylesheet() -> String {
    let (name, breadth) = (Contest::NAME, Rules::ORBIT.field().x);
    let mut css = format!("[data-figure={name}]{{--width:{breadth};--height:{breadth}}}");
    for (side, game) in sides() {
        css += &placements(name, side, ENDED.planets(game).map(|(.., pose)| pose));
    }
    css
}
