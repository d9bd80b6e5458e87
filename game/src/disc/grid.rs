//! The broad phase: which bodies touch during a step, in time proportional to their number.
//!
//! The bodies themselves are sorted by cell, row after row, so a run of neighbouring cells is one
//! slice. They move little in a step, so the sort reads and writes memory almost in order.

use alloc::vec;
use alloc::vec::Vec;

use super::body::Body;
use super::laws::LEFT;
use super::meeting::{HALF_STEP, meeting_time};
use super::vector::{round_within, vector};
use crate::math::sqrt64;

/// Smaller cells mean fewer pairs to test, but more cells to clear and more bodies too large for one.
const CELLS_PER_BODY: f64 = 3.0;

/// Two bodies that touch, by their places in the sorted list.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub time: f64,
    pub first: u32,
    pub second: u32,
}

#[derive(Default)]
pub struct Grid {
    layout: Layout,
    /// Where each cell's bodies begin.
    starts: Vec<u32>,
    /// The cell of each body, before sorting.
    cells: Vec<u32>,
    spare: Vec<Body>,
}

impl Grid {
    /// Sorts `bodies`, and lists each pair that touches between time `from` and half a step on.
    pub fn find(&mut self, bodies: &mut Vec<Body>, from: f64, contacts: &mut Vec<Contact>) {
        self.layout = Layout::holding(bodies.len());
        self.sort(bodies);
        contacts.clear();
        let mut search =
            Search { bodies, starts: &self.starts, layout: self.layout, from, contacts };
        search.run();
    }

    /// A counting sort.
    #[inline(never)]
    fn sort(&mut self, bodies: &mut Vec<Body>) {
        let (layout, count) = (self.layout, bodies.len());
        self.starts = vec![0; layout.side * layout.side + 1];
        self.cells.resize(count, 0);
        self.spare.resize(count, Body::default());
        core::mem::swap(bodies, &mut self.spare);
        let (unsorted, sorted) = (&self.spare[..], &mut bodies[..]);
        let (starts, cells) = (&mut self.starts[..], &mut self.cells[..]);

        let mut index = 0;
        while index < count {
            let cell = layout.cell(&unsorted[index]);
            cells[index] = cell as u32;
            starts[cell] += 1;
            index += 1;
        }
        let (mut total, mut rest) = (0, &mut *starts);
        while let [end, later @ ..] = rest {
            total += *end;
            (*end, rest) = (total, later);
        }
        // Filling each cell from its end leaves its counter at its start.
        while index > 0 {
            index -= 1;
            let start = &mut starts[cells[index] as usize];
            *start -= 1;
            // Field by field: compiled for size, a whole body is copied by a call.
            let Body { position, velocity, radius, mass, id } = unsorted[index];
            let (position, velocity) =
                (vector(position.x, position.y), vector(velocity.x, velocity.y));
            sorted[*start as usize] = Body { position, velocity, radius, mass, id };
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Layout {
    /// Cells along a side, counting an empty border that spares every look-up a test for the edge.
    side: usize,
    cells_per_unit: f64,
}

impl Layout {
    fn holding(bodies: usize) -> Self {
        let inner = sqrt64(CELLS_PER_BODY * bodies as f64) as usize + 1;
        Self { side: inner + 2, cells_per_unit: inner as f64 / (2.0 * LEFT) }
    }

    #[inline(always)]
    fn cell(self, body: &Body) -> usize {
        self.line(body.position.y) * self.side + self.line(body.position.x)
    }

    /// The row or column of a coordinate. Anything outside the grid belongs to its rim.
    #[inline(always)]
    fn line(self, coordinate: f64) -> usize {
        round_within((coordinate + LEFT) * self.cells_per_unit + 0.5, 1, self.side as i32 - 2)
            as usize
    }
}

/// How far a body's rim gets from its present centre during the step, along either axis, at most.
#[inline(always)]
fn reach(body: &Body) -> f64 {
    body.radius + HALF_STEP * (body.velocity.x.abs() + body.velocity.y.abs())
}

struct Search<'a> {
    bodies: &'a [Body],
    starts: &'a [u32],
    layout: Layout,
    from: f64,
    contacts: &'a mut Vec<Contact>,
}

impl Search<'_> {
    #[inline(never)]
    fn run(&mut self) {
        let Self { bodies, starts, layout, .. } = *self;
        let small = 0.5 / layout.cells_per_unit;
        let mut index = 0;
        while index < bodies.len() {
            let body = &bodies[index];
            if reach(body) <= small {
                // Two small bodies can meet only from adjoining cells. Each looks ahead and below.
                let cell = layout.cell(body);
                let (ahead, below) =
                    (starts[cell + 2] as usize, starts[cell + layout.side - 1] as usize);
                let beside = ahead - index - 1;
                let count = beside + starts[cell + layout.side + 2] as usize - below;
                let mut seen = 0;
                while seen < count {
                    let next = if seen < beside { index + 1 } else { below - beside } + seen;
                    if is_near(body, &bodies[next]) && reach(&bodies[next]) <= small {
                        self.test(index, next);
                    }
                    seen += 1;
                }
            } else {
                self.widely(index);
            }
            index += 1;
        }
    }

    /// A large or fast body finds all the lesser ones that it meets, which are within twice its reach.
    #[inline(never)]
    fn widely(&mut self, index: usize) {
        let Self { bodies, starts, layout, .. } = *self;
        let body = &bodies[index];
        let (centre, range) = (body.position, 2.0 * reach(body));
        let (left, right) = (layout.line(centre.x - range), layout.line(centre.x + range));
        let (mut row, last_row) = (layout.line(centre.y - range), layout.line(centre.y + range));
        while row <= last_row {
            let mut next = starts[row * layout.side + left] as usize;
            while next < starts[row * layout.side + right + 1] as usize {
                let other = &bodies[next];
                if is_near(body, other) && (reach(other), other.id) < (reach(body), body.id) {
                    self.test(index, next);
                }
                next += 1;
            }
            row += 1;
        }
    }

    #[inline(never)]
    fn test(&mut self, first: usize, second: usize) {
        if let Some(time) = meeting_time(&self.bodies[first], &self.bodies[second], self.from) {
            self.contacts.push(Contact { time, first: first as u32, second: second as u32 });
        }
    }
}

/// Neighbours orbit together, so their relative speed rules out nearly every pair.
#[inline(always)]
fn is_near(a: &Body, b: &Body) -> bool {
    let closing = b.velocity - a.velocity;
    let near = a.radius + b.radius + HALF_STEP * (closing.x.abs() + closing.y.abs());
    (b.position - a.position).squared() <= near * near
}
