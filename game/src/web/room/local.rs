//! A room that runs in the page, for one person and bots. Its clock is the page's frames, so it
//! waits while the tab is hidden.

use alloc::vec::Vec;

use crate::rooms::{Guest, Room, Round};
use crate::stepper::Stepper;
use crate::web::dom::present;

pub struct Local<R: Round> {
    room: Room<R>,
    guest: Guest,
    stepper: Stepper,
}

impl<R: Round> Local<R> {
    pub fn open(seed: u64, hello: &[u8]) -> Self {
        let mut room = Room::new(seed);
        let guest = present(room.join(hello).ok());
        Self { room, guest, stepper: Stepper::default() }
    }

    pub fn send(&mut self, message: &[u8]) {
        let _ = self.room.receive(self.guest, message);
        // Between rounds, time passes only when something is asked: nobody is left waiting.
        if !self.room.is_playing() {
            self.room.tick();
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        for _ in 0..self.stepper.due(seconds, R::TICKS_PER_SECOND as f32) {
            if self.room.is_playing() {
                self.room.tick();
            }
        }
    }

    pub fn poll(&mut self) -> Option<Vec<u8>> {
        let mut message = Vec::new();
        self.room.poll(self.guest, &mut message).ok()?;
        Some(message).filter(|message| !message.is_empty())
    }
}
