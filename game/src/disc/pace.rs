//! How many steps a frame owes, and whether the machine is keeping up with them.

use crate::stepper::Stepper;

/// Speed counts steps in a frame of this many a second, whatever the screen's own rate.
const FRAMES_PER_SECOND: f32 = 60.0;
/// The pace is judged over spells of this many seconds.
const SPELL: f32 = 0.5;
/// A spell that takes less than this percentage of its steps is slow.
const KEEPING_UP: u32 = 90;

#[derive(Default)]
pub struct Pace {
    /// The percentage of its speed at which the run is going, while it cannot keep up.
    pub slowed_to: Option<u32>,
    stepper: Stepper,
    seconds: f32,
    taken: u32,
    last_spell_was_slow: bool,
}

impl Pace {
    /// Takes the steps that fall due in a frame, until `step` says that the frame has no time for
    /// more. The rest are never made up: the run slows, and is the same run.
    pub fn advance(&mut self, seconds: f32, speed: u32, mut step: impl FnMut() -> bool) {
        let rate = speed as f32 * FRAMES_PER_SECOND;
        for _ in 0..self.stepper.due(seconds, rate) {
            self.taken += 1;
            if !step() {
                break;
            }
        }
        self.seconds += seconds;
        if self.seconds >= SPELL {
            let percentage = (100.0 * self.taken as f32 / (self.seconds * rate)) as u32;
            let slow = percentage < KEEPING_UP;
            // One slow spell may be only a hiccup, or a tab that was hidden.
            self.slowed_to = (slow && self.last_spell_was_slow).then_some(percentage.max(1));
            (self.seconds, self.taken, self.last_spell_was_slow) = (0.0, 0, slow);
        }
    }
}
