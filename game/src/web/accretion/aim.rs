//! Where the player is aiming, by pointer, keys or gamepad.

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use crate::accretion::bodies::radius;
use crate::accretion::{FIELD, Game};
use crate::math::clamp;
use crate::web::field::Field;
use crate::web::gamepad::Gamepad;

/// How far a tap of an arrow key moves the aim, in units: a third of a Moon's radius.
const TAP: f32 = 10.0;

/// A key held longer than this, in seconds, starts to glide. It gathers speed, in units/s², up to
/// a top speed, in units/s, that crosses the field in about a second.
const HOLD: f32 = 0.16;
const ACCELERATION: f32 = 2600.0;
const TOP_SPEED: f32 = 1100.0;

/// A pointer within this many units of a hint takes it exactly, as no finger could.
const SNAP: f32 = 50.0;

pub struct Aim {
    /// Where the bot would drop, once it has been asked.
    pub hint: Option<f32>,
    /// Where the player wants it, which may be nearer a wall than the aimed body can go.
    wish: f32,
    /// The pointer that is pressed on the field.
    pointer: Option<i32>,
    /// Whether the left and right keys are down.
    keys: [bool; 2],
    /// The way that keys or the direction pad are pushing, and for how many seconds they have.
    push: (f32, f32),
}

impl Aim {
    pub fn centred() -> Self {
        Self { hint: None, wish: FIELD.x / 2.0, pointer: None, keys: [false; 2], push: (0.0, 0.0) }
    }

    pub fn x(&self, game: &Game) -> u32 {
        game.aim(self.wish)
    }

    pub fn take_hint(&mut self, x: f32) {
        (self.wish, self.hint) = (x, Some(x));
    }

    /// Follows a pointer event. Returns true when it is the release that drops.
    pub fn point(&mut self, event: &Event, field: &Field) -> bool {
        let pointer: &PointerEvent = event.unchecked_ref();
        let id = Some(pointer.pointer_id());
        if self.pointer.is_some() && self.pointer != id {
            return false;
        }
        let kind = event.type_();
        if kind == "pointercancel" {
            self.pointer = None;
            return false;
        }
        let x = field.locate(pointer).x;
        self.wish = self.hint.filter(|hint| (hint - x).abs() < SNAP).unwrap_or(x);
        if kind == "pointerdown" && pointer.button() == 0 {
            self.pointer = id;
            // So that a drag still ends here if it strays off the field.
            let _ = field.frame.0.set_pointer_capture(pointer.pointer_id());
        }
        kind == "pointerup" && self.pointer.take().is_some()
    }

    /// Follows a key going down or up. Returns whether it is one that aims.
    pub fn key(&mut self, name: &str, down: bool, game: &Game) -> bool {
        let (side, direction) = match name {
            "arrowleft" | "a" => (0, -1.0),
            "arrowright" | "d" => (1, 1.0),
            _ => return false,
        };
        // A tap may be over before the next frame, so it moves the aim here and now.
        if !core::mem::replace(&mut self.keys[side], down) && down {
            self.tap(direction, game);
        }
        true
    }

    /// For when the page loses the focus, and will not hear keys or pointers being let go.
    pub fn let_go(&mut self) {
        (self.keys, self.pointer) = ([false; 2], None);
    }

    /// Glides under held keys and the gamepad. Returns whether it is being pushed.
    pub fn glide(&mut self, pad: &Gamepad, game: &Game, seconds: f32) -> bool {
        let [left, right] = self.keys.map(|down| f32::from(u8::from(down)));
        let direction = clamp(right - left + pad.cross().x, -1.0, 1.0);
        if direction != self.push.0 {
            self.push = (direction, 0.0);
            self.shift(pad.cross().x * TAP, game);
        }
        self.push.1 += seconds;
        let gliding = clamp((self.push.1 - HOLD) * ACCELERATION, 0.0, TOP_SPEED);
        // Squared, so that half a tilt is fine aim.
        let tilted = pad.stick.x * pad.stick.x.abs() * TOP_SPEED;
        self.shift((direction * gliding + tilted) * seconds, game);
        direction != 0.0
    }

    fn tap(&mut self, direction: f32, game: &Game) {
        self.push = (direction, 0.0);
        self.shift(direction * TAP, game);
    }

    fn shift(&mut self, by: f32, game: &Game) {
        if by != 0.0 {
            let radius = radius(game.held());
            self.wish = clamp(self.wish, radius, FIELD.x - radius) + by;
        }
    }
}
