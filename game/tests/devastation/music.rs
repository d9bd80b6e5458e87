//! The soundtrack as notes. The browser tests listen to it.

use accretion_game::devastation::arena::{CENTRE, Gate};
use accretion_game::devastation::bosses::{Kind, Omen};
use accretion_game::devastation::music::{BARS, PIECES, Playhead, Tone, pitch, tension};
use accretion_game::math::vec2;

use crate::scenes::*;

/// The tones of one piece's worth of steps, and how many seconds they take.
fn perform(playhead: &mut Playhead, piece: usize, tension: f32) -> (Vec<Tone>, f32) {
    let mut tones = Vec::new();
    let steps = 0..BARS * PIECES[piece].steps_per_bar;
    let seconds = steps.map(|_| playhead.advance(tension, &mut |tone| tones.push(tone))).sum();
    (tones, seconds)
}

#[test]
fn every_pattern_fills_whole_bars() {
    for piece in &PIECES {
        assert_eq!(2 * piece.melody.len(), 16 * piece.steps_per_bar);
        for pattern in [piece.bass, piece.arpeggio, piece.kick, piece.snare, piece.hat] {
            assert_eq!(pattern.len(), piece.steps_per_bar);
        }
    }
}

#[test]
fn the_pieces_differ_in_mode_tempo_harmony_and_tune() {
    assert!(PIECES.len() >= 3);
    for (index, one) in PIECES.iter().enumerate() {
        for other in &PIECES[..index] {
            assert!(one.scale != other.scale && one.tempo != other.tempo);
            assert!(one.chords != other.chords && one.melody != other.melody);
        }
    }
}

#[test]
fn the_pieces_follow_each_other_in_key_and_come_round_again() {
    let mut playhead = Playhead::default();
    for index in (0..PIECES.len()).chain([0]) {
        let (tones, _) = perform(&mut playhead, index, 0.0);
        assert_eq!(tones, perform(&mut Playhead::at_piece(index), index, 0.0).0);
        let piece = &PIECES[index];
        for tone in tones.iter().filter(|tone| tone.key > 0) {
            assert!(piece.scale.contains(&((tone.key + 12 - piece.tonic) % 12)), "{tone:?}");
            assert!((50.0..2000.0).contains(&pitch(tone.key)), "{tone:?}");
        }
    }
    assert_near(pitch(69), 440.0);
}

#[test]
fn tension_makes_every_piece_faster_and_busier() {
    for piece in 0..PIECES.len() {
        let [calm, uneasy, urgent] =
            [0.0, 0.4, 1.0].map(|tension| perform(&mut Playhead::at_piece(piece), piece, tension));
        assert!(calm.1 > uneasy.1 && uneasy.1 > urgent.1);
        assert!(calm.0.len() < uneasy.0.len() && uneasy.0.len() < urgent.0.len());
    }
}

#[test]
fn tension_rises_as_a_boss_nears_and_ends_when_it_is_edible() {
    let mut game = alone(60.0);
    let hole = game.holes[0].body;
    assert_eq!(tension(&game, &hole), 0.0);
    game.admit(Omen {
        kind: Kind::Hunter,
        gate: Gate { at: vec2(0.0, 200.0), inward: vec2(1.0, 0.0) },
    });
    let far = tension(&game, &hole);
    game.bodies[0].at = CENTRE + vec2(200.0, 0.0);
    assert!(0.0 < far && far < 0.5 && tension(&game, &hole) > 0.9);
    game.bodies[0].radius = 59.0;
    assert_eq!(tension(&game, &hole), 0.0);
}
