//! The order in which the saves of seeds and challenges were last played.

use alloc::string::String;
use alloc::vec::Vec;

use crate::codec::{Reader, Unreadable, Writer};

const VERSION: u32 = 1;

/// Every seed and challenge has a save of its own, so only this many are kept.
const MOST: usize = 36;

/// Their names, latest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SaveList(Vec<String>);

impl SaveList {
    /// Lists the saves that are `stored`, with `latest` first and any that are new to it last.
    /// Returns those that there is no room for.
    pub fn note(&mut self, latest: &str, stored: &[String]) -> Vec<String> {
        let before = core::mem::replace(&mut self.0, alloc::vec![latest.into()]);
        for name in before.iter().filter(|name| stored.contains(name)).chain(stored) {
            if !self.0.contains(name) {
                self.0.push(name.clone());
            }
        }
        self.0.split_off(MOST.min(self.0.len()))
    }

    pub fn starts_with(&self, name: &str) -> bool {
        self.0.first().is_some_and(|first| first == name)
    }

    /// Another device's saves go after this one's.
    pub fn merge(&mut self, other: Self) {
        for name in other.0 {
            if !self.0.contains(&name) {
                self.0.push(name);
            }
        }
    }

    pub fn write(&self) -> String {
        let mut writer = Writer::new(VERSION);
        writer.count(self.0.len());
        self.0.iter().for_each(|name| writer.text(name));
        writer.finish()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let mut reader = Reader::open(text, VERSION)?;
        let names = (0..reader.number()?).map(|_| reader.text()).collect::<Result<_, _>>()?;
        reader.finish()?;
        Ok(Self(names))
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_save_that_was_played_longest_ago_makes_room() {
        let (mut list, mut stored) = (SaveList::default(), Vec::new());
        for seed in (0..MOST).chain([0]) {
            stored.push(format!("game.{seed}"));
            assert!(list.note(&format!("game.{seed}"), &stored).is_empty());
        }
        assert!(list.starts_with("game.0") && !list.starts_with("game.1"));
        assert_eq!(list.clone().note("game.99", &stored), ["game.1"]);
        stored.retain(|name| name != "game.5");
        assert!(list.note("game.99", &stored).is_empty(), "a finished game takes no room");
    }

    #[test]
    fn the_first_version_opens() {
        let text = include_str!("../../../tests/fixtures/accretion/saves-1.txt").trim();
        assert_eq!(SaveList::read(text).unwrap().0, ["game.7", "orbit.practice.3"]);
    }

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn any_list_comes_back_whole_and_no_part_of_it_is_taken_for_one(
            names in prop::collection::vec("\\PC{0,20}", 0..8),
            cut in any::<prop::sample::Index>(),
        ) {
            let list = SaveList(names);
            let text = list.write();
            prop_assert_eq!(SaveList::read(&text), Ok(list));
            prop_assert!(SaveList::read(&text[..cut.index(text.len())]).is_err());
        }
    }
}
