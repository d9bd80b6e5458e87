//! Rewrites the list of contacts as the broad phase calls out its pairs. A pair that stays keeps
//! its impulse.

use alloc::vec::Vec;

use super::{Contact, Other};

/// Working space.
#[derive(Default)]
pub struct Register {
    bodies: usize,
    /// How many pairs have been called.
    called: usize,
    /// They have come in the last step's order so far, so the list is right as it stands.
    unchanged: bool,
    old: Vec<Contact>,
    /// Each body's old contacts as a linked list: the first, and the one after each.
    first: Vec<usize>,
    next: Vec<usize>,
}

impl Register {
    pub fn begin(&mut self, bodies: usize) {
        (self.bodies, self.called, self.unchanged) = (bodies, 0, true);
    }

    #[inline(always)]
    pub fn call(&mut self, body: usize, other: Other, contacts: &mut Vec<Contact>) {
        let is_same = |same: &Contact| same.body == body && same.other.slot() == other.slot();
        if !contacts.get(self.called).is_some_and(is_same) {
            self.enter(body, other, contacts);
        }
        self.called += 1;
    }

    #[inline(never)]
    fn enter(&mut self, body: usize, other: Other, contacts: &mut Vec<Contact>) {
        if self.unchanged {
            self.set_aside(contacts, self.called);
        }
        let mut index = self.first.as_slice()[body];
        while let Some(old) = self.old.get(index) {
            if old.other.slot() == other.slot() {
                return contacts.push(*old);
            }
            index = self.next.as_slice()[index];
        }
        contacts.push(Contact::new(body, other));
    }

    /// Returns whether the list is just as it was.
    pub fn end(&mut self, contacts: &mut Vec<Contact>) -> bool {
        let unchanged = self.unchanged && contacts.len() == self.called;
        contacts.truncate(self.called);
        unchanged
    }

    #[inline(never)]
    fn set_aside(&mut self, contacts: &mut Vec<Contact>, from: usize) {
        self.unchanged = false;
        self.old.clear();
        self.old.extend_from_slice(&contacts[from..]);
        contacts.truncate(from);
        self.next.resize(self.old.len(), 0);
        self.first.clear();
        self.first.resize(self.bodies, usize::MAX);
        let first = self.first.as_mut_slice();
        for (index, (contact, next)) in self.old.iter().zip(&mut self.next).enumerate() {
            *next = core::mem::replace(&mut first[contact.body], index);
        }
    }
}
