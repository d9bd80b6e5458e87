//! The broad phase: which bodies touch during a step, in time proportional to their number.
//!
//! The bodies themselves are sorted by cell, row after row, so a run of neighbouring cells is one
//! slice. They move little in a step, so the sort reads and writes memory almost in order.

mod layout;
mod sieve;

use alloc::vec;
use alloc::vec::Vec;

use super::body::Body;
use super::meeting::{HALF_STEP, meeting_time};
use super::pair::Pair;
use layout::{Layout, reach};
use sieve::Sieve;

/// Two bodies that touch, by their places in the sorted list.
#[derive(Clone, Copy, Debug)]
pub struct Contact {
    pub time: f64,
    pub first: u32,
    pub second: u32,
}

#[derive(Default)]
pub struct Grid {
    /// Where each cell's bodies begin.
    starts: Vec<u32>,
    /// The cell of each body, before sorting and after.
    cells: Vec<u32>,
    sorted_cells: Vec<u32>,
    spare: Vec<Body>,
    sieve: Sieve,
}

impl Grid {
    /// Sorts `bodies`, and lists each pair that touches between time `from` and half a step on.
    pub fn find(&mut self, bodies: &mut Vec<Body>, from: f64, contacts: &mut Vec<Contact>) {
        self.find_round(0.0, bodies, from, contacts);
    }

    /// The same, but quicker for bodies that circle a `star` of this GM.
    pub fn find_round(
        &mut self,
        star: f64,
        bodies: &mut Vec<Body>,
        from: f64,
        contacts: &mut Vec<Contact>,
    ) {
        let layout = &Layout::holding(bodies.len());
        self.sort(bodies, layout);
        self.sieve.sketch(bodies, star, layout);
        contacts.clear();
        let mut search = Search { bodies, starts: &self.starts, layout, from, contacts };
        for &suspect in self.sieve.suspects(&self.sorted_cells, &self.starts, layout.side) {
            search.around(suspect as usize);
        }
    }

    /// A counting sort.
    #[inline(never)]
    fn sort(&mut self, bodies: &mut Vec<Body>, layout: &Layout) {
        self.starts = vec![0; (layout.side * layout.side + 1).next_multiple_of(8)];
        self.cells.resize(bodies.len(), 0);
        self.sorted_cells.resize(bodies.len(), 0);
        self.spare.resize(bodies.len(), Body::default());
        core::mem::swap(bodies, &mut self.spare);
        count(&self.spare, &mut self.cells, &mut self.starts, layout);
        accumulate(&mut self.starts);
        deal((&self.spare, &self.cells), (bodies, &mut self.sorted_cells), &mut self.starts);
    }
}

/// Finds each body's cell, and counts the bodies in each.
#[inline(never)]
fn count(mut bodies: &[Body], mut cells: &mut [u32], counts: &mut [u32], &layout: &Layout) {
    while let ([body, later @ ..], [cell, later_cells @ ..]) = (bodies, cells) {
        let found = layout.cell(body);
        (*cell, counts[found]) = (found as u32, counts[found] + 1);
        (bodies, cells) = (later, later_cells);
    }
}

/// Fills each cell from its end, which leaves its counter at its start.
#[inline(never)]
fn deal((bodies, cells): (&[Body], &[u32]), sorted: (&mut [Body], &mut [u32]), ends: &mut [u32]) {
    let mut index = bodies.len();
    assert!(cells.len() == index && sorted.0.len() == sorted.1.len(), "wrong length");
    while index > 0 {
        index -= 1;
        let cell = cells[index];
        let place = ends[cell as usize] as usize - 1;
        (ends[cell as usize], sorted.1[place]) = (place as u32, cell);
        copy(&bodies[index], &mut sorted.0[place]);
    }
}

/// Turns counts into running totals, eight at a time.
#[inline(never)]
fn accumulate(mut counts: &mut [u32]) {
    let mut total = 0;
    while let [a, b, c, d, e, f, g, h, later @ ..] = counts {
        macro_rules! add {
            ($($count:ident)*) => { $(total += *$count; *$count = total;)* };
        }
        add!(a b c d e f g h);
        counts = later;
    }
}

/// Field by field: compiled for size, a whole body is copied by a call.
#[inline(always)]
fn copy(Body { position, velocity, radius, mass, id }: &Body, to: &mut Body) {
    Pair::load(position).store(&mut to.position);
    Pair::load(velocity).store(&mut to.velocity);
    (to.radius, to.mass, to.id) = (*radius, *mass, *id);
}

struct Search<'a> {
    bodies: &'a [Body],
    starts: &'a [u32],
    layout: &'a Layout,
    from: f64,
    contacts: &'a mut Vec<Contact>,
}

impl Search<'_> {
    fn around(&mut self, index: usize) {
        let Self { bodies, starts, layout, .. } = *self;
        let body = &bodies[index];
        if reach(body) > layout.small {
            return self.widely(index);
        }
        // Two small bodies can meet only from adjoining cells. Each looks ahead and below.
        let (cell, below) = (layout.cell(body), layout.cell(body) + layout.side);
        let runs = [(index as u32 + 1, starts[cell + 2]), (starts[below - 1], starts[below + 2])];
        for (mut next, end) in runs {
            while next < end {
                let other = &bodies[next as usize];
                if is_near(body, other) && reach(other) <= layout.small {
                    self.test(index, next as usize);
                }
                next += 1;
            }
        }
    }

    /// A large or fast body finds all the lesser ones that it meets, which are within twice its reach.
    #[inline(never)]
    fn widely(&mut self, index: usize) {
        let Self { bodies, starts, layout, .. } = *self;
        let body = &bodies[index];
        let (centre, range) = (Pair::load(&body.position), Pair::both(2.0 * reach(body)));
        let (left, mut row) = layout.lines(centre - range);
        let (right, last_row) = layout.lines(centre + range);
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
