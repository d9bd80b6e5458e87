//! The puzzles, on the merge game's page.

use super::shell::GAME;
use super::{Feature, Later};

pub const FEATURE: Feature = Feature {
    name: "the puzzles",
    partial: "merge/puzzles.html",
    place: "as the last thing in [data-game]",
    needs: NEEDS,
};

pub const STYLE: Later = Later { asset: "puzzles.css", instead_for: None };

hooks! { NEEDS:
    MARKUP = "template[data-puzzles]" in GAME;
    PARTS = ".puzzle" in GAME > MARKUP;
    GOAL = "[data-goal]" in GAME > MARKUP > PARTS;
    EMBLEM = "[data-emblem]" in GAME > MARKUP > PARTS;
    OPEN_MAP = "[data-action=map]" in GAME > MARKUP > PARTS;
    LESSON = "[data-lesson]" in GAME > MARKUP > PARTS;
    QUEUE = "[data-queue]" in GAME > MARKUP > PARTS;
    VERDICT = "[data-verdict]" in GAME > MARKUP > PARTS;
    MAP = "dialog[data-map]" in GAME > MARKUP > PARTS;
    CHAPTER = "[data-chapter]" in GAME > MARKUP > PARTS > MAP;
}

hooks! { _OPTIONAL:
    MODE_LINK = "[data-mode-link=puzzles]";
    NO_PUZZLE = "[data-notice=no-puzzle]";
    NO_PUZZLES = "[data-notice=no-puzzles]";
    CHAPTER_NAME = "b";
    MAP_LINK = "a";
    CURRENT = "[aria-current]";
}
