//! The ladder of ten. The rules, the stylesheet, the legend and the article all read this table.

/// A rung of the ladder, from 0 (the Moon) to 9 (the Sun).
pub type Tier = u8;

pub struct Kind {
    pub name: &'static str,
    /// In world units.
    pub radius: f32,
}

pub const LADDER: [Kind; 10] = [
    Kind { name: "Moon", radius: 30.0 },
    Kind { name: "Mercury", radius: 44.0 },
    Kind { name: "Mars", radius: 60.0 },
    Kind { name: "Venus", radius: 76.0 },
    Kind { name: "Earth", radius: 96.0 },
    Kind { name: "Neptune", radius: 120.0 },
    Kind { name: "Uranus", radius: 148.0 },
    Kind { name: "Saturn", radius: 182.0 },
    Kind { name: "Jupiter", radius: 228.0 },
    Kind { name: "Sun", radius: 285.0 },
];

pub const SUN: Tier = 9;

/// How many of the smallest kinds arrive to be dropped.
pub const ARRIVING_TIERS: Tier = 5;

pub fn radius(tier: Tier) -> f32 {
    LADDER[usize::from(tier)].radius
}

/// The points for making a body of this tier.
pub fn points(tier: Tier) -> u32 {
    u32::from(tier) * (u32::from(tier) + 1) / 2
}
