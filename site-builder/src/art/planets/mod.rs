//! The ten bodies, painted from layered gradients alone.
//!
//! A planet is `<div class="planet earth">`, at whatever width and height the page gives it.
//! `--spin` turns its surface under a light that stays still.

mod css;
mod giants;
mod light;
pub mod paint;
mod portrait;
mod rocky;
pub mod sheet;
mod vector;

use std::collections::BTreeMap;

use accretion_game::accretion::bodies::{Kind, LADDER};
use serde::Deserialize;

use super::colour::Colour;
use crate::problem::BEFORE_REMEDY;
use paint::Paint;
pub(crate) use portrait::Portrait;

const PAINTS: [fn() -> Paint; LADDER.len()] = [
    rocky::moon,
    rocky::mercury,
    rocky::mars,
    rocky::venus,
    rocky::earth,
    giants::neptune,
    giants::uranus,
    giants::saturn,
    giants::jupiter,
    giants::sun,
];

/// The `[planets]` table of the settings. `earth = "#2f6fd0"` moves Earth's whole palette so
/// that its signature colour becomes that one.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(transparent)]
pub struct Colours {
    signatures: BTreeMap<Name, Colour>,
    /// What `[bodies]` puts in place of the paint altogether.
    #[serde(skip)]
    portraits: BTreeMap<Name, Portrait>,
}

impl Colours {
    pub(crate) fn portray(&mut self, body: Name, portrait: Portrait) {
        self.portraits.insert(body, portrait);
    }
}

/// A name from the ladder, in lower case.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub fn of(kind: &Kind) -> Self {
        Self(kind.name.to_lowercase())
    }
}

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let known = LADDER.map(|kind| kind.name.to_lowercase());
        if known.contains(&name) {
            Ok(Self(name))
        } else {
            let known = known.join(", ");
            Err(format!("there is no planet called {name:?}{BEFORE_REMEDY}choose from {known}"))
        }
    }
}

pub struct Planet {
    /// In lower case, as its class has it.
    pub name: String,
    /// In world units.
    pub radius: f32,
    pub paint: Paint,
}

/// A body as a site shows it: by its portrait if it has one, or else by its paint.
pub(super) struct Likeness {
    pub planet: Planet,
    pub portrait: Option<Portrait>,
}

/// The ladder, from the Moon up.
pub fn painted(colours: &Colours) -> [Planet; LADDER.len()] {
    std::array::from_fn(|tier| {
        let name = Name::of(&LADDER[tier]);
        let mut paint = PAINTS[tier]();
        if let Some(&colour) = colours.signatures.get(&name) {
            paint.recolour(colour);
        }
        Planet { name: name.0, radius: LADDER[tier].radius, paint }
    })
}

pub(super) fn likenesses(colours: &Colours) -> [Likeness; LADDER.len()] {
    painted(colours).map(|planet| {
        let portrait = colours.portraits.get(&Name(planet.name.clone())).cloned();
        Likeness { planet, portrait }
    })
}

pub fn stylesheet(colours: &Colours) -> String {
    css::SHARED_RULES.to_owned() + &likenesses(colours).each_ref().map(css::rules).concat()
}
