//! Keeping only the latest of the saves that seeds and challenges leave behind.

use alloc::string::String;
use alloc::vec::Vec;

use crate::accretion::address::{is_seeded_save, pause_name};
use crate::accretion::save_list::SaveList;
use crate::web::accretion::routing;
use crate::web::shell::storage::{Shared, Slot, get, prefix, storage};
use crate::web::text::join;

/// Puts this page's save first, if it has one, and removes any that there is no longer room for.
pub fn tidy_saves() {
    let latest = routing::read().save_name();
    if !is_tidied(&latest) || Slot::new(&latest).is_empty() {
        return;
    }
    let mut list = Shared::open("saves", SaveList::read, SaveList::write);
    // Listing every key is slow, and this is called at each drop.
    if !list.value.starts_with(&latest) {
        let stored = seeded_saves();
        list.change(|list| {
            for name in list.note(&latest, &stored) {
                Slot::new(&pause_name(&name)).store(String::new());
                Slot::new(&name).store(String::new());
            }
        });
    }
}

fn seeded_saves() -> Vec<String> {
    let (Some(storage), prefix) = (storage(), prefix()) else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(&prefix).map(String::from))
        .filter(|name| is_tidied(name))
        .collect()
}

/// Leaves out the first release's, which were promised to last, and are not growing in number.
fn is_tidied(name: &str) -> bool {
    is_seeded_save(name) && get(&join(&["accretion.", name])).is_empty()
}
