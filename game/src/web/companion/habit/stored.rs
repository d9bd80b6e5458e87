//! Looking at, and adding to, what other programs keep.

use alloc::string::String;
use alloc::vec::Vec;

use crate::accretion::RulesId;
use crate::accretion::address::stored_name;
use crate::accretion::records::Records;
use crate::backup::Backup;
use crate::web::shell::storage::{get, prefix, set, storage};

/// Empty if there is none.
pub fn text(name: &str) -> String {
    get(&(prefix() + name))
}

/// Any that cannot be read are for the program that keeps them to deal with.
pub fn records(rules: RulesId) -> Records {
    Records::read(&text(&stored_name(rules, "records"))).unwrap_or_default()
}

/// None where the browser blocks storage.
pub fn everything() -> Option<Backup> {
    let (storage, prefix) = (storage()?, prefix());
    let keys = (0..storage.length().ok()?).filter_map(|index| storage.key(index).ok()?);
    // The key that is the bare prefix belongs to the loader.
    let entry = |key: String| {
        let name = key.strip_prefix(prefix.as_str()).filter(|name| !name.is_empty())?;
        Some((name.into(), get(&key)))
    };
    Some(Backup(keys.filter_map(entry).collect()))
}

/// Stores all of these or, if there is no room, none. Returns whether it did.
pub fn store_all(changes: &[(String, String)]) -> bool {
    let mut replaced = Vec::new();
    let stored = changes.iter().all(|(name, new)| {
        replaced.push((prefix() + name, text(name)));
        set(&(prefix() + name), new)
    });
    if !stored {
        // Latest first, so that each finds the room that it had.
        replaced.iter().rev().for_each(|(key, old)| _ = set(key, old));
    }
    stored
}
