//! Any page with a live figure. Which parts a figure has depends on its kind.

use super::{Later, Program};

pub const PROGRAM: Program =
    Program { name: "article", needs: &[NEEDS], features: &[], later: &[NETCODE_PROGRAM] };

pub const NETCODE_PROGRAM: Later = Later { asset: "netcode.js", instead_for: None };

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
    PREDICTION = "[name=prediction]";
    INTERPOLATION = "[name=interpolation]";
    PAUSE = "[data-action=pause]";
    POKE = "[data-action=poke]";
    GRIP = "[data-grip]";
}

hooks! { _PICTURES:
    NETCODE = "figure[data-figure=netcode]";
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
