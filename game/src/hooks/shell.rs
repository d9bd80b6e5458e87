//! What the shell needs of any game's page.

hooks! { NEEDS:
    GAME = "[data-game]";
    FIELD = "[data-field]" in GAME;
    WORLD = "[data-world]" in GAME > FIELD;
    LOADING = "[data-loading]" in GAME;
    PAUSE = "[data-action=pause]" in GAME;
    SOUND = "[data-action=sound]" in GAME;
    SKY = ".sky";
}

// A page has those of these that its game has a use for.
hooks! { _OPTIONAL:
    LABELS = "[data-action=labels]";
    VOLUME = "[data-volume]";
    LOAD_FAILED = "[data-load-failed]";
    SURFACE = "[data-surface]";
    CONTROL = "a,button,input,summary";
    SLIDER = "[type=range]";
    TAKES_KEYS = "input,select,textarea,dialog";
    SUMMARY = "summary";
    OPEN_MENU = ".menu[open]";
    ACTION = "[data-action]";
    FOCUSED_PANEL = ".panel:focus-within";
    OPEN_DIALOG = "dialog[open]";
    NOTICE = "[data-notice]";
    UNSAVED = "[data-notice=unsaved]";
    OUTDATED = "[data-notice=outdated]";
    DAMAGED_SAVE = "[data-notice=damaged-save]";
    NEWER_SAVE = "[data-notice=newer-save]";
    BAD_SEED = "[data-notice=bad-seed]";
}
