//! What makes a journey of a solo game of Devastation. It plays without any of these.

use super::devastation::RESULT;
use super::shell::GAME;
use super::{Feature, Later};

pub const FEATURES: &[Feature] = &[
    Feature {
        name: "Devastation's track of bosses",
        partial: "devastation/route.html",
        place: "before <div class=\"gauge\">",
        needs: ROUTE,
    },
    Feature {
        name: "its sectors' names and bodies, and its victory",
        partial: "devastation/sectors.html",
        place: "after <div class=\"arena\">",
        needs: SECTORS,
    },
    Feature {
        name: "its first game's lessons",
        partial: "devastation/lessons.html",
        place: "after <div class=\"arena\">",
        needs: LESSONS,
    },
    Feature {
        name: "its poster, and the way to the daily run",
        partial: "devastation/poster.html",
        place: "in place of <header class=\"card opening\">",
        needs: POSTER,
    },
    Feature {
        name: "its story of a run, and Share",
        partial: "devastation/result.html",
        place: "in place of <section class=\"card ending\">",
        needs: TELLING,
    },
];

pub const EPILOGUE: Later = Later { asset: "epilogue.js", instead_for: None };

hooks! { ROUTE:
    STOP = "[data-stop]" in GAME;
}

hooks! { SECTORS:
    NATIVES = "template[data-natives]" in GAME;
    NATIVE = "[data-called]" in GAME > NATIVES;
}

hooks! { LESSONS:
    LESSON = "[data-lesson]" in GAME;
}

hooks! { POSTER:
    DAY = "[data-day]" in GAME;
}

hooks! { TELLING:
    STORY = "[data-story]" in GAME > RESULT;
    CHART = "[data-chart]" in GAME > RESULT;
    LEGS = "template[data-legs]" in GAME > RESULT;
    LEG = "li" in GAME > RESULT > LEGS;
    LEG_WINDOW = "[data-window]" in GAME > RESULT > LEGS;
    LEG_OUTLINE = "[data-outline]" in GAME > RESULT > LEGS;
    SHARE = "[data-action=share]" in GAME > RESULT;
    REPLAY_SEED = "[data-play-seed]" in GAME > RESULT;
}

hooks! { _OPTIONAL:
    SEED = "[data-seed]";
    SIGIL = ".sigil path";
    FATE = "h2";
    JOINED = "[data-epilogue]";
    UNTOLD = "[data-game]:not([data-epilogue]) [data-story]";
    DAILY = "[data-mode=daily]";
    OVER = "[data-state=over]";
}
