//! The grid's cells, numbered row after row.

use crate::disc::body::Body;
use crate::disc::laws::LEFT;
use crate::disc::meeting::HALF_STEP;
use crate::disc::pair::Pair;
use crate::disc::vector::ROUNDER;
use crate::math::sqrt64;

/// Smaller cells mean fewer pairs to test, but more cells to clear and more bodies too large for one.
/// The cells decide the bodies' order, and so a run's last bits: to change this is to change runs.
const CELLS_PER_BODY: f64 = 3.0;

#[derive(Clone, Copy)]
pub struct Layout {
    /// Cells along a side, counting an empty border that spares every look-up a test for the edge.
    pub side: usize,
    /// Two bodies of at most this [`reach`] can meet only from adjoining cells.
    pub small: f64,
    cells_per_unit: Pair,
    last_line: Pair,
    constants: [Pair; 4],
}

impl Layout {
    pub fn holding(bodies: usize) -> Self {
        let inner = sqrt64(CELLS_PER_BODY * bodies as f64) as usize + 1;
        let cells_per_unit = inner as f64 / (2.0 * LEFT);
        Self {
            side: inner + 2,
            small: 0.5 / cells_per_unit,
            cells_per_unit: Pair::both(cells_per_unit),
            last_line: Pair::both(inner as f64),
            constants: [Pair::kept(LEFT), Pair::kept(0.5), Pair::kept(1.0), Pair::kept(ROUNDER)],
        }
    }

    #[inline(always)]
    pub fn cell(&self, body: &Body) -> usize {
        let (column, row) = self.lines(Pair::load(&body.position));
        row * self.side + column
    }

    /// The column and row of a point. Anything outside the grid belongs to its rim.
    #[inline(always)]
    pub fn lines(&self, point: Pair) -> (usize, usize) {
        let [left, half, first_line, rounder] = self.constants;
        let lines = (point + left).times(self.cells_per_unit) + half;
        let lines = lines.max(first_line).min(self.last_line) + rounder;
        (lines.x().to_bits() as u32 as usize, lines.y().to_bits() as u32 as usize)
    }
}

/// How far a body's rim gets from its present centre during the step, along either axis, at most.
#[inline(always)]
pub fn reach(body: &Body) -> f64 {
    body.radius + HALF_STEP * (body.velocity.x.abs() + body.velocity.y.abs())
}
