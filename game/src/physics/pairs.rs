//! The broad phase: which bodies could meet during this step? It sorts them from left to right and
//! compares each, four at a time, only with those that begin before it ends.

use alloc::vec::Vec;

use super::lanes::Lanes;
use super::register::Register;
use super::solver::Scene;
use super::{Body, Other, STEP, Settings, Wall};
use crate::math::vec2;

/// How far a body may stray from its course, each way, before pairs must be found again, in units.
/// It covers a step of free fall (0.7). Much more, and a pile is full of contacts that do nothing.
pub const SLACK: f32 = 1.1;

/// How far a body's edge can get in a step. A new body is still growing,
/// and the slack allows for gravity and for small pushes.
pub fn reach(body: &Body, settings: &Settings) -> f32 {
    let reach = (body.speed() + body.growth) * STEP + SLACK * core::f32::consts::SQRT_2;
    if settings.speculative { reach } else { 0.0 }
}

const ALL_FOUR: u32 = 0b1111;

/// A circle that a body stays within.
#[derive(Clone, Copy, Default)]
struct Bound {
    /// Its left edge, the x and y of its centre, and its radius.
    circle: Lanes,
    body: usize,
}

impl Bound {
    #[inline(always)]
    fn place(self) -> (f32, usize) {
        (self.circle.to_array()[0], self.body)
    }
}

/// Working space, kept between steps so that a steady step allocates nothing.
#[derive(Default)]
pub struct Pairs {
    /// Left to right as of the last step, which leaves little to sort.
    bounds: Vec<Bound>,
    /// The same circles four at a time, and then at least one that nothing reaches.
    fours: Vec<[Lanes; 4]>,
    register: Register,
}

impl Pairs {
    /// Replaces `contacts` with the pairs now in reach. A pair that stays keeps its impulse.
    /// Returns whether the list is just as it was.
    #[inline(never)]
    pub fn find(&mut self, scene: &mut Scene) -> bool {
        let Scene { bodies, contacts, well, space, settings } = scene;
        self.sort(bodies, settings);
        self.group();
        let (bounds, fours) = (self.bounds.as_slice(), self.fours.as_slice());
        let register = &mut self.register;
        register.begin(bodies.len());
        for (rank, &Bound { circle, body }) in bounds.iter().enumerate() {
            let [_, x, y, radius] = circle.to_array();
            let [floor, left, right] = (space.distances)(space, *well, vec2(x, y));
            let (x, y, radius) = (Lanes::splat(x), Lanes::splat(y), Lanes::splat(radius));
            let mut walls = Lanes::new([floor, left, right, f32::INFINITY]).below(radius);
            while walls != 0 {
                register.call(body, Other::Wall(Wall::ALL[take_lowest(&mut walls)]), contacts);
            }
            // Up to 32 later bodies are tried before any is called, which keeps the loop in registers.
            let (mut first, mut later) = (rank / 4, !1 << (rank % 4));
            let mut begun = ALL_FOUR;
            while begun == ALL_FOUR {
                let (mut near, mut shift) = (0, 0);
                while begun == ALL_FOUR && shift < u32::BITS {
                    let [lefts, xs, ys, radii] = fours[first + shift as usize / 4];
                    let (across, down, span) = (xs - x, ys - y, radii + radius);
                    begun = lefts.below(x + radius);
                    near |= ((across * across + down * down).below(span * span) & begun) << shift;
                    shift += 4;
                }
                near &= later;
                while near != 0 {
                    let other = bounds[4 * first + take_lowest(&mut near)].body;
                    register.call(body.max(other), Other::Body(body.min(other)), contacts);
                }
                (first, later) = (first + 8, !0);
            }
        }
        register.end(contacts)
    }

    fn group(&mut self) {
        let (bounds, beyond) = (self.bounds.as_slice(), Lanes::splat(f32::INFINITY));
        self.fours.resize(bounds.len() / 4 + 1, Default::default());
        for (index, four) in self.fours.iter_mut().enumerate() {
            for (lane, row) in four.iter_mut().enumerate() {
                *row = bounds.get(4 * index + lane).map_or(beyond, |bound| bound.circle);
            }
            *four = Lanes::transpose(*four);
        }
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
            while rank > 0 && bounds[rank - 1].place() > (left, index) {
                bounds[rank] = bounds[rank - 1];
                rank -= 1;
            }
            let circle = Lanes::new([left, body.position.x, body.position.y, radius]);
            bounds[rank] = Bound { circle, body: index };
        }
    }
}

/// Clears the lowest bit that is set, and says which it was.
#[inline(always)]
fn take_lowest(bits: &mut u32) -> usize {
    core::mem::replace(bits, *bits & (*bits - 1)).trailing_zeros() as usize
}
