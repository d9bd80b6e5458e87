//! A body and something it touches, or may touch before the step is out.

use crate::math::{Vec2, vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wall {
    /// In a round world this is the core, and the only wall.
    Floor,
    Left,
    Right,
}

impl Wall {
    pub const ALL: [Self; 3] = [Self::Floor, Self::Left, Self::Right];

    /// Points into the well.
    pub fn normal(self) -> Vec2 {
        [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(-1.0, 0.0)][self as usize]
    }

    /// A point on this wall of a well of the given size. The side walls go up for ever.
    pub fn point(self, well: Vec2) -> Vec2 {
        if self == Self::Left { Vec2::ZERO } else { well }
    }

    #[inline(always)]
    pub fn distance(self, well: Vec2, to: Vec2) -> f32 {
        match self {
            Self::Floor => well.y - to.y,
            Self::Left => to.x,
            Self::Right => well.x - to.x,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Other {
    Wall(Wall),
    /// The index of a body earlier in the world's list.
    Body(usize),
}

impl Other {
    /// Numbers walls and bodies alike, walls first.
    #[inline(always)]
    pub fn slot(self) -> usize {
        match self {
            Self::Wall(wall) => wall as usize,
            Self::Body(index) => Wall::ALL.len() + index,
        }
    }

    pub fn from_slot(slot: usize) -> Self {
        match Wall::ALL.get(slot) {
            Some(&wall) => Self::Wall(wall),
            None => Self::Body(slot - Wall::ALL.len()),
        }
    }
}

/// What a contact gives in one substep, in mass × units/s.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Impulse<T = f32> {
    /// Along the normal. Never negative: contacts do not pull.
    pub push: T,
    /// Along the surface, against sliding.
    pub grip: T,
    /// Against rolling.
    pub brake: T,
    /// The steady part of `push`. The rest is impact.
    pub load: T,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub body: usize,
    pub other: Other,
    pub impulse: Impulse,
    /// From `other` towards `body`.
    pub normal: Vec2,
    /// Between the two surfaces. Negative when they overlap.
    pub gap: f32,
    /// The hardest push of the last step. Zero if the two never met.
    pub peak: f32,
}

impl Contact {
    pub const fn new(body: usize, other: Other) -> Self {
        let impulse = Impulse { push: 0.0, grip: 0.0, brake: 0.0, load: 0.0 };
        Self { body, other, impulse, normal: Vec2::ZERO, gap: 0.0, peak: 0.0 }
    }

    pub fn involves(&self, index: usize) -> bool {
        self.body == index || self.other == Other::Body(index)
    }
}
