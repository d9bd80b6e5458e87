//! What a page keeps between visits, and telling the player when it cannot.

use alloc::string::String;

use super::dom::{Element, window};
use super::text::join;
use crate::codec::Unreadable;
use crate::preferences::Preferences;

pub type Parser<T> = fn(&str) -> Result<T, Unreadable>;

/// Shows the page's `[data-notice=NAME]`.
pub fn notify(name: &str) {
    Element::page().part(&join(&["notice=", name])).show(true);
}

/// One key of local storage.
pub struct Slot {
    key: String,
    /// It holds something unreadable that could not be set aside, so it must not be written.
    occupied: bool,
    /// The player has been told that it cannot be written. Once is enough.
    warned: bool,
}

impl Slot {
    pub fn new(name: &str) -> Self {
        Self { key: join(&["accretion.", name]), occupied: false, warned: false }
    }

    /// What is stored. Anything unreadable is moved to another key, and the player is told.
    pub fn load<T>(&mut self, parse: Parser<T>) -> Option<T> {
        let text = get(&self.key)?;
        parse(&text).inspect_err(|&why| self.set_aside(&text, why)).ok()
    }

    pub fn store(&mut self, text: &str) {
        let stored = !self.occupied && set(&self.key, text);
        if !stored && !core::mem::replace(&mut self.warned, true) {
            notify("unsaved");
        }
    }

    pub fn clear(&self) {
        if let (false, Some(storage)) = (self.occupied, storage()) {
            let _ = storage.remove_item(&self.key);
        }
    }

    fn set_aside(&mut self, text: &str, why: Unreadable) {
        let mut aside = self.key.clone();
        while get(&aside).is_some() {
            aside.push_str(".aside");
        }
        self.occupied = !set(&aside, text);
        self.clear();
        notify(if why == Unreadable::Newer { "newer-save" } else { "damaged-save" });
    }
}

/// A value that several tabs may change. Each change starts from what is stored now, so no tab
/// undoes another's; where nothing can be stored, it lives on in memory.
pub struct Shared<T> {
    pub value: T,
    slot: Slot,
    parse: Parser<T>,
    write: fn(&T) -> String,
}

impl<T: Default> Shared<T> {
    pub fn open(name: &str, parse: Parser<T>, write: fn(&T) -> String) -> Self {
        let mut shared = Self { value: T::default(), slot: Slot::new(name), parse, write };
        shared.refresh();
        shared
    }

    pub fn refresh(&mut self) {
        // After a failed write, memory is ahead of storage.
        if !self.slot.warned
            && let Some(stored) = self.slot.load(self.parse)
        {
            self.value = stored;
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        self.refresh();
        change(&mut self.value);
        self.slot.store(&(self.write)(&self.value));
    }
}

pub fn preferences() -> Shared<Preferences> {
    Shared::open("preferences", Preferences::read, |preferences| preferences.write())
}

/// None where the browser blocks storage.
fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

fn get(key: &str) -> Option<String> {
    storage()?.get_item(key).ok()?
}

fn set(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(key, text).is_ok())
}
