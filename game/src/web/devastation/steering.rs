//! Where the player wants to go, by pointer, keys or gamepad. Whichever was used last has the helm.

use web_sys::PointerEvent;

use super::scene::Scene;
use crate::devastation::hole::Hole;
use crate::math::{Vec2, vec2};
use crate::web::input::is_touch;
use crate::web::shell::Shell;

/// The hole's rim stays this many pixels above a finger.
const FINGER_ROOM: f32 = 44.0;

#[derive(Default)]
pub struct Steering {
    /// Where the pointer is, in world units along the page's axes.
    pointer: Option<Vec2>,
    /// The room to leave above it, in world units, if it is a finger.
    finger_room: Option<f32>,
}

impl Steering {
    pub fn point(&mut self, pointer: &PointerEvent, scene: &Scene) {
        self.pointer = Some(scene.field.locate(pointer));
        self.finger_room = is_touch(pointer).then(|| FINGER_ROOM * scene.field.units_per_pixel());
    }

    pub fn steer(&mut self, hole: &mut Hole, shell: &Shell, scene: &Scene) {
        let pad = &shell.pad;
        hole.steer_by_keys(scene.painter.turned(shell.push()));
        // Half a tilt is a quarter of the speed, for fine work.
        hole.steer += scene.painter.turned(pad.stick) * (0.7 * pad.stick.length().min(1.0));
        if hole.steer != Vec2::ZERO {
            self.pointer = None;
        } else if let Some(pointer) = self.pointer {
            let lift = self.finger_room.map_or(0.0, |room| room + hole.body.radius);
            hole.steer_to(scene.painter.turned(pointer - vec2(0.0, lift)));
        }
    }
}
