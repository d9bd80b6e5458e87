//! The settings that a player keeps, shared by every page.

use alloc::string::String;

use crate::codec::{Reader, Unreadable, Writer};

pub const VERSION: u32 = 1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Preferences {
    pub muted: bool,
    /// From 0 to 100.
    pub volume: u32,
    /// Write each body's name on it.
    pub labels: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { muted: false, volume: 80, labels: false }
    }
}

impl Preferences {
    pub fn write(self) -> String {
        let mut writer = Writer::new(VERSION);
        for number in [self.muted.into(), self.volume, self.labels.into()] {
            writer.number(number);
        }
        writer.finish()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let mut reader = Reader::open(text, VERSION)?;
        let preferences = Self {
            muted: reader.number()? != 0,
            volume: reader.below(101)? as u32,
            labels: reader.number()? != 0,
        };
        reader.finish()?;
        Ok(preferences)
    }
}
