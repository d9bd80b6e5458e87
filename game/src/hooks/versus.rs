//! Versus, in a room. Each side also holds what the merge game's board and spectacle look for.

hooks! { NEEDS:
    DUEL = "[data-duel]";
    NEAR = "[data-side=near]" in DUEL;
    FAR = "[data-side=far]" in DUEL;
    FAR_FIELD = "[data-far-field]" in DUEL > FAR;
    TIME_LEFT = "[data-time-left]" in DUEL;
    COMETS = "[data-comets]" in DUEL;
    VERDICT = "[data-verdict]" in DUEL;
    VERDICT_WHO = "[data-verdict-who]" in DUEL > VERDICT;
    VERDICT_WHY = "[data-verdict-why]" in DUEL > VERDICT;
    COMMENTARY = "[data-commentary]" in DUEL;

    NAME = "[data-side-name]" in DUEL > NEAR;
    SCORE = "[data-side-score]" in DUEL > NEAR;
    THREAT = "[data-threat]" in DUEL > NEAR;
    OVERHEAD = "[data-overhead]" in DUEL > NEAR;
    CRUMBS = "[data-crumbs]" in DUEL > NEAR;
    URGE = "[data-urge]" in DUEL > NEAR;
    BLOCKED = "[data-blocked]" in DUEL > NEAR;
    BLOCKED_COUNT = "[data-blocked-count]" in DUEL > NEAR > BLOCKED;

    RUBBLE = "template[data-rubble]" in DUEL;
    STONE = ".stone" in DUEL > RUBBLE;
    HANGING_STONE = ".hanging" in DUEL > RUBBLE;
    CRUMBLE = ".crumble" in DUEL > RUBBLE;
    COMET = ".comet" in DUEL > RUBBLE;
}
