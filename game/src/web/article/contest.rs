//! The two games of Orbit on the page.

use alloc::vec::Vec;

use super::transport::{Cue, Transport};
use crate::accretion::{Danger, Rules};
use crate::figures::Contest;
use crate::hooks::article::*;
use crate::web::dom::Element;
use crate::web::field::Field;
use crate::web::sprite::Pose;
use crate::web::sprites::Sprites;
use crate::web::text::decimal;

/// Where one game is shown.
struct Side {
    root: Element,
    planets: Sprites<u32, ()>,
    readouts: Vec<Element>,
}

pub struct ContestView {
    contest: Contest,
    sides: Vec<Side>,
    /// One for each tier.
    stencils: Vec<Element>,
    transport: Transport,
    /// The dial that the contest was set up with. None until the first frame, and after a reset.
    dial: Option<u32>,
}

impl ContestView {
    pub fn new(root: &Element, live: &Element, calm: bool) -> Self {
        let side = |root: Element| Side {
            planets: Sprites::new(Field::fit(root.part(FRAME), Rules::ORBIT.field().x).world),
            readouts: root.all(GAUGE),
            root,
        };
        Self {
            contest: Contest::new(0),
            sides: live.all(TRIAL).into_iter().map(side).collect(),
            stencils: live.part(LADDER).content().all(PLANET),
            transport: Transport::new(root, calm),
            dial: None,
        }
    }

    pub fn reset(&mut self) {
        self.dial = None;
    }

    pub fn toggle_pause(&mut self) {
        self.transport.playing = !self.transport.playing;
        if self.transport.playing && self.contest.is_finished() {
            self.start();
        }
    }

    /// No `seconds` pass off screen. Returns whether another frame is wanted.
    pub fn frame(&mut self, dial: u32, seconds: Option<f32>) -> bool {
        // Until it is first seen, the copy of the still is right, and saves playing two games.
        if self.dial != Some(dial) && seconds.is_some() {
            if self.dial.replace(dial).is_none() {
                self.transport.playing = !self.transport.calm;
            }
            self.start();
        }
        let cue = self.transport.cue(seconds, self.contest.is_finished(), true);
        match cue {
            Cue::Play(seconds) => {
                self.contest.play(seconds);
                self.draw();
            }
            Cue::Restart => self.start(),
            Cue::Stop | Cue::Rest => {}
        }
        cue != Cue::Stop
    }

    /// What is not playing goes straight to how it ends.
    fn start(&mut self) {
        let set_up = if self.transport.playing { Contest::new } else { Contest::at_the_end };
        (self.contest, self.transport.rested) = (set_up(self.dial.unwrap_or(0)), 0.0);
        self.sides.iter_mut().for_each(|side| side.planets.clear());
        self.draw();
    }

    fn draw(&mut self) {
        for (side, game) in self.sides.iter_mut().zip(&self.contest.games) {
            for (id, tier, (at, angle)) in self.contest.planets(game) {
                let planet = side.planets.get(id, &self.stencils[usize::from(tier)]);
                planet.sprite.draw(Pose::at(at).spun(angle));
            }
            side.planets.sweep(&|_| false);
            side.root.set_flag("data-beyond", game.danger() == Danger::Counting);
            side.root.set_flag("data-lost", game.is_over());
            for (readout, reading) in side.readouts.iter().zip(Contest::readings(game)) {
                readout.set_text(&super::readout(&decimal(reading.into())));
            }
        }
    }
}
