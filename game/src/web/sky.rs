//! Parallax. The stylesheet gives each layer its depth, eases the slide, and drops it altogether
//! for those who ask for less motion.

use alloc::string::String;

use super::dom::Element;
use super::text::push_css;
use crate::hooks::shell::SKY;
use crate::math::Vec2;

pub struct Sky {
    element: Element,
    lean: Vec2,
}

impl Sky {
    pub fn find() -> Self {
        Self { element: Element::page().part(SKY), lean: Vec2::ZERO }
    }

    /// `lean` is where the player is looking, from -1 to 1 each way.
    pub fn lean(&mut self, lean: Vec2) {
        if (lean - self.lean).length() > 0.01 {
            self.lean = lean;
            let mut style = String::new();
            push_css(&mut style, "--lean-x:", lean.x);
            push_css(&mut style, ";--lean-y:", lean.y);
            self.element.set_style(&style);
        }
    }
}
