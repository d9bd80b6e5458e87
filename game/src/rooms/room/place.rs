//! One person's place in a room, which outlasts their connections. Times are in ticks.

use super::Guest;
use crate::rooms::Member;

pub struct Place<Seen> {
    pub token: u64,
    /// What everyone is told of them.
    pub member: Member,
    pub line: Option<Line<Seen>>,
    /// When anything last came from them, or else when they were cut off.
    pub heard: u64,
    /// When they last did more than answer a beat.
    pub acted: u64,
    /// How many rounds they have sat out since they last played.
    pub waited: u32,
}

/// How far one connection has been brought. This stands in for a queue: however long a reader
/// takes, they are next sent one message that brings them up to date.
pub struct Line<Seen> {
    pub guest: Guest,
    pub has_roster: bool,
    /// None until something of the latest round has been sent.
    pub seen: Option<Seen>,
    pub next_beat: u64,
}

impl<Seen> Place<Seen> {
    pub fn is(&self, guest: Guest) -> bool {
        self.line.as_ref().is_some_and(|line| line.guest == guest)
    }

    pub fn is_ready(&self) -> bool {
        self.member.ready && !self.member.away
    }
}
