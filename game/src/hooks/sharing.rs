//! What the companion makes of a game: its result, the ways to send it on, and a challenge.

use super::Feature;
use super::merge::RECORD;
use super::shell::GAME;

pub const RESULT_FEATURE: Feature = Feature {
    name: "the result beside the pile",
    partial: "merge/result.html",
    place: "in place of <section class=\"panel when-over\">",
    needs: RESULT,
};

pub const CHALLENGE_FEATURE: Feature = Feature {
    name: "a challenge's score to beat and its ghost",
    partial: "merge/challenge.html",
    place: "after <ol class=\"ladder\">",
    needs: CHALLENGE,
};

pub const SHARE_FEATURE: Feature = Feature {
    name: "Share in the viewer and the top ten",
    partial: "merge/share.html",
    place: "at the end of <div class=\"transport\">, and after the link in [data-record]",
    needs: SHARE_ELSEWHERE,
};

hooks! { RESULT:
    CARD = "[data-result-card]" in GAME;
    STANDING = "[data-standing]" in GAME > CARD;
    CHART = "[data-chart]" in GAME > CARD;
    LARGEST_PLANET = "[data-largest-planet]" in GAME > CARD;
    LONGEST_CHAIN = "[data-longest-chain]" in GAME > CARD;
    MOMENT = "[data-moment]" in GAME > CARD;
    MOMENT_POINTS = "[data-moment-points]" in GAME > CARD;
    VERDICT = "[data-verdict]" in GAME > CARD;
    TALLY = "[data-tally]" in GAME > CARD;
}

hooks! { CHALLENGE:
    RIVAL = "[data-rival]" in GAME;
    GHOST = "[data-ghost]" in GAME > RIVAL;
    TARGET = "[data-target]" in GAME > RIVAL;
    RIVAL_SCORE = "[data-rival-score]" in GAME > RIVAL;
}

hooks! { SHARE_ELSEWHERE:
    SHARE = "[data-action=share]" in RECORD;
}

hooks! { _OPTIONAL:
    SHARED = "[data-shared]";
    LINK = "[data-link]";
    COPIED = "[data-copied]";
    STAGE = ".stage";
    INVITATION = ".invitation";
    TITLE = "h1";
    CANONICAL = "link[rel=canonical]";
    SHEET_ADDRESS = "[name='later:planets.svg']";
}
