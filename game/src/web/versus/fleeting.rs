//! Elements that the stylesheet animates once, and that end invisible. Each is removed when a later
//! one is added, since that frame needs a layout anyway.

use crate::web::dom::{Element, now};
use crate::web::sprite::Sprite;
use crate::web::sprites::Sprites;

/// Longer than any of them lasts, in milliseconds.
const LIFETIME: f64 = 2000.0;

pub struct Fleeting {
    stencil: Element,
    /// Each with the time by which it is over.
    sprites: Sprites<u32, f64>,
    count: u32,
}

impl Fleeting {
    pub fn new(layer: Element, stencil: Element) -> Self {
        Self { stencil, sprites: Sprites::new(layer), count: 0 }
    }

    pub fn add(&mut self) -> &mut Sprite {
        let now = now();
        self.sprites.sweep(&|&over_by| over_by > now);
        self.count += 1;
        let entry = self.sprites.get(self.count, &self.stencil);
        entry.state = now + LIFETIME;
        &mut entry.sprite
    }
}
