//! Reads the soundtrack a step at a time, and arranges it for how near a boss is. What the
//! instruments sound like is the browser's business.

mod pieces;
#[cfg(any(target_arch = "wasm32", test))]
mod songs;

pub use pieces::{PIECES, Piece};
#[cfg(any(target_arch = "wasm32", test))]
pub(crate) use songs::SONGS;

use super::Game;
use super::body::Body;
use crate::math::clamp;

/// A piece builds up for eight bars, and then its melody has sixteen.
pub const BARS: usize = 24;
const OPENING_BARS: usize = 8;

/// At full tension the music is this much faster.
const HURRY: f32 = 0.14;

/// Above these tensions the bass starts to pulse, and then an alarm and double-time drums join in.
const UNEASY: f32 = 0.3;
const URGENT: f32 = 0.6;

/// The tension of a boss that is far off or yet to come. It rises from there as the boss closes, at
/// a rate that would start from nothing this many units away.
const LOOMING: f32 = 0.4;
const EARSHOT: f32 = 1100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Instrument {
    Kick,
    Snare,
    Hat,
    Bass,
    Pad,
    Pluck,
    Lead,
    Reed,
    Bell,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tone {
    pub instrument: Instrument,
    /// A MIDI note: 69 is the A above middle C. A drum has 0.
    pub key: u8,
    pub seconds: f32,
    /// From 0 to 1.
    pub force: f32,
}

/// A place in the soundtrack, which goes through the pieces and starts again.
#[derive(Clone, Copy, Default)]
pub struct Playhead {
    piece: usize,
    step: usize,
    /// What is played over and over instead.
    song: Option<&'static Piece>,
}

impl Playhead {
    pub fn at_piece(piece: usize) -> Self {
        Self { piece, step: 0, song: None }
    }

    /// It comes straight in with the melody, since the next boss is never far off.
    #[cfg(any(target_arch = "wasm32", test))]
    pub(crate) fn at_song(song: &'static Piece) -> Self {
        Self { piece: 0, step: OPENING_BARS * song.steps_per_bar, song: Some(song) }
    }

    /// A degree of the current chord, as a key in the bass. Effects use it to stay in tune.
    pub fn chord_key(self, degree: usize) -> u8 {
        let piece = self.piece();
        let root = usize::from(piece.chords[self.step / piece.steps_per_bar % 8] - b'0');
        // Chords on the upper degrees are played from below, to keep the bass in one octave.
        self.key(root + degree) - if root > 4 && piece.tonic > 36 { 12 } else { 0 }
    }

    /// Gives `play` the tones of one step, and returns its length in seconds.
    pub fn advance(&mut self, tension: f32, play: &mut dyn FnMut(Tone)) -> f32 {
        use Instrument::{Bass, Hat, Kick, Pad, Pluck, Reed, Snare};
        let (piece, step) = (self.piece(), self.step);
        let length = 60.0 / (piece.tempo * (1.0 + HURRY * tension));
        let (bar, beat) = (step / piece.steps_per_bar, step % piece.steps_per_bar);
        let (uneasy, urgent) = (tension > UNEASY, tension > URGENT);
        let mut sound = |instrument, key, steps: usize, force| {
            play(Tone { instrument, key, seconds: steps as f32 * length, force });
        };

        if beat == 0 {
            for degree in [0, 2, 4, 8] {
                sound(Pad, self.chord_key(degree) + 24, piece.steps_per_bar, 1.0);
            }
        }
        if let Some((degree, steps)) = note(if uneasy { b"0070" } else { piece.bass }, step) {
            sound(Bass, self.chord_key(degree), steps, 1.0);
        }
        if let Some((degree, steps)) = note(piece.arpeggio, step) {
            let force = if beat % 4 == 0 { 1.0 } else { 0.7 };
            sound(Pluck, self.chord_key(degree) + 24, steps, force);
        }
        if let Some(sung) = step.checked_sub(OPENING_BARS * piece.steps_per_bar)
            && let Some((degree, steps)) = note(piece.melody, sung / 2).filter(|_| sung % 2 == 0)
        {
            sound(piece.singer, self.key(degree) + 24, 2 * steps, 1.0);
        }
        if let Some((degree, _)) = note(b"7..7..8.", beat).filter(|_| urgent) {
            sound(Reed, self.key(degree) + 36, 1, 0.55);
        }

        let fill = bar % 8 == 7 && beat + 4 >= piece.steps_per_bar;
        let drums: [(_, &[u8], _); 3] = [
            (Kick, if urgent { b"x..ox..." } else { piece.kick }, 2),
            (Snare, if fill { b"ooxx" } else { piece.snare }, 4),
            (Hat, if uneasy { b"ooxo" } else { piece.hat }, 0),
        ];
        for (drum, pattern, first_bar) in drums {
            let hit = pattern[beat % pattern.len()];
            if hit != b'.' && (uneasy || bar >= first_bar) {
                sound(drum, 0, 1, if hit == b'x' { 1.0 } else { 0.45 });
            }
        }

        self.step += 1;
        if self.step == BARS * piece.steps_per_bar {
            (self.piece, self.step) = (self.piece + 1, 0);
        }
        length
    }

    fn piece(self) -> &'static Piece {
        self.song.unwrap_or(&PIECES[self.piece % PIECES.len()])
    }

    fn key(self, degree: usize) -> u8 {
        let piece = self.piece();
        piece.tonic + piece.scale[degree % 7] + 12 * (degree / 7) as u8
    }
}

/// The degree that a pattern starts at this step, if any, and for how many steps it is held.
fn note(pattern: &[u8], step: usize) -> Option<(usize, usize)> {
    let (first, rest) = pattern[step % pattern.len()..].split_first()?;
    let held = rest.iter().take_while(|&&next| next == b'-').count();
    Some((char::from(*first).to_digit(16)? as usize, 1 + held))
}

/// From 0 with no boss about, through the countdown to one, to 1 with one at the rim of `hole`.
pub fn tension(game: &Game, hole: &Body) -> f32 {
    let looming = if game.omen.is_some() { LOOMING } else { 0.0 };
    let threats = game.bodies.iter().filter(|body| body.is_boss() && !hole.can_eat(body));
    let nearness = |boss| clamp(1.0 - hole.gap(boss) / EARSHOT, LOOMING, 1.0);
    threats.map(nearness).fold(looming, f32::max)
}

/// In Hz, in equal temperament.
pub fn pitch(key: u8) -> f32 {
    (0..key).fold(8.175_799, |hertz, _| hertz * 1.059_463_1)
}
