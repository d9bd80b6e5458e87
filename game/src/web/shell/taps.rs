//! Telling a tap that is meant from one that lands on whatever has just taken another thing's place.

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use crate::math::{Vec2, vec2};
use crate::web::dom::now;
use crate::web::input::{is_on_control, is_pointed};

/// Two taps this near, in pixels, are by a thumb that has not moved.
const NEAR: f32 = 48.0;

/// The most milliseconds between the halves of a double tap, between hurried taps anywhere, and
/// between steady taps in one place.
const DOUBLE: f64 = 500.0;
const HURRIED: f64 = 600.0;
const STEADY: f64 = 1200.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Wary {
    #[default]
    No,
    /// A control has been pressed, and may be gone by the second half of a double tap.
    OfDoubleTap,
    /// A game has ended, under a thumb that may not have noticed.
    OfTapping,
}

#[derive(Default)]
pub struct Taps {
    pub wary: Wary,
    /// When and where the last press began, and whether it was a stray one.
    last: (f64, Vec2),
    stray: bool,
}

impl Taps {
    /// Keeps a stray `pointerdown`, and the `click` that it ends in, from the rest of the page.
    pub fn screen(&mut self, event: &Event) {
        if event.type_() == "pointerdown" {
            self.stray = self.is_stray(event);
        } else if !is_pointed(event) {
            return;
        }
        if self.stray {
            event.prevent_default();
            event.stop_propagation();
        }
    }

    fn is_stray(&mut self, press: &Event) -> bool {
        let pointer: &PointerEvent = press.unchecked_ref();
        let this = (now(), vec2(pointer.client_x() as f32, pointer.client_y() as f32));
        let last = core::mem::replace(&mut self.last, this);
        let (gap, near) = (this.0 - last.0, (this.1 - last.1).length() < NEAR);
        match core::mem::take(&mut self.wary) {
            Wary::OfDoubleTap => near && gap < DOUBLE && !is_on_control(press),
            Wary::OfTapping if gap < if near { STEADY } else { HURRIED } => {
                self.wary = Wary::OfTapping;
                true
            }
            _ => false,
        }
    }
}
