//! Gamepads. They send no events, so the shell polls once a frame.

use wasm_bindgen::JsCast;
use web_sys::{GamepadButton, GamepadMappingType};

use crate::math::{Vec2, vec2};
use crate::web::dom::window;

/// A stick at rest reads up to about this much.
const DEAD_ZONE: f32 = 0.18;

#[derive(Clone, Copy)]
pub enum Button {
    South = 0,
    East = 1,
    West = 2,
    North = 3,
    LeftShoulder = 4,
    RightShoulder = 5,
    Start = 9,
    Up = 12,
    Down = 13,
    Left = 14,
    Right = 15,
}

#[derive(Default)]
pub struct Gamepad {
    pub connected: bool,
    /// The left stick, from -1 to 1 each way.
    pub stick: Vec2,
    /// A bit for each button that is down, now and at the poll before.
    down: u32,
    was_down: u32,
    /// A bit for each pad whose first two axes have been seen at rest in the middle.
    centred: u32,
}

impl Gamepad {
    /// Reads every connected pad as if they were one.
    pub fn poll(&mut self) {
        *self = Self { was_down: self.down, centred: self.centred, ..Self::default() };
        // This throws where an embedding page forbids gamepads.
        let Ok(pads) = window().navigator().get_gamepads() else { return };
        for place in 0..pads.length().min(u32::BITS) {
            let pad: web_sys::Gamepad = pads.get(place).unchecked_into();
            if !pad.is_object() {
                continue;
            }
            let (axes, buttons) = (pad.axes(), pad.buttons());
            let axis = |index| {
                let tilt = axes.get(index).as_f64().unwrap_or(0.0) as f32;
                ((tilt.abs() - DEAD_ZONE).max(0.0) / (1.0 - DEAD_ZONE)).copysign(tilt)
            };
            self.connected = true;
            let stick = vec2(axis(0), axis(1));
            self.centred |= u32::from(stick == Vec2::ZERO) << place;
            // Of any other layout, only this much is known: the first button is the main one, and
            // the first two axes are a stick unless they rest at an end, as a pedal does.
            let is_standard = pad.mapping() != GamepadMappingType::None;
            if is_standard || self.centred >> place & 1 == 1 {
                self.stick += stick;
            }
            for index in 0..buttons.length().min(if is_standard { u32::BITS } else { 1 }) {
                let button: GamepadButton = buttons.get(index).unchecked_into();
                self.down |= u32::from(button.pressed()) << index;
            }
        }
    }

    pub fn just_pressed(&self, button: Button) -> bool {
        (self.down & !self.was_down) >> button as u32 & 1 == 1
    }

    /// The direction pad, as -1, 0 or 1 each way.
    pub fn cross(&self) -> Vec2 {
        let down = |button: Button| (self.down >> button as u32 & 1) as f32;
        vec2(down(Button::Right) - down(Button::Left), down(Button::Down) - down(Button::Up))
    }
}
