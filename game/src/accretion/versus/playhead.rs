//! How fast a well is shown. It has the solo game's beats at each link of a chain, but a room's clock
//! does not wait for them: it makes the time up, unseen while the pile is at rest.

use super::well::Well;
use crate::accretion::pace::Pace;

/// A well within this many steps of where it should be plays at its proper speed.
const SLACK: f32 = 6.0;

/// Otherwise it plays this much faster or slower, which is too little to notice.
const TRIM: f32 = 0.1;

/// One that is further behind than this takes extra steps in each frame, however that looks.
const FAR_BEHIND: f32 = 75.0;
const EXTRA_STEPS: u32 = 6;

#[derive(Default)]
pub(super) struct Playhead {
    pub pace: Pace,
}

impl Playhead {
    /// How many steps fall due in a frame that lasted `seconds`, for a well that should be at `goal`.
    pub fn due(&mut self, well: &Well, goal: f32, seconds: f32) -> u32 {
        let behind = goal - well.clock() as f32;
        let trim = if behind.abs() < SLACK { 0.0 } else { TRIM.copysign(behind) };
        let hurries = behind > FAR_BEHIND || behind > SLACK && well.game().is_idle();
        self.pace.due(well.game(), seconds * (1.0 + trim)) + u32::from(hurries) * EXTRA_STEPS
    }
}
