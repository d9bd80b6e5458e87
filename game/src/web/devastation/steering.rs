//! Where the player wants to go, by pointer, keys or gamepad. Whichever was used last has the helm.

use web_sys::PointerEvent;

use super::scene::Scene;
use crate::devastation::hole::Hole;
use crate::math::{Vec2, vec2};
use crate::web::gamepad::Gamepad;

/// The hole's rim stays this many pixels above a finger.
const FINGER_ROOM: f32 = 44.0;

/// Left, right, up and down, and then the same again.
const KEYS: [&str; 8] = ["arrowleft", "arrowright", "arrowup", "arrowdown", "a", "d", "w", "s"];

#[derive(Default)]
pub struct Steering {
    /// Where the pointer is, in world units along the page's axes.
    pointer: Option<Vec2>,
    /// The room to leave above it, in world units, if it is a finger.
    finger_room: Option<f32>,
    /// A bit for each of `KEYS` that is down.
    keys: u8,
}

impl Steering {
    pub fn point(&mut self, pointer: &PointerEvent, scene: &Scene) {
        self.pointer = Some(scene.field.locate(pointer));
        self.finger_room = is_touch(pointer).then(|| FINGER_ROOM * scene.field.units_per_pixel());
    }

    /// Follows a key going down or up. Returns whether it is one that steers.
    pub fn key(&mut self, name: &str, down: bool) -> bool {
        let Some(index) = KEYS.iter().position(|&key| key == name) else { return false };
        self.keys = self.keys & !(1 << index) | u8::from(down) << index;
        self.pointer = None;
        true
    }

    pub fn steer(&mut self, hole: &mut Hole, pad: &Gamepad, scene: &Scene) {
        let down = |side: u8| f32::from((self.keys | self.keys >> 4) >> side & 1);
        let keys = vec2(down(1) - down(0), down(3) - down(2)) + pad.cross();
        hole.steer_by_keys(scene.cast.turned(keys));
        // Half a tilt is a quarter of the speed, for fine work.
        hole.steer += scene.cast.turned(pad.stick) * (0.7 * pad.stick.length().min(1.0));
        if hole.steer != Vec2::ZERO {
            self.pointer = None;
        } else if let Some(pointer) = self.pointer {
            let lift = self.finger_room.map_or(0.0, |room| room + hole.body.radius);
            hole.steer_to(scene.cast.turned(pointer - vec2(0.0, lift)));
        }
    }
}

/// A pen counts: it too covers what it points at, and clicks when it is lifted.
pub fn is_touch(pointer: &PointerEvent) -> bool {
    matches!(pointer.pointer_type().as_str(), "touch" | "pen")
}
