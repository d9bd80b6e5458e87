//! What the page calls things in a room.

use alloc::string::String;

use crate::rooms::{Occupant, Seat};
use crate::web::dom::Element;
use crate::web::text::{decimal, fill, join};

/// The room's root, whose `data-say-*` attributes are the phrases.
pub struct Words(pub Element);

impl Words {
    pub fn say(&self, phrase: &str, values: &[&str]) -> String {
        fill(&self.0.get(&join(&["data-say-", phrase])), values)
    }

    /// One who has given no name goes by their colour.
    pub fn person(&self, name: &str, colour: u8) -> String {
        if name.is_empty() { self.nth("colour-", colour) } else { name.into() }
    }

    /// A lone bot is known by its strength, and one of several by its colour.
    pub fn sitter(&self, seat: &Seat, seats: usize) -> String {
        match seat.occupant {
            Occupant::Person => self.person(&seat.name, seat.colour),
            Occupant::Bot(strength) if seats == 2 => self.nth("bot-", strength as u8),
            Occupant::Bot(_) => self.say("bot", &[&self.nth("colour-", seat.colour)]),
        }
    }

    fn nth(&self, list: &str, place: u8) -> String {
        self.say(&join(&[list, &decimal(place.into())]), &[])
    }
}
