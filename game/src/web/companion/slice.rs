//! The share of a frame that long work may take.

use crate::math::clamp;
use crate::web::dom::{Element, now};

/// In milliseconds: while a game is being played, and the least and the most at other times.
const DURING_PLAY: f32 = 3.0;
const AT_LEISURE: (f32, f32) = (8.0, 30.0);

/// Well inside the second or so for which a browser lets a tap open its share sheet.
const AFTER_A_TAP: f64 = 300.0;

#[derive(Clone, Copy)]
pub struct Slice {
    deadline: f64,
}

impl Slice {
    /// At leisure it is two fifths of a frame, so a device that draws slowly does not work slowly too.
    pub fn of_frame(root: &Element, seconds: f32) -> Self {
        let length = match root.get("data-state").as_str() {
            "playing" => DURING_PLAY,
            _ => clamp(400.0 * seconds, AT_LEISURE.0, AT_LEISURE.1),
        };
        Self { deadline: now() + f64::from(length) }
    }

    pub fn while_a_tap_counts() -> Self {
        Self { deadline: now() + AFTER_A_TAP }
    }

    /// Calls `work` until it has no more to do or the time is up. Returns whether it has more.
    pub fn spend(self, work: &mut dyn FnMut() -> bool) -> bool {
        while work() {
            if now() > self.deadline {
                return true;
            }
        }
        false
    }
}
