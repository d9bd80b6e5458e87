//! A page's three times, in the server's steps. It hears of the round late, so it draws rivals a
//! little later still, between two snapshots. Its steering arrives late, so it plays ahead.
//!
//! ```text
//! past ......... heard ......... (the server) ......... present
//! ```

use super::{LONGEST_LEAD, STEPS_PER_TICK};
use crate::devastation::STEPS_PER_SECOND;
use crate::devastation::melee::ROUND_STEPS;
use crate::math::{clamp, lerp};

/// With no news for this many steps the picture stands still, rather than guess on.
const PATIENCE: f32 = 30.0;

/// A snapshot this many steps early is no jitter: frames have been lost, and the clock leaps.
const LEAP: f32 = 8.0;

/// The most lateness that is allowed for, in steps. Any more is a stall, and says nothing of the link.
const MOST_JITTER: f32 = 6.0;

/// Something that moves towards its goal by running a little fast or slow, and never jumps.
#[derive(Clone, Copy)]
struct Eased {
    value: f32,
    goal: f32,
}

impl Eased {
    fn new(value: f32) -> Self {
        Self { value, goal: value }
    }

    /// It is quick to allow for a worse link, and slow to trust a better one.
    fn allow_for(&mut self, need: f32) {
        self.goal = lerp(self.goal, need, if need > self.goal { 0.4 } else { 0.015 });
    }

    /// Closes a twentieth of the gap a step, but changes the pace of time by three tenths at most.
    fn advance(&mut self, steps: f32) {
        let gap = self.goal - self.value;
        self.value += clamp(gap * (0.05 * steps).min(1.0), -0.3 * steps, 0.3 * steps);
    }
}

pub struct Clock {
    /// The step of the last snapshot, and of one that came now with the usual delay.
    latest: f32,
    heard: f32,
    /// How far snapshots have lately been ahead of `heard`.
    drift: f32,
    delay: Eased,
    lead: Eased,
}

impl Clock {
    pub fn new() -> Self {
        let tick = STEPS_PER_TICK as f32;
        let (delay, lead) = (Eased::new(tick + 1.0), Eased::new(tick));
        Self { latest: 0.0, heard: 0.0, drift: 0.0, delay, lead }
    }

    /// A snapshot of this step has come, which says what lead the server found enough.
    pub fn hear(&mut self, step: u32, lead: Option<f32>) {
        let early = step as f32 - self.heard;
        if early > LEAP || !self.is_running() {
            (self.heard, self.drift) = (step as f32, 0.0);
        } else {
            let late = (-early).min(MOST_JITTER);
            self.drift = lerp(self.drift, -late, 0.1);
            self.delay.allow_for(STEPS_PER_TICK as f32 + 0.5 + late.max(0.0));
        }
        self.latest = step as f32;
        if let Some(lead) = lead {
            self.lead.allow_for(clamp(lead + 1.0, 1.0, LONGEST_LEAD as f32));
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        if !self.is_running() {
            return;
        }
        let steps = (seconds * STEPS_PER_SECOND as f32).min(self.latest + PATIENCE - self.heard);
        let steps = steps.max(0.0);
        let nudge = self.drift * (steps / PATIENCE);
        self.heard += steps + nudge;
        self.drift -= nudge;
        self.delay.advance(steps);
        self.lead.advance(steps);
    }

    /// A round is told of during its countdown, and stands at its first step until that is over.
    fn is_running(&self) -> bool {
        self.latest > 0.0
    }

    pub fn lead(&self) -> f32 {
        self.lead.value
    }

    pub fn past(&self) -> f32 {
        self.offset(-self.delay.value)
    }

    pub fn present(&self) -> f32 {
        self.offset(self.lead.value)
    }

    fn offset(&self, steps: f32) -> f32 {
        if self.is_running() { clamp(self.heard + steps, 0.0, ROUND_STEPS as f32) } else { 0.0 }
    }
}
