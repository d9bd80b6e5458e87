//! When two bodies meet.
//!
//! Between two kicks a body moves in a straight line, from half a step before the present to half
//! a step after. Collisions are found along those lines, so no speed is too high to be seen.

use super::body::Body;
use crate::math::sqrt64;

pub const HALF_STEP: f64 = 0.5;

/// The first moment between `from` and half a step on at which two bodies touch.
pub fn meeting_time(a: &Body, b: &Body, from: f64) -> Option<f64> {
    let (apart, relative) = (b.at(from) - a.at(from), b.velocity - a.velocity);
    let touching = a.radius + b.radius;
    let clearance = apart.squared() - touching * touching;
    if clearance <= 0.0 {
        return Some(from);
    }
    let approach = -apart.dot(relative);
    let discriminant = approach * approach - relative.squared() * clearance;
    if approach <= 0.0 || discriminant < 0.0 {
        return None;
    }
    // The earlier root, in the form that stays exact when they barely move.
    Some(from + clearance / (approach + sqrt64(discriminant))).filter(|&time| time <= HALF_STEP)
}
