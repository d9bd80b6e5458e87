//! What the merge game sounds like. Everything pitched is in one pentatonic scale, so whatever
//! sounds together agrees.

use crate::accretion::bodies::{SUN, radius};
use crate::accretion::music::pitch;
use crate::accretion::{Danger, Event, Game, Merge};
use crate::web::sound::Wave::{Noise, Sine, Triangle};
use crate::web::sound::{Note, Sound};

/// Merges of one step are sounded this many seconds apart, so that the ear hears a run.
const RUN_GAP: f32 = 0.08;

/// A pile that rattles sounds at most one thud in this many steps.
const THUD_STEPS: u32 = 4;

/// The speed of a fall from the top to the floor, in units/s.
const HARDEST_THUD: f32 = 3500.0;

#[derive(Default)]
pub struct Sounds {
    /// Steps until the next thud may sound.
    thud_wait: u32,
    danger: Option<Danger>,
}

impl Sounds {
    pub fn follow(&mut self, sound: &Sound, game: &Game) {
        self.thud_wait = self.thud_wait.saturating_sub(1);
        let mut delay = 0.0;
        for event in game.events() {
            match event {
                Event::Dropped => {
                    sound.play(Note { bend: 0.5, ..Note::new(Sine, 660.0, 0.16, 0.16) });
                }
                &Event::Thud { speed, tier } if self.thud_wait == 0 => {
                    self.thud_wait = THUD_STEPS;
                    thud(sound, speed, radius(tier));
                }
                Event::Thud { .. } => {}
                Event::Merged(merged) => {
                    merge(sound, merged, delay);
                    delay += RUN_GAP;
                }
                Event::Ended => {
                    run(sound, &[7, 5, 4, 2, 0], 0.17, 0.3);
                    sound.buzz(120);
                }
            }
        }
        let danger = game.danger();
        if self.danger.replace(danger).is_some_and(|before| danger > before) {
            warn(sound, danger);
        }
    }
}

/// Louder and brighter for a harder blow, deeper for a larger body.
fn thud(sound: &Sound, speed: f32, radius: f32) {
    let force = (speed / HARDEST_THUD).min(1.0);
    sound.play(Note { bend: 0.45, ..Note::new(Sine, 70.0 + 4200.0 / radius, 0.6 * force, 0.24) });
    sound.play(Note { bend: 0.3, ..Note::new(Noise, 500.0 + 1100.0 * force, 0.35 * force, 0.1) });
}

fn merge(sound: &Sound, merge: &Merge, delay: f32) {
    let Some(tier) = merge.tier() else { return nova(sound) };
    // The body of the sound goes down the scale with size. Its chime goes up and out with a chain.
    let (depth, length) = (pitch((SUN - tier).into()), 0.5 + 0.14 * f32::from(tier));
    let link = merge.chain.min(10);
    let chime =
        Note::new(Sine, pitch(12 + link), 0.14 + 0.02 * link as f32, 0.7 + 0.15 * link as f32);
    sound.play(Note { delay, ..Note::new(Triangle, depth, 0.4, length) });
    sound.play(Note { delay, bend: 2.0, ..Note::new(Sine, depth / 2.0, 0.3, 0.12) });
    sound.play(Note { delay, ..chime });
    sound.buzz(6 + 3 * u32::from(tier));
    if merge.is_first_sun() {
        run(sound, &[5, 7, 8, 10, 12, 13, 15], 0.09, 0.22);
    }
}

fn nova(sound: &Sound) {
    sound.play(Note { bend: 0.02, attack: 0.04, ..Note::new(Noise, 5000.0, 0.7, 3.0) });
    sound.play(Note { bend: 0.25, ..Note::new(Sine, 130.0, 0.7, 3.4) });
    run(sound, &[3, 5, 7, 8, 10, 13, 15, 18, 20], 0.11, 0.16);
    sound.buzz(300);
}

/// The one sound from outside the scale.
fn warn(sound: &Sound, danger: Danger) {
    let pitch = if danger == Danger::Near { 370.0 } else { 740.0 };
    for delay in [0.0, 0.14] {
        sound.play(Note { delay, ..Note::new(Triangle, pitch, 0.16, 0.22) });
    }
}

/// Degrees of the scale one after another, `gap` seconds apart.
pub fn run(sound: &Sound, degrees: &[u8], gap: f32, level: f32) {
    for (index, &degree) in degrees.iter().enumerate() {
        let note = Note::new(Triangle, pitch(degree.into()), level, 1.8);
        sound.play(Note { delay: gap * (index + 1) as f32, ..note });
    }
}
