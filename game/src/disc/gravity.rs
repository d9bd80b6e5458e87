//! The pull between bodies. Only the largest few attract, so the cost stays linear, but whatever
//! they pull on pulls back, so momentum is conserved.

use alloc::vec::Vec;

use super::body::{Body, Stage};
use super::vector::Vector;
use crate::math::sqrt64;

/// Bodies attract from this stage up...
const LEAST_ATTRACTOR: Stage = Stage::Rock;
/// ...and only this many of them: about as many as a disc has lanes for.
const MOST_ATTRACTORS: usize = 8;

/// Gives every body one step's worth of the pull.
pub fn kick(bodies: &mut [Body], gravity: f64) {
    // Each attractor moves to the front and deals with all that follow it, so no pair counts twice.
    let mut attractors = heaviest(bodies);
    for front in 0..attractors.len() {
        let place = attractors[front];
        bodies.swap(front, place);
        attractors.iter_mut().filter(|other| **other == front).for_each(|other| *other = place);
    }
    for front in 0..attractors.len() {
        if let [attractor, others @ ..] = &mut bodies[front..] {
            attract(attractor, others, gravity);
        }
    }
}

fn attract(attractor: &mut Body, others: &mut [Body], gravity: f64) {
    let Body { position, radius, mass, .. } = *attractor;
    let mut recoil = Vector::default();
    for other in others {
        let apart = position - other.position;
        // The pull stops growing at contact, or a deep overlap would fling both bodies away.
        let (squared, touching) =
            (apart.squared(), (radius + other.radius) * (radius + other.radius));
        let squared = if squared > touching { squared } else { touching };
        let pull = apart * (gravity / (squared * sqrt64(squared)));
        other.velocity += pull * f64::from(mass);
        recoil += pull * f64::from(other.mass);
    }
    attractor.velocity -= recoil;
}

/// The places of the attractors, heaviest first.
fn heaviest(bodies: &[Body]) -> Vec<usize> {
    let mut places: Vec<usize> = Vec::with_capacity(MOST_ATTRACTORS + 1);
    for (place, body) in bodies.iter().enumerate() {
        if Stage::of(body.mass) >= LEAST_ATTRACTOR {
            let mut slot = places.len();
            while slot > 0 && bodies[places[slot - 1]].rank() < body.rank() {
                slot -= 1;
            }
            if slot < MOST_ATTRACTORS {
                places.insert(slot, place);
                places.truncate(MOST_ATTRACTORS);
            }
        }
    }
    places
}
