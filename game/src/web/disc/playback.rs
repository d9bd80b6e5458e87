//! Whether the run is going, how fast, and where it is to stop.

use crate::disc::picture::Picture;
use crate::disc::{Pace, Run};
use crate::web::dom::now;

/// Milliseconds of a frame that steps may take. The rest is for drawing and for the controls.
const STEPPING_TIME: f64 = 10.0;
/// The same while skipping ahead, when smooth motion does not matter.
const SKIPPING_TIME: f64 = 40.0;

#[derive(Default)]
pub struct Playback {
    pub running: bool,
    /// Going as fast as the machine can, until it pauses or has no stop ahead.
    skipping: bool,
    pace: Pace,
}

impl Playback {
    /// Takes a frame's steps, and pauses on reaching `stop` or the end of the last body.
    pub fn advance(
        &mut self,
        (run, picture): (&mut Run, &mut Picture),
        seconds: f32,
        speed: u32,
        stop: Option<u64>,
    ) {
        self.skipping &= stop.is_some_and(|stop| stop > run.disc.steps);
        let deadline = now() + if self.skipping { SKIPPING_TIME } else { STEPPING_TIME };
        picture.cool(seconds);
        let mut step = || {
            run.step();
            if !self.skipping {
                picture.heat(run.disc.mergers());
            }
            self.running = !run.disc.bodies.is_empty() && Some(run.disc.steps) != stop;
            self.running && now() < deadline
        };
        match self.skipping {
            true => while step() {},
            false => self.pace.advance(seconds, speed, step),
        }
        self.skipping &= self.running;
    }

    pub fn set_running(&mut self, running: bool) {
        *self = Self { running, ..Self::default() };
    }

    pub fn skip(&mut self) {
        *self = Self { running: true, skipping: true, ..Self::default() };
    }

    /// The percentage of its Speed at which it is going, while it cannot keep up.
    pub fn slowed_to(&self) -> Option<u32> {
        self.pace.slowed_to.filter(|_| self.running)
    }
}
