//! A room's markup, which takes the place of a game's when the address asks for a room.

use super::Need;
use super::shell::{FIELD, GAME};

/// A game that can be played in a room.
pub struct RoomProgram {
    /// That of its program, its template, its stylesheet, and its table among a page's words.
    pub name: &'static str,
    /// The program that it stands in for.
    pub instead_of: &'static str,
    pub needs: &'static [&'static [Need]],
}

pub const ROOMS: &[RoomProgram] = &[
    RoomProgram { name: "versus", instead_of: "accretion", needs: &[NEEDS, super::versus::NEEDS] },
    RoomProgram { name: "arena", instead_of: "devastation", needs: &[NEEDS, super::arena::NEEDS] },
];

/// The addresses that are a room's.
pub const ROOM_PATTERN: &str = r"^[^#]*[?&;]room\b";

hooks! { _IN_THE_PAGE:
    ENTRANCE = "meta[name=room]";
}

hooks! { NEEDS:
    STYLE = "link[rel=stylesheet]";
    _WORLD = "[data-world]" in GAME > FIELD;
    CARD = "[data-lobby]" in GAME;
    READY = "[data-action=ready]" in GAME > CARD;
    VERDICT = "[data-lobby-verdict]" in GAME;
    STATUS = "[data-lobby-status]" in GAME;
    ASIDE = "[data-lobby-aside]" in GAME;
    TROUBLE = "[data-lobby-trouble]" in GAME;
    COUNT = "[data-lobby-count]" in GAME;
    LEAVING = "dialog[data-leaving]" in GAME;

    NAME = "input[data-own-name]" in GAME > CARD;
    SWATCH = "input[name=colour]" in GAME > CARD;
    STRENGTH = "input[name=strength]" in GAME > CARD;

    INVITATION = "[data-invitation]" in GAME;
    LINK = "input[data-room-link]" in GAME;
    CODE = "svg[data-qr]" in GAME;
    CODE_PATH = "[data-qr-modules]" in GAME > CODE;
    ONLY_HERE = "[data-only-here]" in GAME;

    PLAYERS = "[data-players]" in GAME;
    ROWS = "template[data-player-row]" in GAME;
    ROW = "li" in GAME > ROWS;
    ROW_NAME = "[data-row-name]" in GAME > ROWS;
    ROW_SCORE = "[data-row-score]" in GAME > ROWS;
    ROW_WINS = "[data-row-wins]" in GAME > ROWS;
}
