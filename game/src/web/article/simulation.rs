//! An experiment on the page, drawn by the game's own renderer.

use alloc::vec::Vec;

use web_sys::PointerEvent;

use super::transport::{Cue, Transport};
use crate::figures::{Experiment, Pen, Playback, Player};
use crate::hooks::article::*;
use crate::web::dom::Element;
use crate::web::field::Field;
use crate::web::slider;
use crate::web::sprite::{Pose, Sprite};

/// Where one trial is shown.
struct Pane {
    field: Field,
    planets: Vec<Sprite>,
    /// One for each pen, where the figure has a use for it.
    paths: [Option<Element>; Pen::NAMES.len()],
    readouts: Vec<Element>,
}

pub struct Simulation {
    player: Player,
    panes: Vec<Pane>,
    transport: Transport,
    /// The slider that goes to any step, and the number beside it.
    timeline: Option<(Element, Element)>,
    /// The dial that the player was set up with. None until the first frame, and after a reset.
    dial: Option<u32>,
    pokes: usize,
}

impl Simulation {
    pub fn new(
        experiment: &'static Experiment,
        root: &Element,
        live: &Element,
        calm: bool,
    ) -> Self {
        let view = experiment.view();
        let pane = |pane: Element| Pane {
            field: Field::fit(pane.part(FRAME), view.x.min(view.y)),
            planets: pane.all(PLANET).into_iter().map(Sprite::new).collect(),
            paths: Pen::NAMES
                .map(|pen| pane.all(PEN).into_iter().find(|path| path.get("data-pen") == pen)),
            readouts: pane.all(GAUGE),
        };
        Self {
            player: Player::at(experiment, None, 0),
            panes: live.all(TRIAL).into_iter().map(pane).collect(),
            transport: Transport::new(root, calm),
            timeline: root.search(STEP).zip(root.search(STEP_VALUE)),
            dial: None,
            pokes: 0,
        }
    }

    pub fn reset(&mut self) {
        (self.dial, self.pokes) = (None, 0);
    }

    pub fn poke(&mut self) {
        // The stride takes it from large bodies to small and back.
        self.player.trials[0].poke(self.pokes * 7);
        (self.transport.playing, self.pokes) = (true, self.pokes + 1);
    }

    pub fn toggle_pause(&mut self) {
        self.transport.playing = !self.transport.playing;
        if self.transport.playing && self.player.is_finished() && !self.is_endless() {
            self.go_to(0);
        }
    }

    /// Returns whether the pointer is on a planet.
    pub fn grab(&mut self, pointer: &PointerEvent) -> bool {
        let held = self.player.trials[0].grab(self.panes[0].field.locate(pointer));
        self.transport.playing |= held;
        held
    }

    pub fn drag(&mut self, pointer: &PointerEvent) {
        self.player.trials[0].drag(self.panes[0].field.locate(pointer));
    }

    pub fn let_go(&mut self, meant: bool) {
        self.player.trials[0].let_go(meant);
    }

    /// No `seconds` pass off screen. Returns whether another frame is wanted.
    pub fn frame(&mut self, dial: u32, seconds: Option<f32>) -> bool {
        self.follow_controls(dial);
        let cue = self.transport.cue(seconds, self.player.is_finished(), !self.is_endless());
        match cue {
            Cue::Play(seconds) => {
                self.player.play(seconds);
                self.draw();
            }
            Cue::Restart => self.go_to(0),
            Cue::Stop | Cue::Rest => {}
        }
        cue != Cue::Stop
    }

    fn follow_controls(&mut self, dial: u32) {
        let experiment = self.player.experiment;
        let is_settled = experiment.playback == Playback::Settled;
        match self.dial.replace(dial) {
            None => {
                self.transport.playing = !self.transport.calm && !is_settled;
                self.go_to(if self.transport.playing { 0 } else { experiment.still_step() });
            }
            // The same moment of a different run, so that the outcome follows the reader's finger.
            Some(old) if old != dial && !is_settled => self.go_to(self.player.step()),
            _ => {}
        }
        let step = self.timeline.as_ref().map(|(input, _)| slider::value(input));
        if let Some(step) = step.filter(|&step| step != self.player.step()) {
            self.transport.playing = false;
            self.go_to(step);
        }
    }

    fn is_endless(&self) -> bool {
        self.player.experiment.playback == Playback::Endless
    }

    fn go_to(&mut self, step: u32) {
        self.player = Player::at(self.player.experiment, self.dial, step);
        self.transport.rested = 0.0;
        self.draw();
    }

    fn draw(&mut self) {
        for (pane, trial) in self.panes.iter_mut().zip(&self.player.trials) {
            for (sprite, (_, (at, angle))) in pane.planets.iter_mut().zip(trial.planets()) {
                sprite.draw(Pose::at(at).spun(angle));
            }
            for (path, data) in pane.paths.iter().zip(self.player.sketch(trial).paths) {
                path.iter().for_each(|path| path.set("d", &data));
            }
            for (readout, gauge) in pane.readouts.iter().zip(self.player.experiment.gauges) {
                readout.set_text(&super::readout(&gauge.plain(trial)));
            }
        }
        if let Some((input, number)) = &self.timeline {
            slider::set_value(input, self.player.step());
            number.set_number(self.player.step());
        }
    }
}
