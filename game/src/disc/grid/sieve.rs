//! Rules out nearly every body, by looking roughly at four of its neighbours at a time.
//!
//! Two bodies can touch only if they are within r + u, the sum of their radii and half a step's
//! relative motion. For any ε, (r + u)² ≤ (1 + ε) r² + (1 + 1/ε) u², which needs no square root.

use alloc::vec::Vec;

use super::layout::{Layout, reach};
use crate::disc::body::Body;
use crate::disc::meeting::HALF_STEP;
use crate::physics::lanes::Lanes;

/// √(1 + ε) and √(1 + 1/ε), rounded up, for an ε of 1/32.
const RADIUS_WEIGHT: f32 = 1.016;
const MOTION_WEIGHT: f32 = 5.75 * HALF_STEP as f32;
/// In units: many times what single precision loses at the disc's edge.
const SLACK: f32 = 0.001;
const LANES: usize = 4;

#[derive(Default)]
pub struct Sieve {
    columns: [Vec<f32>; 5],
    suspects: Vec<u32>,
}

impl Sieve {
    /// The places of the sorted `bodies` that may touch a later one, and of all that are not small.
    #[inline(never)]
    pub fn sift(&mut self, bodies: &[Body], cells: &[u32], starts: &[u32], layout: Layout) -> &[u32] {
        let count = bodies.len();
        self.sketch(bodies, layout.small);
        self.suspects.resize(count, 0);
        let ([x, y, vx, vy, radius], padded) = (&self.columns, count + LANES);
        let columns = [&x[..padded], &y[..padded], &vx[..padded], &vy[..padded], &radius[..padded]];
        let (cells, suspects) = (&cells[..count], &mut self.suspects[..count]);

        let (mut index, mut found) = (0, 0);
        while index < count {
            let (own, cell) = (Sketches::repeated(columns, index), cells[index] as usize);
            let [below, _, _, end] = *window(starts, cell + layout.side - 1);
            let hits = own.hits_among(columns, index + 1, starts[cell + 2] as usize)
                | own.hits_among(columns, below as usize, end as usize);
            // Written either way, since a branch here could not be foreseen.
            suspects[found] = index as u32;
            found += usize::from(hits != 0);
            index += 1;
        }
        &self.suspects[..found]
    }

    /// Whatever is left past the end can only raise a false alarm.
    #[inline(never)]
    fn sketch(&mut self, bodies: &[Body], small: f64) {
        let count = bodies.len();
        self.columns.iter_mut().for_each(|column| column.resize(count + LANES, 0.0));
        let [x, y, vx, vy, radius] = &mut self.columns;
        let (x, y, radius) = (&mut x[..count], &mut y[..count], &mut radius[..count]);
        let (vx, vy) = (&mut vx[..count], &mut vy[..count]);
        let mut index = 0;
        while index < count {
            let body = &bodies[index];
            (x[index], y[index]) = (body.position.x as f32, body.position.y as f32);
            vx[index] = body.velocity.x as f32 * MOTION_WEIGHT;
            vy[index] = body.velocity.y as f32 * MOTION_WEIGHT;
            radius[index] = body.radius as f32 * RADIUS_WEIGHT + SLACK;
            if reach(body) > small {
                radius[index] = f32::INFINITY;
            }
            index += 1;
        }
    }
}

type Columns<'a> = [&'a [f32]; 5];

/// Four bodies in single precision, with their velocities and radii already weighted.
#[derive(Clone, Copy)]
struct Sketches([Lanes; 5]);

impl Sketches {
    #[inline(always)]
    fn repeated([x, y, vx, vy, radius]: Columns, at: usize) -> Self {
        let splat = Lanes::splat;
        Self([splat(x[at]), splat(y[at]), splat(vx[at]), splat(vy[at]), splat(radius[at])])
    }

    /// Not zero if these may touch any of those from `next` to `end`. It looks at four at least.
    #[inline(always)]
    fn hits_among(self, [x, y, vx, vy, radius]: Columns, mut next: usize, end: usize) -> u32 {
        let (Self(own), mut hits) = (self, 0);
        loop {
            let (dx, dy) = (four(x, next) - own[0], four(y, next) - own[1]);
            let (dvx, dvy) = (four(vx, next) - own[2], four(vy, next) - own[3]);
            let touching = four(radius, next) + own[4];
            hits |= (dx * dx + dy * dy).below(touching * touching + dvx * dvx + dvy * dvy);
            next += LANES;
            if next >= end {
                return hits;
            }
        }
    }
}

#[inline(always)]
fn four(column: &[f32], first: usize) -> Lanes {
    Lanes::load(window(column, first))
}

#[inline(always)]
fn window<T>(values: &[T], first: usize) -> &[T; LANES] {
    assert!(values.len() >= LANES && first <= values.len() - LANES);
    // SAFETY: just checked. Compiled for size, the safe forms are calls.
    unsafe { &*values.as_ptr().add(first).cast() }
}
