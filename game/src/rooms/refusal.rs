//! Why a connection is closed. A page cannot see an HTTP status, so it is told by the close code.

use super::wire::Malformed;

/// WebSocket leaves the codes from here up to applications.
const FIRST_CODE: u16 = 4000;

/// Their order gives their codes, which pages of every version must read alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Refusal {
    Version,
    Malformed,
    TooLong,
    TooFast,
    BadName,
    BadRoom,
    Full,
    Busy,
    Crowded,
    Origin,
    Idle,
    Silent,
    Replaced,
    Closing,
    Broken,
    Left,
}

impl Refusal {
    pub const ALL: [Self; 16] = {
        use Refusal::*;
        [
            Version, Malformed, TooLong, TooFast, BadName, BadRoom, Full, Busy, Crowded, Origin,
            Idle, Silent, Replaced, Closing, Broken, Left,
        ]
    };

    pub fn code(self) -> u16 {
        FIRST_CODE + self as u16
    }

    pub fn from_code(code: u16) -> Option<Self> {
        Self::ALL.get(usize::from(code.checked_sub(FIRST_CODE)?)).copied()
    }

    /// For metrics, and for finding the page's own words.
    pub fn name(self) -> &'static str {
        match self {
            Self::Version => "version",
            Self::Malformed => "malformed",
            Self::TooLong => "too-long",
            Self::TooFast => "too-fast",
            Self::BadName => "bad-name",
            Self::BadRoom => "bad-room",
            Self::Full => "full",
            Self::Busy => "busy",
            Self::Crowded => "crowded",
            Self::Origin => "origin",
            Self::Idle => "idle",
            Self::Silent => "silent",
            Self::Replaced => "replaced",
            Self::Closing => "closing",
            Self::Broken => "broken",
            Self::Left => "left",
        }
    }

    /// For logs and tools. No player sees it.
    pub fn reason(self) -> &'static str {
        match self {
            Self::Version => "this server speaks another version of the protocol",
            Self::Malformed => "a message could not be read",
            Self::TooLong => "a message was longer than 256 bytes",
            Self::TooFast => "messages came too fast",
            Self::BadName => "a player's name is at most 16 characters, and none is a control",
            Self::BadRoom => "a room's name is 1 to 32 of a-z, 0-9, - and _",
            Self::Full => "the room is full",
            Self::Busy => "the server is full",
            Self::Crowded => "too many connections came from this address",
            Self::Origin => "this server does not take pages from that origin",
            Self::Idle => "nothing was done for too long",
            Self::Silent => "nothing was heard for too long",
            Self::Replaced => "another connection has taken this place",
            Self::Closing => "the server is closing",
            Self::Broken => "the room has failed",
            Self::Left => "the player has left",
        }
    }
}

impl From<Malformed> for Refusal {
    fn from(_: Malformed) -> Self {
        Self::Malformed
    }
}
