//! Range inputs.

use alloc::boxed::Box;
use core::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, PointerEvent};

use super::app::{callback, listen};
use super::dom::{Element, present, window};
use super::input::is_touch;
use crate::hooks::shell::SLIDER;

/// A finger that has gone this many pixels along a slider means to move it.
const DRAG: i32 = 8;

pub fn value(slider: &Element) -> u32 {
    slider.cast::<HtmlInputElement>().value_as_number() as u32
}

pub fn set_value(slider: &Element, value: u32) {
    slider.cast::<HtmlInputElement>().set_value_as_number(value.into());
}

/// A finger on a slider, which may yet turn out to be scrolling the page.
struct Touch {
    slider: Element,
    from: (i32, i32),
    /// The slider's value, and the one that the browser has tried to give it.
    kept: u32,
    wanted: u32,
}

/// A browser moves a slider as soon as a finger lands on it, even if the finger then scrolls the
/// page. This holds each move back until the finger has lifted, or has gone along the slider.
pub fn ignore_scrolling_fingers() {
    let undecided: &Cell<Option<Touch>> = Box::leak(Box::default());
    let hold_back = callback(Box::new(|input| {
        if let Some(touch) = undecided.take() {
            input.unchecked_ref::<Event>().stop_propagation();
            let wanted = value(&touch.slider);
            set_value(&touch.slider, touch.kept);
            undecided.set(Some(Touch { wanted, ..touch }));
        }
    }));
    let decide = callback(Box::new(|event| {
        let pointer: &PointerEvent = event.unchecked_ref();
        let at = (pointer.client_x(), pointer.client_y());
        match (pointer.type_().as_str(), undecided.take()) {
            ("pointerdown", _) if is_touch(pointer) => {
                undecided.set(Element::target(pointer).closest(SLIDER).map(|slider| {
                    let kept = value(&slider);
                    Touch { slider, from: at, kept, wanted: kept }
                }));
            }
            ("pointermove", Some(touch)) if !touch.is_dragged_to(at) => undecided.set(Some(touch)),
            ("pointermove" | "pointerup", Some(touch)) => touch.carry_out(),
            _ => {}
        }
    }));
    listen(&window(), &["input"], &hold_back, true);
    listen(&window(), &["pointerdown", "pointermove", "pointerup", "pointercancel"], &decide, true);
}

impl Touch {
    fn is_dragged_to(&self, (x, y): (i32, i32)) -> bool {
        (x - self.from.0).abs() > DRAG.max((y - self.from.1).abs())
    }

    fn carry_out(self) {
        if self.wanted != self.kept {
            set_value(&self.slider, self.wanted);
            for name in ["input", "change"] {
                let event = present(Event::new(name).ok());
                event.init_event_with_bubbles(name, true);
                let _ = self.slider.0.dispatch_event(&event);
            }
        }
    }
}
