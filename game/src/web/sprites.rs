//! The elements in a field. A view asks for those that it wants by key: a new key gets a copy of a
//! stencil, and one that is not asked for again loses its element. So nothing can be left behind.

use alloc::vec::Vec;

use super::dom::Element;
use super::sprite::Sprite;

pub struct Sprites<Key, State> {
    layer: Element,
    entries: Vec<Entry<Key, State>>,
}

pub struct Entry<Key, State> {
    pub key: Key,
    pub sprite: Sprite,
    /// Whatever the view remembers of it from frame to frame.
    pub state: State,
    wanted: bool,
}

impl<Key: Copy + PartialEq, State: Default> Sprites<Key, State> {
    pub fn new(layer: Element) -> Self {
        Self { layer, entries: Vec::new() }
    }

    pub fn get(&mut self, key: Key, stencil: &Element) -> &mut Entry<Key, State> {
        let index = self.entries.iter().position(|entry| entry.key == key).unwrap_or_else(|| {
            let sprite = Sprite::new(self.layer.stamp(stencil));
            self.entries.push(Entry { key, sprite, state: State::default(), wanted: true });
            self.entries.len() - 1
        });
        let entry = &mut self.entries[index];
        entry.wanted = true;
        entry
    }

    pub fn element(&self, key: Key) -> Option<&Element> {
        self.entries.iter().find(|entry| entry.key == key).map(|entry| &entry.sprite.element)
    }

    /// Removes whatever has not been asked for since the last sweep, unless it `lingers`.
    pub fn sweep(&mut self, lingers: &dyn Fn(&State) -> bool) {
        for index in (0..self.entries.len()).rev() {
            let entry = &mut self.entries[index];
            if !core::mem::take(&mut entry.wanted) && !lingers(&entry.state) {
                self.entries.swap_remove(index).sprite.element.remove();
            }
        }
    }

    pub fn clear(&mut self) {
        self.layer.clear();
        self.entries.clear();
    }
}
