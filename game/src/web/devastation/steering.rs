//! Where the player wants to go, by pointer, keys or gamepad. Whichever was used last has the helm.
//!
//! The hole goes to a mouse, but only moves as a finger does, so a thumb can stay out of its way.

use web_sys::PointerEvent;

use super::painter::Painter;
use crate::devastation::arena::confine;
use crate::devastation::body::Body;
use crate::devastation::hole::Hole;
use crate::math::Vec2;
use crate::web::input::{is_on_control, is_touch};
use crate::web::shell::Shell;

#[derive(Default)]
pub struct Steering {
    /// Where a pointer wants the hole.
    goal: Option<Vec2>,
    /// The id of the one finger that steers, and where it last was.
    finger: Option<(i32, Vec2)>,
}

impl Steering {
    /// Follows any event of a pointer that is `at` this place in the arena.
    pub fn point(&mut self, pointer: &PointerEvent, at: Vec2, hole: &Body) {
        if !is_touch(pointer) {
            return self.goal = Some(at);
        }
        let id = pointer.pointer_id();
        let last = self.finger.filter(|finger| finger.0 == id).map(|finger| finger.1);
        let is_alone = self.finger.is_none() || pointer.is_primary();
        match (pointer.type_().as_str(), last) {
            ("pointerdown", _) if is_alone && !is_on_control(pointer) => {
                *self = Self { goal: None, finger: Some((id, at)) };
            }
            ("pointermove", Some(last)) => {
                let goal = confine(self.goal.unwrap_or(hole.at) + (at - last), hole.radius);
                *self = Self { goal: Some(goal), finger: Some((id, at)) };
            }
            (_, Some(_)) => *self = Self::default(),
            _ => {}
        }
    }

    /// A finger that is down goes on steering, from where it now is.
    pub fn forget_goal(&mut self) {
        self.goal = None;
    }

    pub fn steer(&mut self, hole: &mut Hole, shell: &Shell, painter: &Painter) {
        let stick = shell.pad.stick;
        hole.steer_by_keys(painter.turned(shell.push()));
        // Half a tilt is a quarter of the speed, for fine work.
        hole.steer += painter.turned(stick) * (0.7 * stick.length().min(1.0));
        if hole.steer != Vec2::ZERO {
            self.forget_goal();
        } else if let Some(goal) = self.goal {
            hole.steer_to(goal);
        }
    }
}
