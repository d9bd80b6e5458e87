//! The merge game's page. It names Classic's program, which others stand in for at other addresses.

use super::shell::{self, FIELD, GAME, WORLD};
use super::{Feature, Later, Program, Stencil};

pub const PROGRAM: Program = Program {
    name: "accretion",
    needs: &[shell::NEEDS, NEEDS],
    features: &[
        Feature {
            name: "the names of chains and new bodies",
            partial: "merge/callouts.html",
            place: "as the last thing in [data-world]",
            needs: CALLOUTS,
        },
        Feature {
            name: "the way to Orbit and the puzzles",
            partial: "merge/chooser.html",
            place: "in place of <div class=\"modes\">",
            needs: CHOOSER,
        },
        Feature {
            name: "Orbit's curved guide",
            partial: "merge/orbit.html",
            place: "as the first thing in [data-world]",
            needs: ORBIT_GUIDE,
        },
        super::habit::DAILY_FEATURE,
        super::habit::CALENDAR_FEATURE,
        super::habit::ATLAS_FEATURE,
        super::habit::BACKUP_FEATURE,
        super::habit::MUSIC_FEATURE,
        super::sharing::RESULT_FEATURE,
        super::sharing::CHALLENGE_FEATURE,
        super::sharing::SHARE_FEATURE,
        super::puzzles::FEATURE,
    ],
    // The first whose pattern matches is run.
    later: &[
        VIEWER,
        PUZZLES,
        ORBIT,
        FULL,
        COMPANION,
        COMPANION_STYLE,
        PLANET_SHEET,
        super::puzzles::STYLE,
    ],
};

/// The pattern of an address that holds only a sky, trackers, a heading, and `$more`.
macro_rules! plain {
    ($more:literal) => {
        concat!(r"([?&](seed=\d{1,19}|daily|(utm_\w+|\w+clid)=[\w.-]*", $more, r"))*(#[\w-]*)?$")
    };
}

pub const VIEWER: Later = Later { asset: "replay.js", instead_for: Some("#replay=") };
pub const PUZZLES: Later =
    Later { asset: "puzzles.js", instead_for: Some(r"^\?puzzle(s|=\d+)(&[^#]*)?(#[\w-]*)?$") };
pub const ORBIT: Later = Later {
    asset: "orbit.js",
    instead_for: Some(concat!("^(?=.*[?&]mode=)", plain!("|mode=orbit"))),
};
pub const FULL: Later =
    Later { asset: "full.js", instead_for: Some(concat!("^(?!", plain!(""), ")")) };
pub const COMPANION: Later = Later { asset: "companion.js", instead_for: None };
pub const COMPANION_STYLE: Later = Later { asset: "companion.css", instead_for: None };
const PLANET_SHEET: Later = Later { asset: "planets.svg", instead_for: None };

/// By tier.
pub const PLANETS: [Stencil; 10] =
    [MOON, MERCURY, MARS, VENUS, EARTH, NEPTUNE, URANUS, SATURN, JUPITER, SUN];

hooks! { NEEDS:
    PILE = "[data-pile]" in GAME;
    BURSTS = "[data-flourishes]" in GAME;
    LINE = "[data-line]" in GAME;
    AIM = "[data-aim]" in GAME > FIELD > WORLD;
    GUIDE = "[data-guide]" in GAME > FIELD > WORLD;
    MARK = "[data-mark]" in GAME > FIELD > WORLD;
    HINT = "[data-hint]" in GAME > FIELD > WORLD;
    HOLDER = "[data-hook]" in GAME;

    SCORE = "[data-score]" in GAME;
    BEST = "[data-best]";
    STREAK = "[data-streak]";
    SEED = "[data-seed]" in GAME;
    NEXT = "[data-next]" in GAME;
    NEXT_NAME = "[data-next-name]" in GAME;
    NARRATOR = "[data-narrator]" in GAME;
    CONFIRM = "[data-confirm]" in GAME;

    CULPRIT = "[data-culprit]" in GAME;
    FINAL_SCORE = "[data-final-score]" in GAME;
    LARGEST = "[data-largest]" in GAME;
    NEW_BEST = "[data-new-best]" in GAME;
    SHARING = "[data-sharing]" in GAME;
    WATCH = "[data-watch]" in GAME;

    SEEK = "[data-seek]" in GAME;
    SPEED = "[data-speed]" in GAME;
    VERIFIED = "[data-verified]" in GAME;

    RECORDS = "[data-records]";
    RECORD = "template[data-record]";
    ROW = "tr" in RECORD;
    ROW_SCORE = "[data-record-score]" in RECORD;
    ROW_DATE = "[data-record-date]" in RECORD;
    ROW_NAME = "[data-record-name]" in RECORD;
    ROW_PLANET = "[data-record-planet]" in RECORD;
    ROW_LINK = "a" in RECORD;

    STENCILS = "[data-stencils]" in GAME;
    MOON = ".planet.moon" in GAME > STENCILS or ".planet"[0];
    MERCURY = ".planet.mercury" in GAME > STENCILS or ".planet"[1];
    MARS = ".planet.mars" in GAME > STENCILS or ".planet"[2];
    VENUS = ".planet.venus" in GAME > STENCILS or ".planet"[3];
    EARTH = ".planet.earth" in GAME > STENCILS or ".planet"[4];
    NEPTUNE = ".planet.neptune" in GAME > STENCILS or ".planet"[5];
    URANUS = ".planet.uranus" in GAME > STENCILS or ".planet"[6];
    SATURN = ".planet.saturn" in GAME > STENCILS or ".planet"[7];
    JUPITER = ".planet.jupiter" in GAME > STENCILS or ".planet"[8];
    SUN = ".planet.sun" in GAME > STENCILS or ".planet"[9];
    MERGE_BURST = "[data-stencil=merge]" in GAME > STENCILS or ".burst"[0];
    SUN_BURST = "[data-stencil=sun]" in GAME > STENCILS or ".burst"[1];
    NOVA_BURST = "[data-stencil=nova]" in GAME > STENCILS or ".burst"[2];
    POINTS = "[data-points]" in GAME > STENCILS;
}

hooks! { CALLOUTS:
    CHAIN = "[data-chain]" in GAME;
    CHAIN_LENGTH = "[data-chain-length]" in GAME;
    DEBUT = "[data-debut]" in GAME;
    DEBUT_NAME = "[data-debut-name]" in GAME;
}

hooks! { CHOOSER:
    MODE_LINK = "[data-mode-link]" in GAME;
    RULES_LINK = "[data-same-rules]" in GAME;
}

hooks! { ORBIT_GUIDE:
    DOT = "[data-dot]" in GAME;
}

hooks! { _OPTIONAL:
    JOINED = "[data-companion]";
    RUNG = "[data-rung]";
    PLAY_SEED = "[data-play-seed]";
    CLOCK = "[data-clock]";
    ORBIT_LABEL = "[data-orbit-label]";
    PANEL = ".panel,.notices";
    ANCHOR = "a[href^='#']:not([href*='='])";
    BAD_MODE = "[data-notice=bad-mode]";
    DAMAGED_LINK = "[data-notice=damaged-link]";
    NEWER_LINK = "[data-notice=newer-link]";
    LONG_LINK = "[data-notice=long-link]";
    ENDED_ELSEWHERE = "[data-notice=ended-elsewhere]";
}
