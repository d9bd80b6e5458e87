//! What a page keeps between visits, and telling the player when it cannot.

use alloc::string::String;
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

use super::notices::notify;
use crate::codec::Unreadable;
use crate::hooks::shell::{DAMAGED_SAVE, NEWER_SAVE, OUTDATED, UNSAVED};
use crate::web::dom::{Element, window};
use crate::web::text::join;

type Parser<T> = fn(&str) -> Result<T, Unreadable>;

/// The player has been told that something cannot be stored. Once is enough.
static WARNED: AtomicBool = AtomicBool::new(false);

/// For a program that joins a game, which will tell the player itself.
pub fn leave_warning_to_another_program() {
    WARNED.store(true, Relaxed);
}

/// One key of local storage. An empty text stands for no value.
pub struct Slot {
    key: String,
    /// What this tab last read or wrote there, once it has looked.
    seen: Option<String>,
    /// It holds something that this tab cannot read and has not moved, so it must not be written.
    occupied: bool,
}

impl Slot {
    pub fn new(name: &str) -> Self {
        Self { key: join(&[&prefix(), name]), seen: None, occupied: false }
    }

    /// Whether it holds something that this tab has not seen.
    pub fn has_changed(&self) -> bool {
        self.seen.as_ref() != Some(&get(&self.key))
    }

    pub fn is_empty(&self) -> bool {
        get(&self.key).is_empty()
    }

    /// What is stored, if this tab has not seen it yet. The player is told of anything unreadable.
    pub fn read_if_changed<T>(
        &mut self,
        parse: impl Fn(&str) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let mut value = None;
        self.offer_if_changed(&mut |text| {
            value = Some(parse(text)?);
            Ok(())
        });
        value
    }

    /// Not generic, so that the wasm has it once.
    fn offer_if_changed(&mut self, take: &mut dyn FnMut(&str) -> Result<(), Unreadable>) {
        let text = get(&self.key);
        let before = self.seen.replace(text.clone());
        if text.is_empty() || before.as_ref() == Some(&text) {
            return;
        }
        match take(&text) {
            Ok(()) => {}
            // It came while this page was open, so a later release is using it in another tab.
            Err(Unreadable::Newer) if before.is_some() => {
                self.occupied = true;
                WARNED.store(true, Relaxed);
                notify(OUTDATED);
            }
            Err(why) => self.set_aside(&text, why),
        }
    }

    pub fn store(&mut self, text: String) {
        if !self.occupied && set(&self.key, &text) {
            self.seen = Some(text);
        } else if !text.is_empty() && !WARNED.swap(true, Relaxed) {
            notify(UNSAVED);
        }
    }

    fn set_aside(&mut self, text: &str, why: Unreadable) {
        let mut aside = self.key.clone();
        while !get(&aside).is_empty() {
            aside.push_str(".aside");
        }
        self.occupied = !set(&aside, text);
        self.store(String::new());
        notify(if why == Unreadable::Newer { NEWER_SAVE } else { DAMAGED_SAVE });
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
        if let Some(stored) = self.slot.read_if_changed(self.parse) {
            self.value = stored;
        }
    }

    pub fn change(&mut self, change: impl FnOnce(&mut T)) {
        self.refresh();
        change(&mut self.value);
        self.slot.store((self.write)(&self.value));
    }
}

/// What this site's keys begin with, which the loader has worked out.
pub fn prefix() -> String {
    Element::page().get("data-storage")
}

/// None where the browser blocks storage.
pub fn storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// Empty if there is none.
pub fn get(key: &str) -> String {
    storage().and_then(|storage| storage.get_item(key).ok()?).unwrap_or_default()
}

/// Returns whether it could.
pub fn set(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| match text {
        "" => storage.remove_item(key).is_ok(),
        _ => storage.set_item(key, text).is_ok(),
    })
}
