//! Bringing a backup together with what a device already has.

use alloc::string::String;
use alloc::vec::Vec;

use super::Backup;
use crate::accretion::address::pause_name;
use crate::accretion::atlas::Atlas;
use crate::accretion::days::Days;
use crate::accretion::puzzles::progress::Progress;
use crate::accretion::records::Records;
use crate::accretion::save_list::SaveList;
use crate::codec::Unreadable;
use crate::devastation::scoreboard::Scoreboard;

/// A format of which two copies can be made one.
struct Format<T> {
    read: fn(&str) -> Result<T, Unreadable>,
    merge: fn(&mut T, T),
    write: fn(&T) -> String,
}

const RECORDS: Format<Records> =
    Format { read: Records::read, merge: Records::merge, write: Records::write };
const DAYS: Format<Days> = Format { read: Days::read, merge: Days::merge, write: Days::write };
const ATLAS: Format<Atlas> = Format { read: Atlas::read, merge: Atlas::merge, write: Atlas::write };
const SAVES: Format<SaveList> =
    Format { read: SaveList::read, merge: SaveList::merge, write: SaveList::write };
const PUZZLES: Format<Progress> =
    Format { read: Progress::read, merge: Progress::merge, write: Progress::write };
const SCOREBOARD: Format<Scoreboard> =
    Format { read: Scoreboard::read, merge: Scoreboard::merge, write: Scoreboard::write };

/// The text for a key, and a damaged one that must be set aside.
type Merged = (String, Option<String>);

impl<T> Format<T> {
    fn both(&self, ours: String, theirs: String) -> Result<Merged, Unreadable> {
        match ((self.read)(&ours), (self.read)(&theirs)) {
            (Err(Unreadable::Newer), _) | (_, Err(Unreadable::Newer)) => Err(Unreadable::Newer),
            (_, Err(_)) => Ok((ours, Some(theirs))),
            (Err(_), Ok(_)) => Ok((theirs, Some(ours))),
            (Ok(mut merged), Ok(other)) => {
                (self.merge)(&mut merged, other);
                Ok(((self.write)(&merged), None))
            }
        }
    }
}

impl Backup {
    /// What to store so that a device has all of this too. `here` gives the text that it has under
    /// a name, which is empty if it has none.
    pub fn merged_with(
        self,
        here: &dyn Fn(&str) -> String,
    ) -> Result<Vec<(String, String)>, Unreadable> {
        let mut changes = Vec::new();
        for (name, theirs) in self.0 {
            // The mark of a paused game comes only with that game.
            if name.strip_suffix(&pause_name("")).is_some_and(|game| !here(game).is_empty()) {
                continue;
            }
            let ours = here(&name);
            let (text, damaged) = match name.strip_prefix("orbit.").unwrap_or(&name) {
                "records" | "devastation.daily" => RECORDS.both(ours, theirs)?,
                "days" => DAYS.both(ours, theirs)?,
                "atlas" => ATLAS.both(ours, theirs)?,
                "saves" => SAVES.both(ours, theirs)?,
                "puzzles" => PUZZLES.both(ours, theirs)?,
                "devastation" => SCOREBOARD.both(ours, theirs)?,
                // Games in progress, settings and whatever is unknown: the device's own stand.
                _ => (if ours.is_empty() { theirs } else { ours }, None),
            };
            if let Some(damaged) = damaged.filter(|text| !text.is_empty()) {
                let mut aside = name.clone() + ".aside";
                while !here(&aside).is_empty() && here(&aside) != damaged {
                    aside.push_str(".aside");
                }
                changes.push((aside, damaged));
            }
            changes.push((name, text));
        }
        changes.retain(|(name, text)| here(name) != *text);
        Ok(changes)
    }
}
