//! Rules out nearly every body, by looking roughly at four of its neighbours at a time.
//!
//! Neighbours orbit together, so what can bring two into contact is how each strays from a circular
//! orbit. Each is taken as a still circle, enlarged by half a step of that straying.

use alloc::vec::Vec;

use super::layout::Layout;
use crate::disc::body::Body;
use crate::disc::laws::INNER_EDGE;
use crate::disc::meeting::HALF_STEP;
use crate::disc::pair::Pair;
use crate::math::sqrt;
use crate::physics::lanes::Lanes;

/// In units: many times what single precision loses at the disc's edge.
const SLACK: f32 = 0.001;
/// Any flow gives true answers, and the nearest gives the fewest false alarms. This is the fastest
/// that is used, as a star's GM.
const HEAVIEST_STAR: f64 = 100.0;
/// Circular orbits that are d apart differ in velocity by at most d times the fastest spin, which
/// is 0.014 a step. This allows for half a step of that.
const SHEAR: f32 = 1.008;
const LANES: usize = 4;
/// How many of the bodies that follow it in its row a body is tried against, and of those below.
const BESIDE: usize = LANES;
const BELOW: usize = 2 * LANES;

#[derive(Default)]
pub struct Sieve {
    /// The circles. Whatever is left past the last body can only raise a false alarm.
    x: Vec<f32>,
    y: Vec<f32>,
    radius: Vec<f32>,
    suspects: Vec<u32>,
}

impl Sieve {
    /// Takes in the sorted `bodies`, which circle a `star` of this GM, or of none.
    #[inline(never)]
    pub fn sketch(&mut self, mut bodies: &[Body], star: f64, layout: &Layout) {
        for column in [&mut self.x, &mut self.y, &mut self.radius] {
            column.resize(bodies.len() + BELOW, 0.0);
        }
        let (xs, ys, radii) = (&mut self.x[..], &mut self.y[..], &mut self.radius[..]);
        assert!(xs.len() == ys.len() && xs.len() == radii.len(), "wrong length");
        let root_star = kept(sqrt(star.abs().min(HEAVIEST_STAR) as f32));
        let (small, mut place) = (kept(layout.small as f32 - SLACK), 0);
        let (half_step, inner_edge) = (kept(HALF_STEP as f32), kept(INNER_EDGE as f32));
        let (shear, slack, endless) = (kept(SHEAR), kept(SLACK), kept(f32::INFINITY));
        while let [a, later @ ..] = bodies {
            let (b, c, d);
            (b, c, d, bodies) = match later {
                [b, c, d, later @ ..] => (b, c, d, later),
                [b, c] => (b, c, a, &[][..]),
                [b] => (b, a, a, &[][..]),
                [] => (a, a, a, later),
            };
            let [x, y, vx, vy] = Lanes::transpose([motion(a), motion(b), motion(c), motion(d)]);
            let radius = Pair::new(a.radius, b.radius).narrowed_with(Pair::new(c.radius, d.radius));
            // Inside the inner edge the flow turns as one piece, which keeps its spin bounded.
            let distance = (x * x + y * y).sqrt().max(inner_edge);
            let spin = root_star / (distance * distance.sqrt());
            let enlarged =
                (radius + half_step * length_at_most(vx + y * spin, vy - x * spin)) * shear + slack;
            let reach = radius + half_step * length_at_most(vx, vy);
            x.store(xs, place);
            y.store(ys, place);
            (reach - small).if_positive(endless, enlarged).store(radii, place);
            place += LANES;
        }
    }

    /// The places of the bodies that need a closer look: those that may touch a later one, have
    /// more neighbours than were tried, or are not small.
    #[inline(never)]
    pub fn suspects(&mut self, cells: &[u32], starts: &[u32], side: usize) -> &[u32] {
        self.suspects.resize(cells.len(), 0);
        let (xs, ys, radii) = (&self.x[..], &self.y[..], &self.radius[..]);
        // These spare the loop most of its checks.
        assert!(xs.len() == ys.len() && xs.len() == radii.len(), "wrong length");
        assert!(xs.len() >= BELOW && starts.len() >= 4, "wrong length");
        let (suspects, mut place, mut found) = (&mut self.suspects[..], 0, 0);
        assert!(cells.len() == xs.len() - BELOW, "wrong length");
        while place < cells.len() {
            let cell = cells[place] as usize;
            let [below, _, _, below_end] = *run(starts, cell + side - 1);
            let own: [&[f32; 1 + BESIDE]; 3] = [run(xs, place), run(ys, place), run(radii, place)];
            let at = below as usize;
            let lower: [&[f32; BELOW]; 3] = [run(xs, at), run(ys, at), run(radii, at)];
            let circle =
                [Lanes::splat(own[0][0]), Lanes::splat(own[1][0]), Lanes::splat(own[2][0])];
            let hits = overlaps(circle, own, 1)
                | overlaps(circle, lower, 0)
                | overlaps(circle, lower, LANES);
            if hits != 0
                || below_end > below + BELOW as u32
                || starts[cell + 2] as usize > place + 1 + BESIDE
            {
                suspects[found] = place as u32;
                found += 1;
            }
            place += 1;
        }
        &self.suspects[..found]
    }
}

/// See [`Pair::kept`].
#[inline(always)]
fn kept(value: f32) -> Lanes {
    Lanes::splat(core::hint::black_box(value))
}

#[inline(always)]
fn motion(body: &Body) -> Lanes {
    Pair::load(&body.position).narrowed_with(Pair::load(&body.velocity))
}

#[inline(always)]
fn length_at_most(x: Lanes, y: Lanes) -> Lanes {
    x.max(-x) + y.max(-y)
}

/// A bit for each of four circles, from the `first` of `others`, that overlaps this one.
#[inline(always)]
fn overlaps<const N: usize>(
    [x, y, radius]: [Lanes; 3],
    others: [&[f32; N]; 3],
    first: usize,
) -> u32 {
    let (dx, dy) = (Lanes::load(others[0], first) - x, Lanes::load(others[1], first) - y);
    let touching = Lanes::load(others[2], first) + radius;
    (dx * dx + dy * dy).below(touching * touching)
}

/// `N` values in a row. Compiled for size, the library's ways to them are calls.
#[inline(always)]
fn run<T, const N: usize>(values: &[T], first: usize) -> &[T; N] {
    assert!(values.len() >= N && first <= values.len() - N, "wrong length");
    // SAFETY: they are in bounds.
    unsafe { &*values.as_ptr().add(first).cast() }
}
