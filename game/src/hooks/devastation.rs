//! Planetary Devastation's page.

use super::shell::{self, GAME};
use super::{Program, Stencil, journey};

pub const PROGRAM: Program = Program {
    name: "devastation",
    needs: &[shell::NEEDS, NEEDS],
    features: journey::FEATURES,
    later: &[journey::EPILOGUE],
};

/// In the order of `Look`, and of a boss's `Kind`.
pub const LOOKS: [Stencil; 20] = [
    ASTEROID, MOON, ICE, MERCURY, MARS, LAVA, VENUS, EARTH, NEPTUNE, URANUS, SATURN, JUPITER, SUN,
    COMET, HUNTER, SHEPHERD, PULSAR, BINARY, RIVAL, HOLE,
];
pub const AURAS: [Stencil; 5] = [HUNTER_AURA, SHEPHERD_AURA, PULSAR_AURA, BINARY_AURA, RIVAL_AURA];

pub const STENCIL_COUNT: usize = SHOCKWAVE.nth + 1;

hooks! { NEEDS:
    SCORE = "[data-score]" in GAME;
    BEST = "[data-best]" in GAME;
    TIME = "[data-time]" in GAME;
    WAIT = "[data-wait]" in GAME;
    GAUGE = "[data-gauge]" in GAME;

    RESULT = "[data-result]" in GAME;
    CULPRIT = "[data-culprit]" in GAME > RESULT;
    NEW_BEST = "[data-new-best]" in GAME > RESULT;
    EATEN = "[data-eaten]" in GAME > RESULT;
    SURVIVED = "[data-survived]" in GAME > RESULT;
    BEATEN = "[data-beaten]" in GAME > RESULT;
    SIGNATURE = "[data-signature]" in GAME > RESULT;
    RANK = "[data-rank]" in GAME > RESULT;
    NAME = "[data-name]" in GAME;

    RECORDS = "[data-records]";
    RECORD = "[data-record]";
    ROW = "tr" in RECORD;
    ROW_PLAYER = "[data-player]" in RECORD;
    ROW_EATEN = "[data-eaten]" in RECORD;
    ROW_SURVIVED = "[data-survived]" in RECORD;
    ROW_BEATEN = "[data-beaten]" in RECORD;
    ROW_DATE = "[data-date]" in RECORD;

    STENCILS = "[data-stencils]" in GAME;
    ASTEROID = "[data-stencil=asteroid]" in GAME > STENCILS or "div"[0];
    MOON = "[data-stencil=moon]" in GAME > STENCILS or "div"[1];
    ICE = "[data-stencil=ice]" in GAME > STENCILS or "div"[2];
    MERCURY = "[data-stencil=mercury]" in GAME > STENCILS or "div"[3];
    MARS = "[data-stencil=mars]" in GAME > STENCILS or "div"[4];
    LAVA = "[data-stencil=lava]" in GAME > STENCILS or "div"[5];
    VENUS = "[data-stencil=venus]" in GAME > STENCILS or "div"[6];
    EARTH = "[data-stencil=earth]" in GAME > STENCILS or "div"[7];
    NEPTUNE = "[data-stencil=neptune]" in GAME > STENCILS or "div"[8];
    URANUS = "[data-stencil=uranus]" in GAME > STENCILS or "div"[9];
    SATURN = "[data-stencil=saturn]" in GAME > STENCILS or "div"[10];
    JUPITER = "[data-stencil=jupiter]" in GAME > STENCILS or "div"[11];
    SUN = "[data-stencil=sun]" in GAME > STENCILS or "div"[12];
    COMET = "[data-stencil=comet]" in GAME > STENCILS or "div"[13];
    HUNTER = "[data-stencil=hunter]" in GAME > STENCILS or "div"[14];
    SHEPHERD = "[data-stencil=shepherd]" in GAME > STENCILS or "div"[15];
    PULSAR = "[data-stencil=pulsar]" in GAME > STENCILS or "div"[16];
    BINARY = "[data-stencil=binary]" in GAME > STENCILS or "div"[17];
    RIVAL = "[data-stencil=rival]" in GAME > STENCILS or "div"[18];
    HOLE = "[data-stencil=hole]" in GAME > STENCILS or "div"[19];
    HUNTER_AURA = "[data-stencil=hunter-aura]" in GAME > STENCILS or "div"[20];
    SHEPHERD_AURA = "[data-stencil=shepherd-aura]" in GAME > STENCILS or "div"[21];
    PULSAR_AURA = "[data-stencil=pulsar-aura]" in GAME > STENCILS or "div"[22];
    BINARY_AURA = "[data-stencil=binary-aura]" in GAME > STENCILS or "div"[23];
    RIVAL_AURA = "[data-stencil=rival-aura]" in GAME > STENCILS or "div"[24];
    TETHER = "[data-stencil=tether]" in GAME > STENCILS or "div"[25];
    OMEN = "[data-stencil=omen]" in GAME > STENCILS or "div"[26];
    GATE = "[data-stencil=gate]" in GAME > STENCILS or "div"[27];
    GULP = "[data-stencil=gulp]" in GAME > STENCILS or "div"[28];
    SLIMMING = "[data-stencil=slimming]" in GAME > STENCILS or "div"[29];
    BLOW = "[data-stencil=blow]" in GAME > STENCILS or "div"[30];
    SHOCKWAVE = "[data-stencil=shockwave]" in GAME > STENCILS or "div"[31];
    COUNT = "[data-count]" in GAME > STENCILS;
}

hooks! { _OPTIONAL:
    BANNER = "[data-banner]";
    SIGNING = "[data-name]:focus";
    NOT_ARENA = "a,button,input,label,.notices,.switches,[data-shared]";
}
