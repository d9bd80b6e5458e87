//! The disc's page.

use super::shell::GAME;
use super::{Feature, Hook, Program};

pub const PROGRAM: Program =
    Program { name: "disc", needs: &[NEEDS], features: FEATURES, later: &[] };

const FEATURES: &[Feature] = &[
    Feature {
        name: "the disc's step count",
        partial: "disc/clock.html",
        place: "after .stats",
        needs: CLOCK_NEEDS,
    },
    Feature {
        name: "the disc's single step",
        partial: "disc/step.html",
        place: "in .playback",
        needs: STEP_NEEDS,
    },
    Feature {
        name: "skipping to a link's stop",
        partial: "disc/stop.html",
        place: "in .remarks",
        needs: STOP_NEEDS,
    },
    Feature {
        name: "the Solar System preset",
        partial: "disc/solar-system.html",
        place: "in .presets",
        needs: SOLAR_NEEDS,
    },
    Feature {
        name: "the gas's controls",
        partial: "disc/gas.html",
        place: "in .extras",
        needs: GAS_NEEDS,
    },
    Feature {
        name: "the gas and its gaps",
        partial: "disc/nebula.html",
        place: "first in [data-scene]",
        needs: NEBULA_NEEDS,
    },
    Feature {
        name: "a body's history",
        partial: "disc/life.html",
        place: "last in [data-following]",
        needs: LIFE_NEEDS,
    },
    Feature {
        name: "the line-up of planets",
        partial: "disc/line-up.html",
        place: "after .lab",
        needs: LINE_UP_NEEDS,
    },
];

/// In the order of `Parameter::all`, of `presets::NAMES`, and of a body's stages.
pub const SETTINGS: [Hook; 12] = [
    GRAINS, DENSITY, STICKING, DRAG, GRAVITY, ICE, SOLIDS, HEADWIND, SPEED, SNOWLINE, GAS, LIFETIME,
];
pub const PRESET_BUTTONS: [Hook; 5] = [DENSE, SPARSE, BEYOND_SNOWLINE, INNER_SYSTEM, SOLAR_SYSTEM];
pub const BARS: [Hook; 5] = [BARS_0, BARS_1, BARS_2, BARS_3, BARS_4];
pub const CENSUS: [Hook; 5] = [CENSUS_0, CENSUS_1, CENSUS_2, CENSUS_3, CENSUS_4];

hooks! { NEEDS:
    FIELD = "[data-field]" in GAME;
    SCENE = "[data-scene]" in GAME;
    CANVAS = "canvas" in GAME;
    NOTICE = "[data-notice]" in GAME;

    GRAINS = "[data-setting=n]" in GAME;
    DENSITY = "[data-setting=sigma]" in GAME;
    STICKING = "[data-setting=stick]" in GAME;
    DRAG = "[data-setting=drag]" in GAME;
    GRAVITY = "[data-setting=gravity]" in GAME;
    ICE = "[data-setting=ice]" in GAME;
    SOLIDS = "[data-setting=solids]" in GAME;
    HEADWIND = "[data-setting=headwind]" in GAME;
    SPEED = "[data-setting=speed]" in GAME;
    SNOWLINE = "[data-setting=snowline]" in GAME;
    INPUT = "input" in GAME > SETTING;
    VALUE = "[data-value]" in GAME > SETTING;

    DENSE = "[data-action=dense]" in GAME;
    SPARSE = "[data-action=sparse]" in GAME;
    BEYOND_SNOWLINE = "[data-action=beyond-snowline]" in GAME;
    INNER_SYSTEM = "[data-action=inner-system]" in GAME;

    COUNT = "[data-stat=count]" in GAME;
    LARGEST = "[data-stat=largest]" in GAME;
    TIME = "[data-stat=time]" in GAME;
    MERGES = "[data-stat=merges]" in GAME;
    ORBITING = "[data-mass=orbiting]" in GAME;
    FALLEN = "[data-mass=fallen]" in GAME;
    ESCAPED = "[data-mass=escaped]" in GAME;
    SLOWED = "[data-slowed]" in GAME;
    PACE = "[data-pace]" in GAME;
    FOLLOWING = "[data-following]" in GAME;

    BARS_0 = "[data-bars='0']" in GAME;
    BARS_1 = "[data-bars='1']" in GAME;
    BARS_2 = "[data-bars='2']" in GAME;
    BARS_3 = "[data-bars='3']" in GAME;
    BARS_4 = "[data-bars='4']" in GAME;
    CENSUS_0 = "[data-census='0']" in GAME;
    CENSUS_1 = "[data-census='1']" in GAME;
    CENSUS_2 = "[data-census='2']" in GAME;
    CENSUS_3 = "[data-census='3']" in GAME;
    CENSUS_4 = "[data-census='4']" in GAME;
    COUNT_LINE = "[data-line=count]" in GAME;
    LARGEST_LINE = "[data-line=largest]" in GAME;
    ELAPSED = "[data-elapsed]" in GAME;

    LINK = "[data-link]" in GAME;
    SEED = "[data-seed]" in GAME;
    COPIED = "[data-copied]" in GAME;
}

hooks! { CLOCK_NEEDS:
    STEPS = "[data-stat=steps]" in GAME;
}

hooks! { STEP_NEEDS:
    _STEP = "[data-action=step]" in GAME;
}

hooks! { STOP_NEEDS:
    STOP = "[data-stop]" in GAME;
    STOP_NEWS = "[data-stop-news]" in GAME > STOP;
}

hooks! { SOLAR_NEEDS:
    SOLAR_SYSTEM = "[data-action=solar-system]" in GAME;
}

hooks! { GAS_NEEDS:
    GAS = "[data-setting=gas]" in GAME;
    LIFETIME = "[data-setting=lifetime]" in GAME;
}

hooks! { NEBULA_NEEDS:
    NEBULA = "[data-nebula]" in GAME;
}

hooks! { LIFE_NEEDS:
    LIFE = "[data-life]" in GAME;
    GROWTH = "[data-growth]" in GAME;
}

hooks! { LINE_UP_NEEDS:
    LINE_UP = "[data-line-up]" in GAME;
    INSIDE = "[data-side=inside]" in GAME > LINE_UP;
    BEYOND = "[data-side=beyond]" in GAME > LINE_UP;
    PLANET = "[data-planet]" in GAME > LINE_UP;
    PLANET_AXIS = "[data-axis]" in GAME > PLANET;
    PLANET_MASS = "[data-earths]" in GAME > PLANET;
}

hooks! { _OPTIONAL:
    YEARS = "[data-years]";
    GIANTS = "[data-giants]";
    GAS_IN_DISC = "[data-gas=in-disc]";
    GAS_CAPTURED = "[data-gas=captured]";
    GAS_DISPERSED = "[data-gas=dispersed]";
    PRINTED_LINK = "[data-printed-link]";
    SETTING = "[data-setting]";
    STORY = "[data-story]";
    EXPERIMENT = "[data-experiment]";
    FOLLOWED_MASS = "[data-followed=mass]";
    FOLLOWED_AXIS = "[data-followed=axis]";
    FOLLOWED_ECCENTRICITY = "[data-followed=eccentricity]";
    DOWNLOAD = "[data-download]";
    TAKES_SPACE = ":is(.lab,.line-up) :is(button,[type=checkbox])";
}
