//! Turns frames of any length into steps of one length, so that every screen plays at one speed.

/// A frame longer than this, in seconds, is not caught up on: the game slows instead of leaping.
pub const LONGEST_FRAME: f32 = 0.06;

#[derive(Clone, Copy, Default)]
pub struct Stepper {
    /// How far the present is past the last step, as a share of a step.
    share: f32,
}

impl Stepper {
    /// How many steps fall due in a frame that lasted `seconds`.
    pub fn due(&mut self, seconds: f32, steps_per_second: f32) -> u32 {
        self.share += seconds.min(LONGEST_FRAME) * steps_per_second;
        let steps = self.share as u32;
        self.share -= steps as f32;
        steps
    }

    /// Where to draw, from 0 at the step before last to 1 at the last.
    pub fn share(self) -> f32 {
        self.share
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_refresh_rate_advances_evenly_at_one_speed() {
        for hertz in [30u16, 60, 120, 144] {
            let (mut stepper, mut steps) = (Stepper::default(), 0);
            for frame in 1..=hertz * 5 {
                steps += stepper.due(1.0 / f32::from(hertz), 60.0);
                let drawn_at = steps as f32 + stepper.share();
                assert!((drawn_at - 60.0 * f32::from(frame) / f32::from(hertz)).abs() < 0.01);
            }
        }
    }

    #[test]
    fn a_long_frame_is_not_caught_up_on() {
        let mut stepper = Stepper::default();
        assert_eq!(stepper.due(5.0, 60.0), 3);
        assert_eq!(stepper.due(1.0 / 60.0, 60.0), 1);
    }
}
