//! The lobby's few sounds.

use crate::web::sound::{Note, Sound, Wave};

/// In Hz.
pub const ARRIVAL: &[f32] = &[587.3, 880.0];
pub const COUNT: &[f32] = &[440.0];
pub const GO: &[f32] = &[880.0];
pub const WON: &[f32] = &[523.3, 659.3, 784.0, 1046.5];
pub const LOST: &[f32] = &[392.0, 329.6, 261.6];

pub fn play(sound: &Sound, pitches: &[f32]) {
    for (place, &pitch) in pitches.iter().enumerate() {
        sound.play(Note {
            delay: 0.11 * place as f32,
            ..Note::new(Wave::Triangle, pitch, 0.2, 0.4)
        });
    }
}
