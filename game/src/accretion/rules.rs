//! A way to play, as a value.
//!
//! All that differs between two ways is in a table of numbers and functions, so a program carries
//! the code of only the rules that it names.

use super::bot::Taste;
use super::{Flight, Game, classic, orbit};
use crate::codec::Unreadable;
use crate::math::Vec2;
use crate::physics::{Body, Settings, Space};

/// Rules that are released never change: a change is a new version, beside the old.
#[derive(Clone, Copy)]
pub struct Rules(pub(super) &'static Table);

impl Rules {
    /// Bodies fall into a well.
    pub const CLASSIC: Self = Self(&classic::TABLE);

    /// Bodies fall towards a core, from a ring round it.
    pub const ORBIT: Self = Self(&orbit::TABLE);

    /// Every version of every way to play.
    pub const ALL: &[Self] = &[Self::CLASSIC, Self::ORBIT];

    /// Finds rules by their name, such as `"orbit"`, and their version.
    pub fn find(name: &str, version: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|rules| rules.name() == name && rules.version() == version)
    }

    pub fn id(self) -> RulesId {
        self.0.id
    }

    pub fn name(self) -> &'static str {
        self.id().name()
    }

    pub fn version(self) -> u32 {
        self.id().version()
    }

    /// The width and height of all that a view must show.
    pub fn field(self) -> Vec2 {
        self.0.field
    }

    /// The circles of a round field. A well has none.
    pub fn rings(self) -> Option<Rings> {
        self.0.rings
    }

    /// Whether the last aim is next to the first.
    pub fn aims_wrap(self) -> bool {
        self.0.rings.is_some()
    }

    /// What the solver runs with.
    pub fn settings(self) -> Settings {
        self.0.settings
    }
}

impl PartialEq for Rules {
    fn eq(&self, other: &Self) -> bool {
        self.id() == other.id()
    }
}

impl Eq for Rules {}

impl core::fmt::Debug for Rules {
    fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
        write!(formatter, "{} {}", self.name(), self.version())
    }
}

/// Says which rules, and brings none of their code. Links and saves hold its number: a hundred for
/// each way to play after the first, plus the version.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RulesId(pub(super) u32);

impl RulesId {
    pub const CLASSIC: Self = Self(super::RULES_VERSION);
    pub const ORBIT: Self = Self(101);

    /// A number that is not known here belongs to a later release.
    pub fn from_number(number: u32) -> Result<Self, Unreadable> {
        match Self(number) {
            id @ (Self::CLASSIC | Self::ORBIT) => Ok(id),
            Self(0) => Err(Unreadable::Damaged),
            _ => Err(Unreadable::Newer),
        }
    }

    pub fn number(self) -> u32 {
        self.0
    }

    /// As it stands in an address.
    pub fn name(self) -> &'static str {
        if self.0 < 100 { "classic" } else { "orbit" }
    }

    pub fn version(self) -> u32 {
        self.0 % 100
    }

    /// This brings the code of all rules with it.
    pub fn rules(self) -> Rules {
        if self == Self::ORBIT { Rules::ORBIT } else { Rules::CLASSIC }
    }

    /// Refuses any rules but `expected`, as a program that knew no later ones would.
    pub(super) fn must_be(self, expected: Self) -> Result<(), Unreadable> {
        match self.0 {
            number if number == expected.0 => Ok(()),
            number if number > expected.0 => Err(Unreadable::Newer),
            _ => Err(Unreadable::Damaged),
        }
    }
}

/// Radii about the middle of a round field, in units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rings {
    pub core: f32,
    /// The pile must stay within this.
    pub limit: f32,
    /// The held body's centre is on this.
    pub launch: f32,
}

pub(super) struct Table {
    pub id: RulesId,
    pub field: Vec2,
    pub rings: Option<Rings>,
    pub space: &'static Space,
    pub settings: Settings,
    /// From the floor to the limit, in units.
    pub depth: f32,
    /// Aims run from 0 to this, across the field or once round it.
    pub sweep: u32,
    /// The nearest whole aim that a body of this radius can take.
    pub aim: fn(f32, f32) -> u32,
    /// The aim that holds a body nearest to a point.
    pub aim_towards: fn(Vec2) -> f32,
    /// Where a body starts from an aim, and its velocity.
    pub launch: fn(f32) -> (Vec2, Vec2),
    pub flight: fn(&Game, f32) -> Flight,
    /// How far a body's edge is inside the limit, in units.
    pub headroom: fn(&Body) -> f32,
    /// The part of a body's speed that counts towards its only passing the limit.
    pub passing_speed: fn(&Body) -> f32,
    /// The countdown moves on one step in this many.
    pub patience: u32,
    /// All that happens in a step, but for the clock and the countdown.
    pub step: fn(&mut Game),
    pub taste: Taste,
}
