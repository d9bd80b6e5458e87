//! The broad phase: which bodies could meet during this step? It sorts them from left to right and
//! compares each only with those that begin before it ends.

use alloc::vec::Vec;

use super::register::Register;
use super::solver::Scene;
use super::{Body, Other, STEP, Settings, Wall};
use crate::math::Vec2;

/// How far a body may stray from its course, each way, before pairs must be found again, in units.
/// It covers a step of free fall (0.7). Much more, and a pile is full of contacts that do nothing.
pub const SLACK: f32 = 1.1;

/// How far a body's edge can get in a step. A new body is still growing,
/// and the slack allows for gravity and for small pushes.
pub fn reach(body: &Body, settings: &Settings) -> f32 {
    let reach = (body.speed() + body.growth) * STEP + SLACK * core::f32::consts::SQRT_2;
    if settings.speculative { reach } else { 0.0 }
}

/// A circle that a body stays within.
#[derive(Clone, Copy, Default)]
struct Bound {
    left: f32,
    centre: Vec2,
    radius: f32,
    body: usize,
}

/// Working space, kept between steps so that a steady step allocates nothing.
#[derive(Default)]
pub struct Pairs {
    /// Left to right as of the last step, which leaves little to sort.
    bounds: Vec<Bound>,
    register: Register,
}

impl Pairs {
    /// Replaces `contacts` with the pairs now in reach. A pair that stays keeps its impulse.
    pub fn find(&mut self, scene: &mut Scene) {
        let Scene { bodies, contacts, well, space, settings } = scene;
        self.sort(bodies, settings);
        let (bounds, register) = (self.bounds.as_slice(), &mut self.register);
        register.begin(bodies.len());
        for (rank, bound) in bounds.iter().enumerate() {
            let Bound { centre, radius, body, .. } = *bound;
            let distances = (space.distances)(space, *well, centre);
            for &wall in &Wall::ALL {
                if distances[wall as usize] < radius {
                    register.call(body, Other::Wall(wall), contacts);
                }
            }
            let right = centre.x + radius;
            for later in bounds[rank + 1..].iter().take_while(|later| later.left < right) {
                let (apart, span) = (later.centre - centre, later.radius + radius);
                if apart.dot(apart) < span * span {
                    let other = Other::Body(body.min(later.body));
                    register.call(body.max(later.body), other, contacts);
                }
            }
        }
        register.end(contacts);
    }

    /// An insertion sort. Ties go by index, so the order depends on the bodies and not on history:
    /// a world loaded from a save carries on exactly as it would have.
    fn sort(&mut self, bodies: &[Body], settings: &Settings) {
        let bounds = &mut self.bounds;
        bounds.retain(|bound| bound.body < bodies.len());
        for body in bounds.len()..bodies.len() {
            bounds.push(Bound { body, ..Bound::default() });
        }
        let bounds = bounds.as_mut_slice();
        for mut rank in 0..bounds.len() {
            let index = bounds[rank].body;
            let body = &bodies[index];
            let radius = body.radius + reach(body, settings);
            let left = body.position.x - radius;
            while rank > 0 && (bounds[rank - 1].left, bounds[rank - 1].body) > (left, index) {
                bounds[rank] = bounds[rank - 1];
                rank -= 1;
            }
            bounds[rank] = Bound { left, centre: body.position, radius, body: index };
        }
    }
}
