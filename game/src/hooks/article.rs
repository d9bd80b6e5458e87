//! Any page with a live figure. Which parts a figure has depends on its kind.

use super::Program;

pub const PROGRAM: Program =
    Program { name: "article", needs: &[NEEDS], features: &[], later: &[] };

hooks! { NEEDS:
    FIGURE = "figure[data-figure]";
    PICTURES = "[data-pictures]" in FIGURE;
    STILL = ".still" in FIGURE;
}

hooks! { _CONTROLS:
    DIAL = "[name=dial]";
    DIAL_VALUE = "[data-dial-value]";
    DIAL_SHORTCUT = "[data-dial]";
    STEP = "[name=step]";
    STEP_VALUE = "[data-step-value]";
    CHOSEN = "[name=choice]:checked";
    PAUSE = "[data-action=pause]";
    POKE = "[data-action=poke]";
    GRIP = "[data-grip]";
}

hooks! { _PICTURES:
    TRIAL = "[data-trial]";
    FRAME = "[data-frame]";
    PLANET = ".planet";
    LADDER = "[data-ladder]";
    PEN = "[data-pen]";
    GAUGE = "[data-gauge]";
    WORLD_TRANSFORM = "[data-world-transform]";
    PLANET_TRANSFORM = "[data-planet-transform]";
    FOR_CHOICE = "[data-choice]";
    FOR_DIAL = "[data-at]";
}

hooks! { _CONTENTS:
    CONTENTS = "[data-contents]";
    LINK = "a";
    HEADING = "article > h2";
}
