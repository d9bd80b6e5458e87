//! What a device remembers of its puzzles: the fewest drops that each has been solved in.

use alloc::string::String;
use alloc::vec::Vec;

use crate::codec::{Reader, Unreadable, Writer};

const VERSION: u32 = 1;

/// Room for a later release's puzzles, whose marks this one keeps though it cannot show them.
const MOST_PUZZLES: usize = 1000;

/// From puzzle 1 on. 0 is for one that is not solved.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress(Vec<u8>);

impl Progress {
    pub fn fewest_drops(&self, number: u32) -> Option<usize> {
        self.0.get(number.checked_sub(1)? as usize).filter(|&&drops| drops > 0).map(|&it| it.into())
    }

    /// Keeps the fewer of these drops and those that it had.
    pub fn record(&mut self, number: u32, drops: usize) {
        while self.0.len() < number as usize {
            self.0.push(0);
        }
        if self.fewest_drops(number).is_none_or(|fewest| drops < fewest)
            && let Some(fewest) = self.0.get_mut(number as usize - 1)
        {
            *fewest = drops as u8;
        }
    }

    /// Keeps the better of the two for each puzzle.
    pub fn merge(&mut self, other: Self) {
        for (number, drops) in (1..).zip(other.0).filter(|&(_, drops)| drops > 0) {
            self.record(number, drops.into());
        }
    }

    pub fn write(&self) -> String {
        let mut writer = Writer::new(VERSION);
        writer.count(self.0.len());
        self.0.iter().for_each(|&drops| writer.number(drops.into()));
        writer.finish()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let (mut reader, mut fewest) = (Reader::open(text, VERSION)?, Vec::new());
        for _ in 0..reader.below(MOST_PUZZLES + 1)? {
            fewest.push(reader.below(1 << u8::BITS)? as u8);
        }
        reader.finish()?;
        Ok(Self(fewest))
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_first_version_opens_whole() {
        let text = include_str!("../../../../tests/fixtures/accretion/puzzles-1.txt").trim();
        let mut expected = Progress::default();
        for (number, drops) in [(1, 1), (7, 4), (2, 1), (7, 3), (45, 2), (7, 5)] {
            expected.record(number, drops);
        }
        assert_eq!(Progress::read(text).as_ref(), Ok(&expected));
        let fewest = [0, 1, 3, 7, 45, 46].map(|number| expected.fewest_drops(number));
        assert_eq!(fewest, [None, Some(1), None, Some(3), Some(2), None]);
    }

    #[test]
    fn what_is_too_long_or_too_new_is_refused() {
        let long = Progress(alloc::vec![1; MOST_PUZZLES + 1]).write();
        assert_eq!(Progress::read(&long), Err(Unreadable::Damaged));
        assert_eq!(Progress::read(&Writer::new(VERSION + 1).finish()), Err(Unreadable::Newer));
    }

    fn progress() -> impl Strategy<Value = Progress> {
        vec(0..6u8, 0..80).prop_map(Progress)
    }

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn it_reads_back_whole_and_never_cut_short(progress in progress(), cut in 1..20usize) {
            let text = progress.write();
            prop_assert_eq!(Progress::read(&text), Ok(progress));
            prop_assert!(Progress::read(&text[..text.len().saturating_sub(cut)]).is_err());
        }

        #[test]
        fn any_numbers_are_read_or_refused(numbers in vec(0..300u64, 0..4)) {
            let mut writer = Writer::new(VERSION);
            numbers.iter().for_each(|&number| writer.wide(number));
            let text = writer.finish();
            if let Ok(progress) = Progress::read(&text) {
                prop_assert_eq!(progress.write(), text);
            }
        }

        #[test]
        fn merging_keeps_the_better_of_each(first in progress(), second in progress()) {
            let mut merged = first.clone();
            merged.merge(second.clone());
            for number in 1..=80 {
                let both = [&first, &second].map(|it| it.fewest_drops(number));
                prop_assert_eq!(merged.fewest_drops(number), both.into_iter().flatten().min());
            }
        }
    }
}
