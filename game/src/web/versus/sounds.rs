//! What versus adds to the merge game's sounds. Rubble is noise, and so never clashes with them.

use crate::accretion::music::pitch;
use crate::accretion::versus::well::Traffic;
use crate::web::sound::Wave::{Noise, Sine, Triangle};
use crate::web::sound::{Note, Sound};

pub fn rubble(sound: &Sound, Traffic { arrived, fell, broken, cancelled, sent }: Traffic) {
    let weight = |stones: u32| 0.2 + 0.05 * stones.min(6) as f32;
    if arrived > 0 {
        sound.play(Note {
            attack: 0.08,
            bend: 0.5,
            ..Note::new(Noise, 320.0, weight(arrived), 0.9)
        });
        sound.play(Note { bend: 0.7, ..Note::new(Triangle, 110.0, weight(arrived), 0.7) });
        sound.buzz(40);
    }
    if fell > 0 {
        sound.play(Note { attack: 0.1, bend: 0.3, ..Note::new(Noise, 1800.0, 0.1, 0.4) });
    }
    if sent > 0 {
        sound.play(Note { attack: 0.12, bend: 6.0, ..Note::new(Noise, 600.0, weight(sent), 0.6) });
    }
    if cancelled > 0 {
        for (delay, degree) in [(0.0, 15), (0.07, 18)] {
            sound.play(Note { delay, ..Note::new(Triangle, pitch(degree), 0.14, 0.3) });
        }
    }
    if broken + cancelled > 0 {
        sound
            .play(Note { bend: 0.4, ..Note::new(Noise, 3200.0, weight(broken + cancelled), 0.22) });
    }
}

pub fn tick(sound: &Sound) {
    sound.play(Note::new(Sine, pitch(15), 0.12, 0.08));
}
