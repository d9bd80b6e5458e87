//! What the lobby lends a game's view.

use alloc::string::String;
use alloc::vec::Vec;

use crate::rooms::wire::Writer;
use crate::rooms::{Occupant, Presence, Request};
use crate::web::shell::Shell;

#[derive(PartialEq)]
pub struct Sitter {
    /// Never empty, and to be shown only as text.
    pub name: String,
    pub colour: u8,
    pub occupant: Occupant,
    pub presence: Presence,
}

pub struct Table {
    pub shell: Shell,
    pub seats: Vec<Sitter>,
    /// This player's, unless they are watching.
    pub seat: Option<usize>,
    /// The number of the round that the view has begun.
    pub(super) round: Option<u8>,
    pub(super) live: bool,
    /// Messages that the lobby has yet to send.
    pub(super) outbox: Vec<Vec<u8>>,
}

impl Table {
    pub(super) fn new(shell: Shell) -> Self {
        Self { shell, seats: Vec::new(), seat: None, round: None, live: false, outbox: Vec::new() }
    }

    /// The countdown is over, the round is not, and the room can be reached.
    pub fn is_live(&self) -> bool {
        self.live
    }

    /// Sends one input to the round by the end of the frame, if it is live.
    pub fn send(&mut self, write: impl FnOnce(&mut Writer)) {
        if let Some(round) = self.round.filter(|_| self.live && self.seat.is_some()) {
            let mut message = Request::Input { round, input: &[] }.encode();
            write(&mut Writer::new(&mut message));
            self.outbox.push(message);
        }
    }
}
