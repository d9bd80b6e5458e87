//! Which key presses and clicks are a program's to take, and what they mean.

use alloc::string::String;

use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Event, KeyboardEvent, UiEvent};

use super::dom::Element;
use super::text::place_in;
use crate::hooks::shell::{ACTION, CONTROL, SLIDER, TAKES_KEYS};

#[wasm_bindgen]
extern "C" {
    /// A browser that fills in a field sends key events with no key, on which web-sys would throw.
    type KeyEvent;

    #[wasm_bindgen(method, getter)]
    fn key(this: &KeyEvent) -> Option<String>;

    #[wasm_bindgen(method, getter)]
    fn code(this: &KeyEvent) -> Option<String>;
}

#[derive(Clone, Copy, PartialEq)]
pub enum Direction {
    Left,
    Right,
    Up,
    Down,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Key {
    /// An arrow, or the key that is where W, A, S or D is on a US keyboard.
    Move(Direction),
    Space,
    Enter,
    Escape,
    /// In lower case. On a keyboard with no Latin letters, the one that a US keyboard has there.
    Letter(u8),
}

impl Key {
    pub fn of(event: &Event) -> Option<Self> {
        use Direction::{Down, Left, Right, Up};
        const NAMES: &str = "ArrowLeft,ArrowRight,ArrowUp,ArrowDown, ,Enter,Escape";
        const NAMED: [Key; 7] = {
            use Key::{Enter, Escape, Move, Space};
            [Move(Left), Move(Right), Move(Up), Move(Down), Space, Enter, Escape]
        };
        let event: &KeyEvent = event.unchecked_ref();
        let (name, code) = (event.key()?, event.code().unwrap_or_default());
        if let Some(place) = place_in("KeyA,KeyD,KeyW,KeyS", &code).or(place_in(NAMES, &name)) {
            return NAMED.get(place).copied();
        }
        match (name.as_bytes(), code.as_bytes()) {
            (&[letter], _) | (_, &[b'K', b'e', b'y', letter]) => Some(Self::Letter(letter | 0x20)),
            _ => None,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Press {
    pub key: Key,
    pub repeat: bool,
    /// A slider has the focus, and will take an arrow unless the program does.
    pub on_slider: bool,
}

impl Press {
    /// None for a browser shortcut, for anything typed into a field or a dialog, and for the keys
    /// that work a button or a link while one has the focus.
    pub fn of(event: &Event) -> Option<Self> {
        let (details, target): (&KeyboardEvent, _) =
            (event.unchecked_ref(), Element::target(event));
        let key = Key::of(event)?;
        let on_slider = target.closest(SLIDER).is_some();
        let taken = details.ctrl_key()
            || details.meta_key()
            || details.alt_key()
            || !on_slider && target.closest(TAKES_KEYS).is_some()
            || !on_slider && matches!(key, Key::Space | Key::Enter) && is_on_control(event);
        (!taken).then(|| Self { key, repeat: details.repeat(), on_slider })
    }
}

/// The `data-action` of the control that a click landed on.
pub fn action_name(click: &Event) -> Option<String> {
    Some(Element::target(click).closest(ACTION)?.get("data-action"))
}

pub fn is_on_control(event: &Event) -> bool {
    Element::target(event).closest(CONTROL).is_some()
}

/// Whether a click came from a mouse or a finger, rather than from a key.
pub fn is_pointed(click: &Event) -> bool {
    click.unchecked_ref::<UiEvent>().detail() > 0
}

/// A pen counts: it too covers what it points at, and clicks when it is lifted.
pub fn is_touch(pointer: &web_sys::PointerEvent) -> bool {
    place_in("touch,pen", &pointer.pointer_type()).is_some()
}
