//! The soundtrack, as data.
//!
//! A pattern has a character for each step: a degree of the piece's scale, counted from 0 in
//! hexadecimal, `-` to hold the note before, or `.` for a rest. Patterns repeat. In a drum's
//! pattern `x` is a hit and `o` a soft one.

use super::Instrument;

pub struct Piece {
    /// Steps in a minute. A step is a semiquaver.
    pub tempo: f32,
    pub steps_per_bar: usize,
    /// The tonic, as a MIDI note in the bass.
    pub tonic: u8,
    /// Semitones above the tonic.
    pub scale: [u8; 7],
    /// The root of each bar's chord.
    pub chords: &'static [u8; 8],
    /// Counted from the root of the chord.
    pub bass: &'static [u8],
    pub arpeggio: &'static [u8],
    /// Sixteen bars, counted from the tonic, with a character for every two steps.
    pub melody: &'static [u8],
    pub singer: Instrument,
    pub kick: &'static [u8],
    pub snare: &'static [u8],
    pub hat: &'static [u8],
}

pub const PIECES: [Piece; 4] = [EVENT_HORIZON, ROCHE_LIMIT, SLOW_LIGHT, LAST_ORBIT];

/// A minor: a night drive.
const EVENT_HORIZON: Piece = Piece {
    tempo: 4.0 * 108.0,
    steps_per_bar: 16,
    tonic: 33,
    scale: [0, 2, 3, 5, 7, 8, 10],
    chords: b"05260534",
    bass: b"0-.00-0.0-.00-7.",
    arpeggio: b"0247424702479742",
    melody: b"4--7--67\
              9--7--5-\
              4--6--96\
              8-----..\
              4--7--67\
              9--a--9-\
              7--5--35\
              4-----..\
              b--9--79\
              c--b--9-\
              b--9--69\
              8--6--8-\
              9--b--eb\
              c--b--9-\
              a--9--75\
              6---8---",
    singer: Instrument::Lead,
    kick: b"x...x...x...x...",
    snare: b"....x.......x...",
    hat: b"..x...x...x...xo",
};

/// D dorian: a strut, off the beat.
const ROCHE_LIMIT: Piece = Piece {
    tempo: 4.0 * 118.0,
    steps_per_bar: 16,
    tonic: 38,
    scale: [0, 2, 3, 5, 7, 9, 10],
    chords: b"00332634",
    bass: b"0-.0..7.0.4-.67.",
    arpeggio: b"..4..7..9..7.4..",
    melody: b"7.74.67.\
              9-87-...\
              7.75.35.\
              7-53-...\
              4.46.9-8\
              6-8-a-8.\
              7-5-3-57\
              6-4---..\
              b.b9.ab.\
              e-db-...\
              c.ca.7a.\
              c-ba-...\
              b.b9.6-9\
              a-8-6-8.\
              a-7-5-7a\
              8---6-4-",
    singer: Instrument::Reed,
    kick: b"x.....x...x..o..",
    snare: b"....x..o....x...",
    hat: b"x.oox.o.x.oox.ox",
};

/// F lydian, in six-eight: a music box adrift.
const SLOW_LIGHT: Piece = Piece {
    tempo: 4.0 * 96.0,
    steps_per_bar: 12,
    tonic: 41,
    scale: [0, 2, 4, 6, 7, 9, 11],
    chords: b"01012541",
    bass: b"0----.4--0-.",
    arpeggio: b"0.4.7.9.7.4.",
    melody: b"4--7-6\
              5--3--\
              4-79-8\
              8-----\
              9-8-6-\
              7--5-7\
              6-4-6-\
              5-----\
              b--9-7\
              a--8--\
              b-ce-d\
              c--a--\
              b-9-6-\
              9--7-5\
              6-8-b-\
              a--8--",
    singer: Instrument::Bell,
    kick: b"x.........o.",
    snare: b"......x.....",
    hat: b"x.o.o.x.o.oo",
};

/// E phrygian: a gallop.
const LAST_ORBIT: Piece = Piece {
    tempo: 4.0 * 130.0,
    steps_per_bar: 16,
    tonic: 40,
    scale: [0, 1, 3, 5, 7, 8, 10],
    chords: b"00100561",
    bass: b"0.000.000.000.70",
    arpeggio: b"7407407497497494",
    melody: b"0--4--3-\
              4---2-0-\
              1--5--3-\
              4-----..\
              0--4--7-\
              7--5--2-\
              3--6--5-\
              3---1---\
              7--9--87\
              b---9-7-\
              8--a--8-\
              7-----..\
              7-4-7-9-\
              9--7--5-\
              6--8--a-\
              8---5-1-",
    singer: Instrument::Lead,
    kick: b"x...x...x...x.o.",
    snare: b"....x.......x..o",
    hat: b".ox..ox..ox..oxo",
};
