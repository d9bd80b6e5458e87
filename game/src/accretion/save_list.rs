//! Which saves a device has, latest first, and which of them the player left paused.

use alloc::string::String;
use alloc::vec::Vec;

use crate::codec::{Reader, Unreadable, Writer};

const VERSION: u32 = 1;

/// Every seed and challenge has a save of its own, so only this many of those are kept.
const MOST_SEEDED: usize = 36;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct SaveList(Vec<Entry>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Entry {
    pub name: String,
    pub seeded: bool,
    pub paused: bool,
}

impl SaveList {
    pub fn is_paused(&self, name: &str) -> bool {
        self.0.iter().any(|entry| entry.name == name && entry.paused)
    }

    pub fn remove(&mut self, name: &str) {
        if let Some(place) = self.0.iter().position(|entry| entry.name == name) {
            self.0.remove(place);
        }
    }

    /// Puts a save first. Returns the name of one that there is no longer room for.
    pub fn note(&mut self, entry: Entry) -> Option<String> {
        self.remove(&entry.name);
        self.0.insert(0, entry);
        let mut seeded = 0;
        let place = self.0.iter().position(|entry| {
            seeded += usize::from(entry.seeded);
            seeded > MOST_SEEDED
        })?;
        Some(self.0.remove(place).name)
    }

    /// Another device's saves go after this one's.
    pub fn merge(&mut self, other: Self) {
        for entry in other.0 {
            if self.0.iter().all(|ours| ours.name != entry.name) {
                self.0.push(entry);
            }
        }
    }

    pub fn write(&self) -> String {
        let mut writer = Writer::new(VERSION);
        writer.count(self.0.len());
        for entry in &self.0 {
            writer.text(&entry.name);
            writer.number(u32::from(entry.seeded) + 2 * u32::from(entry.paused));
        }
        writer.finish()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let (mut reader, mut entries) = (Reader::open(text, VERSION)?, Vec::new());
        for _ in 0..reader.number()? {
            let (name, flags) = (reader.text()?, reader.number()?);
            entries.push(Entry { name, seeded: flags & 1 != 0, paused: flags & 2 != 0 });
        }
        reader.finish()?;
        Ok(Self(entries))
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn entry(name: &str, seeded: bool, paused: bool) -> Entry {
        Entry { name: name.into(), seeded, paused }
    }

    #[test]
    fn the_seeded_save_that_was_played_longest_ago_makes_room() {
        let mut list = SaveList::default();
        list.note(entry("game", false, true));
        for seed in (0..MOST_SEEDED).chain([0]) {
            assert_eq!(list.note(entry(&format!("game.{seed}"), true, false)), None);
        }
        assert_eq!(list.note(entry("game.99", true, false)).as_deref(), Some("game.1"));
        assert!(list.is_paused("game") && !list.is_paused("game.99"));
    }

    #[test]
    fn the_first_version_opens() {
        let text = include_str!("../../../tests/fixtures/accretion/saves-1.txt").trim();
        let list = SaveList(vec![entry("game.7", true, true), entry("orbit.game", false, false)]);
        assert_eq!(SaveList::read(text), Ok(list));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_list_comes_back_whole_and_no_part_of_it_is_taken_for_one(
            entries in prop::collection::vec(("\\PC{0,20}", any::<bool>(), any::<bool>()), 0..8),
            cut in any::<prop::sample::Index>(),
        ) {
            let list = SaveList(entries.iter().map(|(name, a, b)| entry(name, *a, *b)).collect());
            let text = list.write();
            prop_assert_eq!(SaveList::read(&text), Ok(list));
            prop_assert!(SaveList::read(&text[..cut.index(text.len())]).is_err());
        }
    }
}
