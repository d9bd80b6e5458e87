//! The disc's page.

use super::shell::GAME;
use super::{Hook, Program};

pub const PROGRAM: Program = Program { name: "disc", needs: &[NEEDS], features: &[], later: &[] };

/// In the order of `Setting::ALL`, of `PRESETS`, and of a body's stages.
pub const SETTINGS: [Hook; 10] =
    [GRAINS, DENSITY, STICKING, DRAG, GRAVITY, ICE, SOLIDS, HEADWIND, SPEED, SNOWLINE];
pub const PRESET_BUTTONS: [Hook; 4] = [DENSE, SPARSE, BEYOND_SNOWLINE, INNER_SYSTEM];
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

hooks! { _OPTIONAL:
    SETTING = "[data-setting]";
    STORY = "[data-story]";
    EXPERIMENT = "[data-experiment]";
    FOLLOWED_MASS = "[data-followed=mass]";
    FOLLOWED_AXIS = "[data-followed=axis]";
    FOLLOWED_ECCENTRICITY = "[data-followed=eccentricity]";
    DOWNLOAD = "[data-download]";
    TAKES_SPACE = ".lab :is(button,[type=checkbox])";
}
