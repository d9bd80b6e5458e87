//! Which key presses and clicks are a game's to take.

use alloc::string::String;

use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Event, KeyboardEvent, UiEvent};

use super::dom::Element;

#[wasm_bindgen]
extern "C" {
    /// A browser that fills in a field sends key events with no key, on which web-sys would throw.
    type KeyEvent;

    #[wasm_bindgen(method, getter)]
    fn key(this: &KeyEvent) -> Option<String>;
}

pub struct Key {
    /// As `KeyboardEvent.key` has it, in lower case: `arrowleft`, `p`, a space.
    pub name: String,
    pub repeat: bool,
    /// A button or link has the focus, so Space, Enter and the arrows are not ours.
    pub on_control: bool,
}

impl Key {
    /// None for a browser shortcut, and for anything typed into a field or a dialog.
    pub fn of(event: &Event) -> Option<Self> {
        let key: &KeyboardEvent = event.unchecked_ref();
        let target = Element::wrap(event.target()?);
        let shortcut = key.ctrl_key() || key.meta_key() || key.alt_key();
        if shortcut || target.closest("input,select,textarea,dialog").is_some() {
            return None;
        }
        let on_control = target.closest("a,button,summary").is_some();
        Some(Self { name: key_name(event), repeat: key.repeat(), on_control })
    }
}

pub fn key_name(event: &Event) -> String {
    let mut name = event.unchecked_ref::<KeyEvent>().key().unwrap_or_default();
    name.make_ascii_lowercase();
    name
}

/// The `data-action` of the control that a click landed on.
pub fn action(click: &Event) -> Option<String> {
    Some(Element::wrap(click.target()?).closest("[data-action]")?.get("data-action"))
}

/// Whether a click came from a mouse or a finger, rather than from a key.
pub fn is_pointed(click: &Event) -> bool {
    click.unchecked_ref::<UiEvent>().detail() > 0
}
