//! The page's screen, with the server's truth over it, and the messages on their way.

use super::Netcode;
use super::session::YOU;
use crate::figures::{Pen, Sketch};
use crate::math::vec2;

// What each pen is lent to here. The first of a pair is the reader's, and the second a rival's.
const MEAL: Pen = Pen::Ghost;
const DANGER: Pen = Pen::Overlap;
const HOLES: [Pen; 2] = [Pen::Upper, Pen::Lower];
const TRAILS: [Pen; 2] = [Pen::Touch, Pen::Trail];
const EATEN: Pen = Pen::Both;
const TRUTH: Pen = Pen::Reach;
const POINTER: Pen = Pen::Spoke;
const STEERING: Pen = Pen::First;
const SNAPSHOTS: Pen = Pen::Second;

/// Half the width of the pointer's cross, in units.
const CROSS: f32 = 16.0;

/// The length of a wire in its own picture.
const WIRE: f32 = 1000.0;

impl Netcode {
    pub fn sketch(&self) -> Sketch {
        let (mut sketch, session) = (Sketch::default(), &self.session);
        let of = |pens: [Pen; 2], seat| pens[usize::from(seat != YOU)];
        for planet in session.planets() {
            let is_meal = session.hole(YOU).is_some_and(|hole| hole.body.can_eat(planet));
            sketch.circle(if is_meal { MEAL } else { DANGER }, planet.at, planet.radius);
        }
        for footprint in &self.footprints {
            sketch.dot(of(TRAILS, footprint.seat), footprint.at);
        }
        for (seat, hole) in session.living() {
            sketch.circle(of(HOLES, seat), hole.at, hole.radius);
        }
        // It waits where it will come back.
        if let Some(hole) = session.hole(YOU).filter(|hole| !hole.is_alive()) {
            sketch.circle(EATEN, hole.body.at, hole.body.radius);
        }
        for hole in session.host.melee().game.holes.iter().filter(|hole| hole.is_alive()) {
            sketch.circle(TRUTH, hole.body.at, hole.body.radius);
        }
        for arm in [vec2(CROSS, 0.0), vec2(0.0, CROSS)] {
            sketch.line(POINTER, &[self.pointer - arm, self.pointer + arm]);
        }

        for share in session.up.in_flight(session.time) {
            sketch.dot(STEERING, vec2(share * WIRE, 0.0));
        }
        for share in session.down.in_flight(session.time) {
            sketch.dot(SNAPSHOTS, vec2((1.0 - share) * WIRE, 0.0));
        }
        sketch
    }
}
