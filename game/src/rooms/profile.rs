//! What a player keeps from one room to the next.

use alloc::string::String;

use super::{MOST_GUESTS, Strength, tidy_name};
use crate::codec::{Reader, Unreadable, Writer};

const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq)]
pub struct Profile {
    pub name: String,
    pub colour: u8,
    /// Of the bots last chosen.
    pub strength: Strength,
}

impl Default for Profile {
    fn default() -> Self {
        Self { name: String::new(), colour: 0, strength: Strength::Fair }
    }
}

impl Profile {
    pub fn write(&self) -> String {
        let mut writer = Writer::new(VERSION);
        writer.text(&self.name);
        writer.number(self.colour.into());
        writer.number(self.strength as u32);
        writer.finish()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let mut reader = Reader::open(text, VERSION)?;
        let profile = Self {
            name: tidy_name(&reader.text()?),
            colour: reader.below(MOST_GUESTS)? as u8,
            strength: Strength::ALL[reader.below(Strength::ALL.len())?],
        };
        reader.finish()?;
        Ok(profile)
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_first_version_opens_whole() {
        let text = include_str!("../../../tests/fixtures/rooms/profile-1.txt").trim_end();
        let profile = Profile { name: "Zoë 🪐".into(), colour: 4, strength: Strength::Hard };
        assert_eq!(profile.write(), text);
        assert_eq!(Profile::read(text), Ok(profile));
    }

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn any_profile_comes_back(typed in ".{0,24}", colour in 0..6u8, strength in 0..3usize) {
            let profile = Profile { name: tidy_name(&typed), colour, strength: Strength::ALL[strength] };
            prop_assert_eq!(Profile::read(&profile.write()), Ok(profile));
        }
    }
}
