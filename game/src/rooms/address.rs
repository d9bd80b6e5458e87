//! Which room an address asks for.

use alloc::string::String;

use super::is_room_name;
use crate::link::Link;

/// No vowels, so that a name spells nothing, and no two that look alike.
const LETTERS: &[u8] = b"bcdfghjkmnpqrstvwxz23456789";

/// Some 38 bits, since knowing a room's name is all that it takes to come in.
const LENGTH: usize = 8;

#[derive(Debug, PartialEq)]
pub enum Destination {
    New,
    Named(String),
    Misnamed,
}

impl Destination {
    pub fn of(address: &Link) -> Self {
        let mut name = String::new();
        for byte in address.query("room").unwrap_or_default() {
            name.push(byte.to_ascii_lowercase().into());
        }
        match name.as_str() {
            "" => Self::New,
            _ if is_room_name(&name) => Self::Named(name),
            _ => Self::Misnamed,
        }
    }
}

pub fn new_room_name(mut secret: u64) -> String {
    let mut name = String::new();
    for _ in 0..LENGTH {
        name.push(LETTERS[(secret % LETTERS.len() as u64) as usize].into());
        secret /= LETTERS.len() as u64;
    }
    name
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn destination(query: &str) -> Destination {
        Destination::of(&Link::mended(&["https://example.org/", query].concat()))
    }

    #[test]
    fn a_worn_link_leads_to_the_same_room() {
        for query in [
            "?room=my-room",
            "?room=My-Room).",
            "?fbclid=x&amp;room=my%2Droom#top",
            "?ROOM=my-\n room",
        ] {
            assert_eq!(destination(query), Destination::Named("my-room".into()), "{query}");
        }
    }

    #[test]
    fn no_name_is_a_new_room_and_a_bad_one_is_none() {
        assert_eq!(destination("?room"), Destination::New);
        assert_eq!(destination("?room=&bots"), Destination::New);
        assert_eq!(destination("?room=a/b"), Destination::Misnamed);
        assert_eq!(destination(&["?room=", &"a".repeat(33)].concat()), Destination::Misnamed);
    }

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn a_new_name_survives_its_link(secret: u64) {
            let name = new_room_name(secret);
            prop_assert_eq!(destination(&["?room=", &name].concat()), Destination::Named(name));
        }

        #[test]
        fn any_address_gives_a_sound_name_or_none(query in "\\?room=.{0,40}") {
            if let Destination::Named(name) = destination(&query) {
                prop_assert!(is_room_name(&name));
            }
        }
    }
}
