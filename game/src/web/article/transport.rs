//! Whether a figure is playing, and when it starts again.

use crate::hooks::article::PAUSE;
use crate::web::dom::Element;

/// How long the outcome stays on show before a loop starts again, in seconds.
const REST: f32 = 1.8;

/// What to do with a frame.
#[derive(PartialEq)]
pub enum Cue {
    /// Nothing, and no more frames are wanted.
    Stop,
    /// Move on by this many seconds.
    Play(f32),
    Rest,
    Restart,
}

pub struct Transport {
    button: Option<Element>,
    /// Nothing starts or repeats unless the reader asks.
    pub calm: bool,
    pub playing: bool,
    /// Seconds since the run finished.
    pub rested: f32,
}

impl Transport {
    pub fn new(root: &Element, calm: bool) -> Self {
        Self { button: root.search(PAUSE), calm, playing: false, rested: 0.0 }
    }

    /// No `seconds` pass off screen. A run that `repeats` is not left as it ended.
    pub fn cue(&mut self, seconds: Option<f32>, is_over: bool, repeats: bool) -> Cue {
        if is_over && self.calm && repeats {
            self.playing = false;
        }
        if let Some(button) = &self.button {
            button.set_pressed(!self.playing);
        }
        match seconds.filter(|_| self.playing) {
            Some(seconds) if !is_over => Cue::Play(seconds),
            Some(_) if repeats && self.rested > REST => Cue::Restart,
            Some(seconds) if repeats => {
                self.rested += seconds;
                Cue::Rest
            }
            _ => Cue::Stop,
        }
    }
}
