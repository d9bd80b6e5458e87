//! Runs an experiment's trials side by side, on one clock.

use alloc::vec::Vec;

use super::{Experiment, Inset, Playback, Sketch, Trial};
use crate::stepper::Stepper;

/// The frame that a run is played with when there is no screen, in seconds.
const FRAME: f32 = 1.0 / 60.0;

pub struct Player {
    pub experiment: &'static Experiment,
    /// The one with a mechanism switched off, if there is one, and then the game's own.
    pub trials: Vec<Trial>,
    step: u32,
    stepper: Stepper,
}

impl Player {
    /// Without a `dial`, it is set where the figure starts. The solver cannot run backwards, but
    /// it always comes out the same, so every jump in time is a new run up to `step`.
    pub fn at(experiment: &'static Experiment, dial: Option<u32>, step: u32) -> Self {
        let dial = dial.or(experiment.dial.map(|dial| dial.start)).unwrap_or(0);
        let mut trials = Vec::new();
        for adjust in experiment.switch_off.map(Some).into_iter().chain([None]) {
            let mut trial = Trial::new(experiment.well);
            (experiment.set_up)(&mut trial, dial as f32);
            if let Some(adjust) = adjust {
                adjust(&mut trial);
            }
            trial.record();
            trials.push(trial);
        }
        let mut player = Self { experiment, trials, step: 0, stepper: Stepper::default() };
        while player.step < step.min(experiment.steps) {
            player.play(FRAME);
        }
        player
    }

    pub fn step(&self) -> u32 {
        self.step
    }

    /// Nothing more will move unprompted.
    pub fn is_finished(&self) -> bool {
        self.step == self.experiment.steps
            && (self.experiment.playback != Playback::Endless || self.trials[0].is_at_rest())
    }

    /// Plays a frame that lasted `seconds`.
    pub fn play(&mut self, seconds: f32) {
        for _ in 0..self.stepper.due(seconds, self.trials[0].pace) {
            if !self.is_finished() {
                self.take_step();
            }
        }
        let share = if self.is_finished() { 1.0 } else { self.stepper.share() };
        let is_under_way = (1..self.experiment.steps).contains(&self.step);
        self.trials.iter_mut().for_each(|trial| trial.show(share, is_under_way));
    }

    fn take_step(&mut self) {
        self.trials.iter_mut().for_each(Trial::step);
        if self.step < self.experiment.steps {
            self.step += 1;
            self.trials.iter_mut().for_each(Trial::record);
        }
    }

    pub fn sketch(&self, trial: &Trial) -> Sketch {
        let mut sketch = Sketch::default();
        (self.experiment.annotate)(trial, &mut sketch);
        match self.experiment.inset {
            Inset::None => {}
            Inset::Lens(body) => sketch.lens(trial, body),
            Inset::Plot(speeds, ceiling) => {
                sketch.plot(trial, speeds, ceiling, self.experiment.steps);
            }
        }
        sketch
    }
}
