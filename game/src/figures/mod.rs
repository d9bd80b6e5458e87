//! The experiments behind the article's figures. Each sets a scene for the game's own solver.
//!
//! The browser plays them. The builder runs the same code to draw its stills, and to measure the
//! numbers that the prose quotes.

mod contest;
mod gauges;
mod hand;
mod marks;
mod netcode;
mod numbers;
mod player;
mod scenes;
mod sketch;
mod trial;

pub use contest::Contest;
pub use gauges::Gauge;
pub use marks::{LENS_POWER, LENS_RADIUS, PLOT};
pub use netcode::{Conditions, Netcode, Readings};
pub use numbers::{fixed, grouped};
pub use player::Player;
pub use scenes::EXPERIMENTS;
pub use sketch::{Pen, Sketch};
pub use trial::Trial;

use crate::math::{Vec2, vec2};
use crate::physics::Body;

pub struct Experiment {
    pub name: &'static str,
    pub well: Vec2,
    /// How much is shown below the floor, for a body to be seen sinking into.
    pub ground: f32,
    pub dial: Option<Dial>,
    /// Takes one mechanism away, for a second trial beside the game's own.
    switch_off: Option<fn(&mut Trial)>,
    /// Is given the dial's value.
    set_up: fn(&mut Trial, f32),
    /// The length of a run.
    pub steps: u32,
    pub playback: Playback,
    pub gauges: &'static [Gauge],
    /// Draws over the planets.
    annotate: fn(&Trial, &mut Sketch),
    pub inset: Inset,
}

/// The one quantity that the reader varies.
#[derive(Clone, Copy)]
pub struct Dial {
    pub least: u32,
    pub most: u32,
    pub notch: u32,
    pub start: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Playback {
    /// Goes on after its last step, for as long as the reader keeps it moving.
    Endless,
    /// Starts again after a rest.
    Looped,
    /// As `Looped`, and the reader can go to any step. The still is of the one given.
    Stepped(u32),
    /// Shows its last step and no other.
    Settled,
}

/// A second picture, for what the scene itself cannot show.
#[derive(Clone, Copy)]
pub enum Inset {
    None,
    /// Magnifies the place where the subject meets the body with this index.
    Lens(usize),
    /// Two of the subject's speeds against time, up to a ceiling in units/s.
    Plot([fn(&Body) -> f32; 2], f32),
}

impl Experiment {
    /// What an experiment has unless it says otherwise.
    const PLAIN: Self = Self {
        name: "",
        well: Vec2::ZERO,
        ground: 16.0,
        dial: None,
        switch_off: None,
        set_up: |_, _| {},
        steps: 0,
        playback: Playback::Looped,
        gauges: &[],
        annotate: |_, _| {},
        inset: Inset::None,
    };

    pub fn named(name: &str) -> Option<&'static Self> {
        EXPERIMENTS.iter().copied().find(|experiment| experiment.name == name)
    }

    /// The size of the picture, in world units.
    pub fn view(&self) -> Vec2 {
        vec2(self.well.x, self.well.y + self.ground)
    }

    /// The step that stands for the whole run where nothing may move.
    pub fn still_step(&self) -> u32 {
        if let Playback::Stepped(step) = self.playback { step } else { self.steps }
    }
}
