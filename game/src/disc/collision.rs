//! What comes of a meeting: a merger or a bounce.

use alloc::collections::BinaryHeap;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::body::Body;
use super::grid::{Contact, Grid};
use super::laws::{Laws, SNOWLINE};
use super::meeting::meeting_time;
use super::vector::Vector;
use crate::math::sqrt64;

#[derive(Clone, Copy, Debug)]
pub struct Merger {
    /// The body that it made.
    pub body: Body,
    /// The id that is no more.
    pub absorbed: u32,
}

#[derive(Default)]
pub struct Collisions {
    grid: Grid,
    contacts: Vec<Contact>,
    /// Those of the last step, in order.
    pub mergers: Vec<Merger>,
}

impl Collisions {
    /// Settles every meeting from time `from` on, earliest first. An absorbed body is left in the
    /// list with no mass, and with the place of the body that took it where its id was.
    pub fn settle(&mut self, bodies: &mut Vec<Body>, from: f64, laws: &Laws) {
        self.grid.find_round(laws.star, bodies, from, &mut self.contacts);
        self.mergers.clear();
        let mut queue = BinaryHeap::new();
        for contact in &self.contacts {
            // The bits of positive floats sort as the floats do.
            queue.push(Reverse(((contact.time - from).to_bits(), contact.first, contact.second)));
        }
        while let Some(Reverse((delay, first, second))) = queue.pop() {
            let places = [heir(bodies, first), heir(bodies, second)];
            let Ok([a, b]) = bodies.get_disjoint_mut(places) else { continue };
            // An earlier meeting may have turned either of them aside.
            let Some(time) = meeting_time(a, b, from + f64::from_bits(delay)) else { continue };
            if sticks(a, b, laws) {
                let merger = merge(a, b, laws);
                *a = merger.body;
                (b.mass, b.id) = (0, places[0] as u32);
                self.mergers.push(merger);
            } else {
                bounce(a, b, time);
            }
        }
    }
}

/// The place of whatever the body at `place` is now part of.
fn heir(bodies: &[Body], mut place: u32) -> usize {
    while bodies[place as usize].mass == 0 {
        place = bodies[place as usize].id;
    }
    place as usize
}

fn sticks(a: &Body, b: &Body, laws: &Laws) -> bool {
    let icy = weighted(a, b, a.position, b.position).length() > SNOWLINE;
    let sticking = if icy { laws.icy_sticking_speed } else { laws.sticking_speed };
    let escape = sqrt64(2.0 * laws.gravity * f64::from(a.mass + b.mass) / (a.radius + b.radius));
    let speed = (b.velocity - a.velocity).length();
    speed < sticking || speed < escape
}

/// The centre of mass keeps its course through a merger, so the moment makes no difference.
fn merge(a: &Body, b: &Body, laws: &Laws) -> Merger {
    let (kept, absorbed) = if a.rank() > b.rank() { (a.id, b.id) } else { (b.id, a.id) };
    let position = weighted(a, b, a.position, b.position);
    let velocity = weighted(a, b, a.velocity, b.velocity);
    Merger { body: laws.body(kept, a.mass + b.mass, position, velocity), absorbed }
}

/// An elastic bounce along the line of centres at `time`, if they are approaching then.
fn bounce(a: &mut Body, b: &mut Body, time: f64) {
    let apart = b.at(time) - a.at(time);
    let approach = apart.dot(a.velocity - b.velocity);
    if approach > 0.0 {
        let push = apart * (2.0 * approach / apart.squared() / f64::from(a.mass + b.mass));
        turn(a, push * -f64::from(b.mass), time);
        turn(b, push * f64::from(a.mass), time);
    }
}

/// Puts a body on the new line that passes through where it is at `time`.
fn turn(body: &mut Body, change: Vector, time: f64) {
    body.velocity += change;
    body.position -= change * time;
}

/// The mean by mass of something that each of two bodies has.
fn weighted(a: &Body, b: &Body, of_a: Vector, of_b: Vector) -> Vector {
    of_a + (of_b - of_a) * (f64::from(b.mass) / f64::from(a.mass + b.mass))
}
