//! Performs the soundtrack: what each instrument sounds like, and keeping time.

use alloc::vec::Vec;

use crate::devastation::bosses::Kind;
use crate::devastation::music::{Instrument, Playhead, SONGS, Tone, pitch};
use crate::web::sound::Wave::{Noise, Sawtooth, Sine, Square, Triangle};
use crate::web::sound::{Channel, Echo, Note, Sound, Wave};

/// Notes are booked this many seconds ahead, so that a slow frame does not make one late.
const LOOKAHEAD: f64 = 0.18;

/// Each channel's filter, its cut-off in Hz, how far full tension raises that, and its echo.
const CHANNELS: [(&str, f32, f32, Echo); 4] = [
    ("lowpass", 520.0, 700.0, Echo { seconds: 0.02, share: 0.0, pan: 0.0 }),
    ("lowpass", 1400.0, 1900.0, Echo { seconds: 0.29, share: 0.45, pan: -0.8 }),
    ("lowpass", 2600.0, 1500.0, Echo { seconds: 0.41, share: 0.36, pan: 0.8 }),
    ("highpass", 1900.0, 0.0, Echo { seconds: 0.07, share: 0.22, pan: 0.5 }),
];
const DEEP: usize = 0;
const WARM: usize = 1;
const CLEAR: usize = 2;
const CRISP: usize = 3;

/// One oscillator of an instrument.
struct Voice {
    instrument: Instrument,
    channel: usize,
    /// A tuned voice's pitch is a multiple of the tone's. A drum's is in Hz.
    note: Note,
    /// The share of the tone's length that it is held for before it dies away.
    hold: f32,
}

const fn voice(
    instrument: Instrument,
    channel: usize,
    (wave, pitch, bend): (Wave, f32, f32),
    level: f32,
    (attack, hold, length): (f32, f32, f32),
) -> Voice {
    let note = Note { bend, attack, ..Note::new(wave, pitch, level, length) };
    Voice { instrument, channel, note, hold }
}

/// Two voices a hair apart in pitch beat against each other, which is what makes them lush.
const VOICES: [Voice; 14] = {
    use Instrument::*;
    [
        voice(Kick, DEEP, (Sine, 135.0, 0.06), 0.32, (0.002, 0.3, 0.36)),
        voice(Snare, CRISP, (Noise, 7000.0, 0.4), 0.2, (0.002, 0.1, 0.36)),
        voice(Snare, DEEP, (Triangle, 210.0, 0.6), 0.16, (0.002, 0.0, 0.2)),
        voice(Hat, CRISP, (Noise, 11_000.0, 1.0), 0.11, (0.002, 0.0, 0.14)),
        voice(Bass, DEEP, (Sawtooth, 1.0, 1.0), 0.09, (0.008, 0.6, 0.3)),
        voice(Bass, DEEP, (Triangle, 2.0, 1.0), 0.045, (0.008, 0.5, 0.3)),
        voice(Pad, WARM, (Sawtooth, 0.997, 1.0), 0.018, (0.3, 0.8, 2.2)),
        voice(Pad, WARM, (Sawtooth, 1.003, 1.0), 0.018, (0.3, 0.8, 2.2)),
        voice(Pluck, WARM, (Square, 1.0, 1.0), 0.075, (0.004, 0.0, 0.6)),
        voice(Lead, CLEAR, (Sawtooth, 0.998, 1.0), 0.06, (0.03, 0.7, 0.8)),
        voice(Lead, CLEAR, (Sawtooth, 1.003, 1.0), 0.06, (0.03, 0.7, 0.8)),
        voice(Reed, CLEAR, (Square, 1.0, 1.0), 0.07, (0.015, 0.6, 0.4)),
        voice(Bell, CLEAR, (Sine, 2.0, 1.0), 0.17, (0.004, 0.1, 2.6)),
        voice(Bell, CLEAR, (Sine, 6.01, 1.0), 0.04, (0.002, 0.0, 0.9)),
    ]
};

#[derive(Default)]
pub struct Band {
    pub playhead: Playhead,
    channels: Vec<Channel>,
    /// When the next step is due, by the audio clock.
    due: f64,
    tension: f32,
}

impl Band {
    pub fn start_piece(&mut self, piece: usize) {
        (self.playhead, self.tension) = (Playhead::at_piece(piece), 0.0);
    }

    /// Turns to the song of the sector that this boss opens.
    pub fn start_song(&mut self, boss: Kind) {
        (self.playhead, self.tension) = (Playhead::at_song(&SONGS[boss as usize]), 0.0);
    }

    /// Forgets its channels, which lead nowhere once the sound has been hushed.
    pub fn stop(&mut self) {
        self.channels.clear();
    }

    /// Books the steps that are nearly due. The music runs out when this is no longer called.
    pub fn play(&mut self, sound: &Sound, tension: f32) {
        let Some(now) = sound.clock() else { return };
        while let Some(&(filter, _, _, echo)) = CHANNELS.get(self.channels.len()) {
            let Some(channel) = sound.channel(filter, echo) else { return };
            self.channels.push(channel);
        }
        if self.due < now {
            self.due = now + 0.03;
        }
        while self.due < now + LOOKAHEAD {
            // It tightens within a beat, and takes a few bars to relax.
            self.tension +=
                (tension - self.tension) * if tension > self.tension { 0.4 } else { 0.06 };
            for (channel, (_, cutoff, opening, _)) in self.channels.iter().zip(&CHANNELS) {
                channel.set_cutoff(cutoff + opening * self.tension);
            }
            let (channels, due) = (&self.channels, self.due);
            let perform = &mut |tone| perform(tone, due, sound, channels);
            self.due += f64::from(self.playhead.advance(self.tension, perform));
        }
    }
}

fn perform(tone: Tone, time: f64, sound: &Sound, channels: &[Channel]) {
    let tuning = if tone.key == 0 { 1.0 } else { pitch(tone.key) };
    for voice in VOICES.iter().filter(|voice| voice.instrument == tone.instrument) {
        let (pitch, level) = (voice.note.pitch * tuning, voice.note.level * tone.force);
        let note = Note { pitch, level, ..voice.note };
        sound.schedule(note, time, voice.hold * tone.seconds, &channels[voice.channel]);
    }
}
