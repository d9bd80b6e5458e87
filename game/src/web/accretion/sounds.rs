//! What the merge game sounds like. Everything pitched is in one pentatonic scale, so whatever
//! sounds together agrees.

use crate::accretion::bodies::{SUN, radius};
use crate::accretion::{Danger, Event, Game, Merge};
use crate::web::sound::Wave::{Noise, Sine, Triangle};
use crate::web::sound::{Note, Sound};

/// C, D, E, G and A from the C below middle C, in Hz.
const SCALE: [f32; 5] = [130.81, 146.83, 164.81, 196.0, 220.0];

/// The merges of a chain can be one step apart. They are sounded at least this many apart, so that
/// the ear hears a run and not a chord.
const RUN_STEPS: u32 = 5;

/// A pile that rattles sounds at most one thud in this many steps.
const THUD_STEPS: u32 = 4;

/// The speed of a fall from the top to the floor, in units/s.
const HARDEST_THUD: f32 = 3500.0;

#[derive(Default)]
pub struct Sounds {
    pub sound: Sound,
    /// Steps until the next merge and the next thud may sound.
    merge_wait: u32,
    thud_wait: u32,
    danger: Option<Danger>,
}

impl Sounds {
    pub fn witness(&mut self, game: &Game) {
        self.merge_wait = self.merge_wait.saturating_sub(1);
        self.thud_wait = self.thud_wait.saturating_sub(1);
        for event in game.events() {
            match *event {
                Event::Dropped => {
                    self.play(Note { bend: 0.5, ..Note::new(Sine, 660.0, 0.16, 0.16) })
                }
                Event::Thud { speed, tier } => self.thud(speed, radius(tier)),
                Event::Merged(merge) => self.merge(&merge),
                Event::Ended => {
                    self.run(&[7, 5, 4, 2, 0], 0.17, 0.3);
                    self.sound.buzz(120);
                }
            }
        }
        let danger = game.danger();
        if self.danger.replace(danger).is_some_and(|before| danger > before) {
            self.warn(danger);
        }
    }

    fn play(&self, note: Note) {
        self.sound.play(note);
    }

    /// Louder and brighter for a harder blow, deeper for a larger body.
    fn thud(&mut self, speed: f32, radius: f32) {
        if self.thud_wait == 0 {
            self.thud_wait = THUD_STEPS;
            let force = (speed / HARDEST_THUD).min(1.0);
            let pitch = 70.0 + 4200.0 / radius;
            self.play(Note { bend: 0.45, ..Note::new(Sine, pitch, 0.6 * force, 0.24) });
            self.play(Note {
                bend: 0.3,
                ..Note::new(Noise, 500.0 + 1100.0 * force, 0.35 * force, 0.1)
            });
        }
    }

    fn merge(&mut self, merge: &Merge) {
        let Some(tier) = merge.tier() else { return self.nova() };
        let delay = self.merge_wait as f32 / 60.0;
        self.merge_wait += RUN_STEPS;
        // The body of the sound goes down the scale with size, and its chime goes up with a chain.
        let (depth, length) = (pitch((SUN - tier).into()), 0.5 + 0.14 * f32::from(tier));
        self.play(Note { delay, ..Note::new(Triangle, depth, 0.4, length) });
        self.play(Note { delay, bend: 2.0, ..Note::new(Sine, depth / 2.0, 0.3, 0.12) });
        self.play(Note { delay, ..Note::new(Sine, pitch(12 + merge.chain.min(10)), 0.14, 0.7) });
        self.sound.buzz(6 + 3 * u32::from(tier));
        if tier == SUN && merge.first {
            self.run(&[5, 7, 8, 10, 12, 13, 15], 0.09, 0.22);
        }
    }

    fn nova(&self) {
        self.play(Note { bend: 0.02, attack: 0.04, ..Note::new(Noise, 5000.0, 0.7, 2.0) });
        self.play(Note { bend: 0.25, ..Note::new(Sine, 130.0, 0.7, 2.4) });
        self.run(&[10, 13, 15, 18, 20], 0.12, 0.12);
        self.sound.buzz(200);
    }

    /// The one sound from outside the scale.
    fn warn(&self, danger: Danger) {
        let pitch = if danger == Danger::Near { 370.0 } else { 740.0 };
        for delay in [0.0, 0.14] {
            self.play(Note { delay, ..Note::new(Triangle, pitch, 0.16, 0.22) });
        }
    }

    /// Degrees of the scale one after another, `gap` seconds apart.
    fn run(&self, degrees: &[u8], gap: f32, level: f32) {
        for (index, &degree) in degrees.iter().enumerate() {
            let note = Note::new(Triangle, pitch(degree.into()), level, 1.8);
            self.play(Note { delay: gap * (index + 1) as f32, ..note });
        }
    }
}

fn pitch(degree: u32) -> f32 {
    SCALE[degree as usize % SCALE.len()] * (1 << (degree / SCALE.len() as u32)) as f32
}
