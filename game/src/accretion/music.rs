//! The merge game's music, composed as it goes: slow chords, a tune that keeps changing a little,
//! and a pulse that comes in as the pile nears the line.

use alloc::string::String;
use alloc::vec::Vec;

use super::Danger;
use crate::codec::{Reader, Unreadable, Writer};
use crate::random::Random;

/// C, D, E, G and A from the C below middle C, in Hz.
const SCALE: [f32; 5] = [130.81, 146.83, 164.81, 196.0, 220.0];

/// As degrees of the scale, root first: C, A minor, D and G suspended, and E minor seventh.
const CHORDS: [[u32; 3]; 5] = [[0, 3, 7], [4, 5, 7], [1, 4, 8], [3, 6, 9], [2, 6, 8]];

/// The tune's degrees: from D above middle C to just below the merges' chimes.
const LOWEST: u32 = 6;
const HIGHEST: u32 = 11;

/// Beats to a chord, and to one turn of the tune.
const PHRASE: usize = 16;

/// Phrases until the music comes home to C with a new tune.
const VERSE: usize = 8;

/// The length of a beat in seconds, with the pile low and with it over the line.
const CALM_BEAT: f32 = 0.42;
const TENSE_BEAT: f32 = 0.26;

/// The most that the tension moves in a beat, out of 1. It is quick to rise and slow to fall.
const RISE: f32 = 0.3;
const FALL: f32 = 0.06;

/// A degree of the one scale that the music and the effects share, in Hz.
pub(crate) fn pitch(degree: u32) -> f32 {
    SCALE[degree as usize % SCALE.len()] * (1 << (degree / SCALE.len() as u32)) as f32
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Voice {
    Chord,
    Tune,
    Pulse,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tone {
    pub voice: Voice,
    pub degree: u32,
    /// From 0 to 1, as an effect's is.
    pub level: f32,
}

#[derive(Debug, PartialEq)]
pub(crate) struct Beat {
    pub tones: Vec<Tone>,
    /// Until the next.
    pub seconds: f32,
}

pub(crate) struct Composer {
    random: Random,
    beat: usize,
    chord: usize,
    tune: [Option<u32>; PHRASE],
    tension: f32,
}

impl Composer {
    pub fn new(seed: u64) -> Self {
        Self { random: Random::new(seed), beat: 0, chord: 0, tune: [None; PHRASE], tension: 0.0 }
    }

    pub fn beat(&mut self, danger: Danger) -> Beat {
        let wanted = [0.0, 0.7, 1.0][danger as usize];
        self.tension = f32::min(wanted, self.tension + RISE).max(self.tension - FALL);
        let (phrase, place) = (self.beat / PHRASE, self.beat % PHRASE);
        self.beat += 1;

        let mut tones = Vec::new();
        if place == 0 {
            self.begin_phrase(phrase);
            let tone = |degree| Tone { voice: Voice::Chord, degree, level: 0.022 };
            tones.extend(CHORDS[self.chord].map(tone));
        }
        // Every fourth phrase is left to the chord, so that the ear has a rest.
        if let Some(degree) = self.tune[place].filter(|_| phrase % 4 != 3) {
            tones.push(Tone { voice: Voice::Tune, degree, level: self.random.between(0.03, 0.05) });
        }
        let pulse = [(0.85, 1), (0.5, 2), (0.2, 4)].iter().find(|it| self.tension > it.0);
        if pulse.is_some_and(|&(_, every)| place.is_multiple_of(every)) {
            let (degree, level) = (CHORDS[self.chord][0], 0.03 + 0.04 * self.tension);
            tones.push(Tone { voice: Voice::Pulse, degree, level });
        }
        Beat { tones, seconds: CALM_BEAT + (TENSE_BEAT - CALM_BEAT) * self.tension }
    }

    fn begin_phrase(&mut self, phrase: usize) {
        if phrase.is_multiple_of(VERSE) {
            self.chord = 0;
            (1..PHRASE).for_each(|place| self.rewrite(place));
        } else {
            let leap = 1 + self.random.below(CHORDS.len() as u32 - 1) as usize;
            self.chord = (self.chord + leap) % CHORDS.len();
            for _ in 0..4 {
                let place = 1 + self.random.below(PHRASE as u32 - 1);
                self.rewrite(place as usize);
            }
        }
        self.tune[0] = Some(CHORDS[self.chord][2]);
    }

    /// Makes a beat a rest, or a note within two degrees of the last. Off-beats are mostly rests.
    fn rewrite(&mut self, place: usize) {
        let last = self.tune[..place].iter().rev().find_map(|&note| note).unwrap_or(LOWEST + 2);
        let next = last + [0, 1, 1, 3, 3, 4][self.random.below(6) as usize] - 2;
        let turned_back = if (LOWEST..=HIGHEST).contains(&next) { next } else { 2 * last - next };
        let odds = if place.is_multiple_of(2) { 0.55 } else { 0.15 };
        self.tune[place] = (self.random.unit() < odds).then_some(turned_back);
    }
}

/// The music's own switch, as it is stored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Switch {
    pub off: bool,
}

impl Switch {
    const VERSION: u32 = 1;

    pub fn write(&self) -> String {
        let mut writer = Writer::new(Self::VERSION);
        writer.number(self.off.into());
        writer.finish()
    }

    pub fn read(text: &str) -> Result<Self, Unreadable> {
        let mut reader = Reader::open(text, Self::VERSION)?;
        let off = reader.below(2)? == 1;
        reader.finish().map(|()| Self { off })
    }
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use std::collections::BTreeSet;

    use proptest::prelude::*;

    use super::*;
    use crate::properties::seeded;

    fn play(composer: &mut Composer, danger: Danger, beats: usize) -> Vec<Beat> {
        (0..beats).map(|_| composer.beat(danger)).collect()
    }

    fn degrees(beats: &[Beat], voice: Voice) -> Vec<Option<u32>> {
        let of = |beat: &Beat| Some(beat.tones.iter().find(|tone| tone.voice == voice)?.degree);
        beats.iter().map(of).collect()
    }

    #[test]
    fn an_hour_of_it_hardly_repeats_a_phrase() {
        let hour = play(&mut Composer::new(1), Danger::Clear, 536 * PHRASE);
        assert!(hour.iter().map(|beat| beat.seconds).sum::<f32>() > 3600.0);
        let tune = degrees(&hour, Voice::Tune);
        let sung: Vec<_> = tune.chunks(PHRASE).filter(|phrase| phrase[0].is_some()).collect();
        assert_eq!(sung.len(), 536 * 3 / 4);
        assert!(sung.iter().collect::<BTreeSet<_>>().len() > sung.len() * 9 / 10);
    }

    #[test]
    fn it_quickens_and_gains_a_pulse_near_the_line_and_calms_again() {
        let mut composer = Composer::new(1);
        let moods = [Danger::Clear, Danger::Near, Danger::Counting, Danger::Clear].map(|danger| {
            let settled = play(&mut composer, danger, 3 * PHRASE).split_off(2 * PHRASE);
            let pulses = degrees(&settled, Voice::Pulse).into_iter().flatten().count();
            (pulses, (60.0 / settled[0].seconds).round() as u32)
        });
        assert_eq!(moods, [(0, 143), (8, 195), (16, 231), (0, 143)]);
    }

    #[test]
    fn the_first_version_of_the_switch_opens() {
        let text = include_str!("../../../tests/fixtures/accretion/music-1.txt").trim();
        assert_eq!(Switch::read(text), Ok(Switch { off: true }));
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn every_tone_is_quiet_in_key_and_below_the_chimes(seed: u64, danger in 0..3usize) {
            let danger = [Danger::Clear, Danger::Near, Danger::Counting][danger];
            for beat in play(&mut Composer::new(seed), danger, 2 * VERSE * PHRASE) {
                prop_assert!(beat.tones.iter().map(|tone| tone.level).sum::<f32>() < 0.2);
                for tone in beat.tones {
                    let above_c = 12.0 * (pitch(tone.degree) / 440.0).log2() + 57.0;
                    prop_assert!([0, 2, 4, 7, 9].contains(&(above_c.round() as u32 % 12)));
                    prop_assert!((above_c - above_c.round()).abs() < 0.01 && tone.degree < 12);
                }
            }
        }

        #[test]
        fn only_its_own_text_is_taken_for_a_switch(off: bool, other in "1\\.[0-9a-z]{0,8}") {
            prop_assert_eq!(Switch::read(&Switch { off }.write()), Ok(Switch { off }));
            prop_assert!(Switch::read(&other).is_err());
        }
    }
}
