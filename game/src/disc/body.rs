//! A body, and the stages it grows through.

use super::vector::Vector;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub position: Vector,
    pub velocity: Vector,
    pub radius: f64,
    /// In grains. A whole number, so the disc's books balance exactly.
    pub mass: u32,
    /// The number of the grain it grew from. A merged body keeps that of its heavier part.
    pub id: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Stage {
    Dust,
    Pebble,
    Rock,
    Planetesimal,
    Protoplanet,
}

impl Stage {
    pub const COUNT: usize = 5;

    #[inline(always)]
    pub fn of(mass: u32) -> Self {
        match mass {
            ..3 => Self::Dust,
            3..8 => Self::Pebble,
            8..20 => Self::Rock,
            20..=60 => Self::Planetesimal,
            _ => Self::Protoplanet,
        }
    }
}

impl Body {
    /// Orders bodies by mass with no ties: of two equals, the lower number counts as heavier.
    #[inline(always)]
    pub fn rank(&self) -> u64 {
        u64::from(self.mass) << 32 | u64::from(!self.id)
    }

    /// Where it is `time` steps from now, if nothing turns it.
    #[inline(always)]
    pub fn at(&self, time: f64) -> Vector {
        self.position + self.velocity * time
    }
}
