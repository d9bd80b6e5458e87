//! One direction of a link. Like TCP it loses nothing and keeps the order, but it is not steady.

use alloc::vec::Vec;

use crate::random::Random;

/// How much the time that a message takes can vary, as a share of it.
const JITTER: f32 = 0.2;

struct Message {
    sent: f32,
    due: f32,
    bytes: Vec<u8>,
}

pub struct Wire {
    messages: Vec<Message>,
    random: Random,
}

impl Wire {
    pub fn new(seed: u64) -> Self {
        Self { messages: Vec::new(), random: Random::new(seed) }
    }

    /// Times are in seconds.
    pub fn send(&mut self, bytes: Vec<u8>, now: f32, delay: f32) {
        let due = now + delay * self.random.between(1.0 - JITTER, 1.0 + JITTER);
        let due = self.messages.last().map_or(due, |ahead| due.max(ahead.due));
        self.messages.push(Message { sent: now, due, bytes });
    }

    pub fn receive(&mut self, now: f32) -> Option<Vec<u8>> {
        (self.messages.first()?.due <= now).then(|| self.messages.remove(0).bytes)
    }

    /// How far along each message is, from 0 to 1.
    pub fn in_flight(&self, now: f32) -> impl Iterator<Item = f32> {
        let flying = self.messages.iter().filter(move |it| it.due > now);
        flying.map(move |it| (now - it.sent) / (it.due - it.sent))
    }
}
