//! What the gauges say. Each is measured, in a short round that is played out of sight.

use alloc::vec::Vec;

use super::Conditions;
use super::session::{FRAME, Session, YOU};
use crate::devastation::arena::{CENTRE, distance, towards};
use crate::devastation::melee::Steer;
use crate::math::Vec2;

/// In frames: for the page to learn the link, and then for watching.
const SETTLING: usize = 90;
const WATCHING: usize = 60;

const RIVAL: usize = 1;

/// A hole that has gone less far than this has not moved, in units.
const NUDGE: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Readings {
    /// In milliseconds, from steering until one's own hole is drawn elsewhere.
    pub answer: u32,
    /// The percentage of frames in which a rival is.
    pub gliding: u32,
    /// In milliseconds, since the server had that rival where it is drawn.
    pub behind: u32,
}

impl Readings {
    pub const GAUGES: [&str; 3] = ["answer", "gliding", "behind"];

    pub fn take(conditions: Conditions) -> Self {
        let mut session = Session::new(conditions);
        let (mut own, mut rival, mut truth) = (Vec::new(), Vec::new(), Vec::new());
        for frame in 0..SETTLING + WATCHING {
            let place = |seat| session.hole(seat).map_or(CENTRE, |hole| hole.body.at);
            let (here, there) = (place(YOU), place(RIVAL));
            own.push(here);
            rival.push(there);
            truth.push(session.host.melee().game.holes[RIVAL].body.at);
            let push = if frame < SETTLING { Vec2::ZERO } else { towards(here, CENTRE) };
            session.play(FRAME, Steer::new(push));
        }

        let has_moved = |&at: &Vec2| distance(at, own[SETTLING]) > NUDGE;
        let answer = own[SETTLING..].iter().position(has_moved).unwrap_or(WATCHING);
        let moves = rival[SETTLING - 1..].windows(2).filter(|it| distance(it[0], it[1]) > NUDGE);
        let mismatch = |delay: usize| -> f32 {
            let pairs = rival[SETTLING..].iter().zip(&truth[SETTLING - delay..]);
            pairs.map(|(&drawn, &real)| distance(drawn, real)).sum()
        };
        let behind = (0..WATCHING).reduce(|a, b| if mismatch(b) < mismatch(a) { b } else { a });
        Self {
            answer: milliseconds(answer),
            gliding: (100 * moves.count() / WATCHING) as u32,
            behind: milliseconds(behind.unwrap_or(0)),
        }
    }

    /// In the order of [`Self::GAUGES`].
    pub fn values(self) -> [u32; 3] {
        [self.answer, self.gliding, self.behind]
    }
}

fn milliseconds(frames: usize) -> u32 {
    (frames as f32 * FRAME * 1000.0 + 0.5) as u32
}
