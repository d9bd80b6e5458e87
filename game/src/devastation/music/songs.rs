//! The song of each sector that a boss opens, written as `pieces` describes.

use super::{Instrument, Piece};

/// In the order of a boss's `Kind`.
pub(crate) static SONGS: [Piece; 5] = [SLOW_BURN, STRAYS, THIN_ICE, CRADLE, ALL_THE_LIGHT];

/// C harmonic minor: a stomp.
const SLOW_BURN: Piece = Piece {
    tempo: 4.0 * 102.0,
    steps_per_bar: 16,
    tonic: 36,
    scale: [0, 2, 3, 5, 7, 8, 11],
    chords: b"00330344",
    bass: b"0-.0-.0.0-.0-.4.",
    arpeggio: b"..4..7..9..7.4..",
    melody: b"7--7-4-7\
              9-8-7-4-\
              5--5-3-5\
              7-5-3---\
              4--7-8-9\
              a-9-7-5-\
              4--6-8-6\
              4-----..\
              b--b-9-b\
              9-8-7-9-\
              a--a-7-a\
              c-b-a---\
              b--9-7-9\
              a-9-7-5-\
              6--8-b-8\
              6---4-6-",
    singer: Instrument::Lead,
    kick: b"x..x..x.x..x....",
    snare: b"....x.......x...",
    hat: b"..x...x...x...xo",
};

/// G mixolydian, in six-eight: a jig.
const STRAYS: Piece = Piece {
    tempo: 4.0 * 138.0,
    steps_per_bar: 12,
    tonic: 43,
    scale: [0, 2, 4, 5, 7, 9, 10],
    chords: b"00630364",
    bass: b"0--.0.4--.0.",
    arpeggio: b"0.4.7.9.7.4.",
    melody: b"4-7789\
              b-9789\
              a-8686\
              5-7a--\
              9-7479\
              a-ca75\
              6-8a86\
              8--4--\
              b-bb9b\
              e-b9b9\
              d-a8ad\
              c-a7--\
              b9b979\
              a7a575\
              686a-8\
              6-48--",
    singer: Instrument::Reed,
    kick: b"x.....x...o.",
    snare: b"......x.....",
    hat: b"x.o.o.x.o.oo",
};

/// B melodic minor: bells over a glitter.
const THIN_ICE: Piece = Piece {
    tempo: 4.0 * 92.0,
    steps_per_bar: 16,
    tonic: 35,
    scale: [0, 2, 3, 5, 7, 9, 11],
    chords: b"00330434",
    bass: b"0-----.00---4-7.",
    arpeggio: b"79b479b479b4b974",
    melody: b"b---9-8-\
              7---4---\
              5-7-a-9-\
              7-------\
              9---8-7-\
              8---6-4-\
              5--7--a-\
              8-----..\
              e---b-9-\
              b--9--7-\
              c---a-7-\
              a-9-7---\
              9-b-e-b-\
              d---b-8-\
              c--a--7-\
              8---6---",
    singer: Instrument::Bell,
    kick: b"x......ox.......",
    snare: b"............x...",
    hat: b"x.oox.o.x.oox.ox",
};

/// E flat major with its sixth and seventh flattened: a waltz.
const CRADLE: Piece = Piece {
    tempo: 4.0 * 144.0,
    steps_per_bar: 12,
    tonic: 39,
    scale: [0, 2, 4, 5, 7, 8, 10],
    chords: b"03036630",
    bass: b"0------.4--.",
    arpeggio: b"....4.7.9.7.",
    melody: b"4---79\
              a---75\
              4-7-9-\
              7-5---\
              6---8a\
              d-a-8-\
              7-5-3-\
              4-----\
              9---be\
              c---a7\
              b-9-7-\
              a-c---\
              d---a8\
              6-8-a-\
              c-a-5-\
              7-----",
    singer: Instrument::Lead,
    kick: b"x.........o.",
    snare: b"....o...o...",
    hat: b"....x.o.x.o.",
};

/// D major: an anthem.
const ALL_THE_LIGHT: Piece = Piece {
    tempo: 4.0 * 126.0,
    steps_per_bar: 16,
    tonic: 38,
    scale: [0, 2, 4, 5, 7, 9, 11],
    chords: b"04530344",
    bass: b"0-7.0-7.0-7.0-7.",
    arpeggio: b"0247424702479742",
    melody: b"7--47-9-\
              b---8-6-\
              9--79-c-\
              a---7---\
              9--79-b-\
              c-b-a-7-\
              8--68-a-\
              b-----..\
              e--bb-9-\
              d--bb-8-\
              c--99-7-\
              a-c-e---\
              e-d-e-b-\
              c-b-a-c-\
              b--8b-d-\
              b---8---",
    singer: Instrument::Lead,
    kick: b"x...x...x...x...",
    snare: b"....x.......x..o",
    hat: b".ox..ox..ox..oxo",
};
