//! All that a site keeps on a device, as one file.

mod merge;
#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests;

use alloc::string::String;
use alloc::vec::Vec;

use crate::codec::{Reader, Unreadable, Writer};

const VERSION: u32 = 1;

const HEADING: &str = "Accretion backup";

/// Short enough for mail to leave alone.
const LINE: usize = 72;

/// A browser keeps some five million characters for a site, and each takes two here.
pub(crate) const MOST_BYTES: usize = 16_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Refusal {
    /// It is some other kind of file.
    Foreign,
    Unreadable(Unreadable),
}

impl From<Unreadable> for Refusal {
    fn from(why: Unreadable) -> Self {
        Self::Unreadable(why)
    }
}

/// The name of each key, without the site's prefix, and its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Backup(pub Vec<(String, String)>);

impl Backup {
    pub fn write(&self) -> String {
        let mut writer = Writer::new(VERSION);
        writer.count(self.0.len());
        for (name, text) in &self.0 {
            writer.text(name);
            writer.text(text);
        }
        let mut file = String::from(HEADING);
        for (place, character) in writer.finish().chars().enumerate() {
            if place.is_multiple_of(LINE) {
                file.push('\n');
            }
            file.push(character);
        }
        file + "\n"
    }

    /// White space means nothing, so the file survives any editor's line ends and any wrapping.
    pub fn read(file: &str) -> Result<Self, Refusal> {
        if file.len() > MOST_BYTES {
            return Err(Unreadable::TooLong.into());
        }
        let bare = |text: &str| -> String { text.chars().filter(|&it| !is_blank(it)).collect() };
        let file = bare(file);
        let frame = file.strip_prefix(bare(HEADING).as_str()).ok_or(Refusal::Foreign)?;
        let (mut reader, mut entries) = (Reader::open(frame, VERSION)?, Vec::new());
        for _ in 0..reader.number()? {
            entries.push((reader.text()?, reader.text()?));
        }
        reader.finish()?;
        Ok(Self(entries))
    }
}

fn is_blank(character: char) -> bool {
    character.is_whitespace() || character == '\u{feff}'
}
