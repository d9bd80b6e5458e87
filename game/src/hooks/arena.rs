//! Devastation in a room. Its bodies are copied from the same stencils as the solo game's.

use super::shell::GAME;

hooks! { NEEDS:
    BOARD = "[data-melee]" in GAME;
    STENCILS = "[data-stencils]" in GAME;
    CLOCK = "[data-time]" in GAME;
    HEADLINE = "[data-headline]" in GAME;

    RANKING = "[data-ranking]" in GAME;
    RANKS = "template[data-rank]" in GAME;
    RANK = "li" in GAME > RANKS;
    RANK_NAME = "[data-who]" in GAME > RANKS;
    RANK_POINTS = "[data-points]" in GAME > RANKS;

    BADGES = "template[data-badges]" in GAME;
    COLLAR = "[data-stencil=collar]" in GAME > BADGES or "div"[0];
    TAG = "[data-stencil=tag]" in GAME > BADGES or "div"[1];
    PRIZE = "[data-stencil=prize]" in GAME > BADGES or "div"[2];
    LABEL = "[data-label]" in GAME > BADGES;
}
