//! All that a player can ask of their hole: a way to go, in two small whole numbers.

use super::FIRST_RADIUS;
use crate::devastation::hole::{BALANCE_RADIUS, Hole, bounded};
use crate::math::{Vec2, sqrt, vec2};

/// The share of the solo game's top speed that a new hole has. Keys can ask for all of it, so a
/// mouse is no faster than they are.
const THROTTLE: f32 = 0.5;

/// The velocity that a player wants, as a share of their hole's top speed.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steer {
    pub(in crate::devastation) x: i8,
    pub(in crate::devastation) y: i8,
}

impl Steer {
    pub const STILL: Self = Self { x: 0, y: 0 };

    /// Full speed along an axis.
    pub(in crate::devastation) const FULL: i8 = 63;

    /// Anything longer than 1 is full speed, and what is not a number is none.
    pub fn new(share: Vec2) -> Self {
        let whole = |share: f32| (share * f32::from(Self::FULL) + 0.5f32.copysign(share)) as i8;
        let share = bounded(share);
        Self { x: whole(share.x), y: whole(share.y) }
    }

    /// What takes `hole` to `target` and stops it there.
    pub fn towards(hole: &Hole, target: Vec2) -> Self {
        let mut hole = hole.clone();
        hole.steer_to(target);
        Self::of(&hole)
    }

    /// As near as a round allows to how `hole` is being steered.
    pub(crate) fn of(hole: &Hole) -> Self {
        Self::new(hole.steer * (1.0 / throttle(hole)))
    }

    pub(in crate::devastation) fn apply(self, hole: &mut Hole) {
        let share = vec2(self.x.into(), self.y.into()) * (1.0 / f32::from(Self::FULL));
        hole.steer = bounded(share) * throttle(hole);
    }
}

/// The smaller of two holes is always the faster, so it is caught only when cornered or greedy.
/// Past the balance radius the solo rules see to that.
pub(super) fn throttle(hole: &Hole) -> f32 {
    let radius = hole.body.radius.min(BALANCE_RADIUS);
    THROTTLE * sqrt(sqrt((FIRST_RADIUS / radius).min(1.0)))
}
