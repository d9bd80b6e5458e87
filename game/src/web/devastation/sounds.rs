//! The effects that go on top of the music. Those with a pitch take it from the chord of the moment.

use super::band::Band;
use crate::devastation::body::{Body, Id};
use crate::devastation::bosses::Phase;
use crate::devastation::music::pitch;
use crate::devastation::{Event, Game};
use crate::web::sound::Wave::{Noise, Sawtooth, Sine, Triangle};
use crate::web::sound::{Note, Sound, Wave};

/// Meals this many steps apart or fewer make a run, which climbs the chord.
const RUN_STEPS: u32 = 50;
const RUN: [usize; 7] = [0, 2, 4, 7, 9, 11, 14];

#[derive(Default)]
pub struct Sounds {
    pub band: Band,
    /// The hole whose meals and end are heard.
    pub listener: Id,
    /// The step of the last meal, and how many came just before it.
    last_meal: u32,
    run: usize,
}

impl Sounds {
    pub fn follow(&mut self, sound: &Sound, event: Event, game: &Game) {
        match event {
            Event::Eaten { prey, by, .. } if by == self.listener => self.meal(sound, &prey, game),
            Event::Eaten { prey, .. } if prey.id == self.listener => {
                boom(sound, 2.0);
                sweep(sound, Sawtooth, 330.0, 0.08, 0.16, 2.6);
            }
            Event::Eaten { .. } => {}
            Event::Countdown => self.chime(sound, 0, 0.0, 0.3),
            Event::Turned(Phase::Entering) => {
                swell(sound, Sawtooth, 55.0, 0.8, 0.22, 3.0);
                swell(sound, Sawtooth, 82.0, 0.8, 0.16, 3.0);
            }
            Event::Turned(Phase::Warning) => swell(sound, Triangle, 160.0, 9.0, 0.16, 1.6),
            Event::Turned(Phase::Attacking) => swell(sound, Noise, 3600.0, 0.08, 0.4, 1.4),
            Event::Turned(Phase::Resting) => {}
            Event::Turned(Phase::Spent) => self.fanfare(sound, 3),
            Event::Struck(_) => boom(sound, 0.6),
            Event::Beaten(_) => {
                boom(sound, 1.8);
                self.fanfare(sound, RUN.len());
            }
            Event::Scorched(hole) if hole == self.listener && game.clock.is_multiple_of(4) => {
                sweep(sound, Sawtooth, 900.0, 0.4, 0.1, 0.16);
            }
            Event::Scorched(_) => {}
        }
    }

    fn meal(&mut self, sound: &Sound, prey: &Body, game: &Game) {
        let in_run = game.clock.wrapping_sub(self.last_meal) <= RUN_STEPS;
        (self.last_meal, self.run) = (game.clock, if in_run { self.run + 1 } else { 0 });
        self.chime(sound, RUN[self.run % RUN.len()], 0.0, 0.2);
        let heft = (prey.radius / 60.0).min(1.0);
        sweep(sound, Sine, 420.0 - 280.0 * heft, 0.2, 0.08 + 0.4 * heft, 0.25 + 0.6 * heft);
    }

    fn chime(&self, sound: &Sound, degree: usize, delay: f32, level: f32) {
        let pitch = pitch(self.band.playhead.chord_key(degree) + 36);
        sound.play(Note { delay, ..Note::new(Triangle, pitch, level, 0.7) });
    }

    pub fn fanfare(&self, sound: &Sound, notes: usize) {
        for (index, &degree) in RUN.iter().take(notes).enumerate() {
            self.chime(sound, degree, 0.085 * index as f32, 0.26);
        }
    }
}

fn boom(sound: &Sound, length: f32) {
    sweep(sound, Noise, 2600.0, 0.03, 0.5, length);
    sweep(sound, Sine, 120.0, 0.25, 0.55, length);
    sound.buzz((length * 60.0) as u32);
}

fn sweep(sound: &Sound, wave: Wave, pitch: f32, bend: f32, level: f32, length: f32) {
    sound.play(Note { bend, ..Note::new(wave, pitch, level, length) });
}

fn swell(sound: &Sound, wave: Wave, pitch: f32, bend: f32, level: f32, length: f32) {
    sound.play(Note { bend, attack: length / 6.0, ..Note::new(wave, pitch, level, length) });
}
