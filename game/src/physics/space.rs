//! What holds the bodies up, and which way they fall. Each kind of space is a table, so that a
//! program carries the code of only the kinds that it names.

use super::Wall;
use super::lanes::Lanes;
use super::slots::Slot;
use super::tuning::FLOOR_BRAKE;
use crate::math::{Vec2, vec2};

#[derive(Clone, Copy)]
pub struct Floor {
    /// Of a disc in the middle of the world. 0 for a flat floor.
    pub radius: f32,
    /// As a share of how well anything else grips.
    pub grip: f32,
    /// Rolling resistance, as a share of the push.
    pub brake: f32,
}

/// Its functions take the size of the world.
pub struct Space {
    pub(super) floor: Floor,
    /// The share of its speed that a body loses in a second.
    drag: f32,
    /// Where the floor is, as a share of the world's size: its centre, or any point on a flat one.
    pub(super) floor_at: f32,
    /// How far a point is from each of [`Wall::ALL`].
    pub(super) distances: fn(&Self, Vec2, Vec2) -> [f32; 3],
    /// The direction against gravity at a point.
    pub(super) up: fn(Vec2, Vec2) -> Vec2,
    /// Gives each body this much gravity for this many seconds.
    pub(super) accelerate: fn(&Self, Vec2, &mut [Slot], f32, f32),
}

impl Space {
    /// A floor and two walls.
    pub const WELL: Self = Self {
        floor: Floor { radius: 0.0, grip: 1.0, brake: FLOOR_BRAKE },
        drag: 0.0,
        floor_at: 1.0,
        distances: |_, size, to| {
            [
                Wall::Floor.distance(size, to),
                Wall::Left.distance(size, to),
                Wall::Right.distance(size, to),
            ]
        },
        up: |_, _| vec2(0.0, -1.0),
        accelerate: |_, _, bodies, gravity, seconds| {
            let change = Lanes::new([0.0, gravity * seconds, 0.0, 0.0]);
            bodies.iter_mut().for_each(|slot| slot.motion += change);
        },
    };

    /// No walls, and for a floor a pinned core that pulls equally hard at any distance.
    pub const fn round(core: Floor, drag: f32) -> Self {
        Self {
            floor: core,
            drag,
            floor_at: 0.5,
            distances: |space, size, to| {
                [(to - size * 0.5).length() - space.floor.radius, f32::MAX, f32::MAX]
            },
            up: outwards,
            accelerate: |space, size, bodies, gravity, seconds| {
                let kept = 1.0 - space.drag * seconds;
                for slot in bodies {
                    let [x, y, ..] = slot.place.to_array();
                    let pull = outwards(size, vec2(x, y)) * (gravity * seconds);
                    slot.motion = slot.motion * Lanes::new([kept, kept, kept, 1.0])
                        - Lanes::new([pull.x, pull.y, 0.0, 0.0]);
                }
            },
        }
    }
}

#[inline(always)]
fn outwards(size: Vec2, at: Vec2) -> Vec2 {
    let offset = at - size * 0.5;
    // The very centre has no way out, and gets none.
    offset * (1.0 / offset.length().max(1e-3))
}
