//! No snowmen. A body dropped dead centre on another would balance there for ever, since nothing
//! in a simulation trembles. This supplies the tremble.

use alloc::vec::Vec;

use super::solver::Scene;
use super::{Other, STEP};
use crate::math::Vec2;

/// The crown reaches this far from the top, as the sine of the angle (20°). Beyond it, gravity
/// rolls a body off briskly with no help.
const CROWN: f32 = 0.34;

/// The sideways nudge, as a share of gravity. It reads as rolling, not as a kick.
pub const NUDGE: f32 = 0.22;

/// Surfaces nearer than this lean on each other, in units.
const TOUCHING: f32 = 0.5;

#[derive(Clone, Copy, Default)]
pub enum Footing {
    #[default]
    Airborne,
    /// Touching one body and nothing else. Holds the way that body pushes.
    Perched(Vec2),
    /// Anything else. Nudging a body that is pinned would only make it tremble.
    Braced,
}

impl Footing {
    /// Takes account of a contact that pushes this body in the direction `push`.
    #[inline(always)]
    fn add(&mut self, push: Vec2, from_body: bool) {
        *self = match *self {
            Self::Airborne if from_body => Self::Perched(push),
            _ => Self::Braced,
        };
    }
}

/// `footings` is working space.
pub fn nudge(scene: &mut Scene, footings: &mut Vec<Footing>) {
    footings.clear();
    footings.resize(scene.bodies.len(), Footing::Airborne);
    let footings = footings.as_mut_slice();
    for contact in scene.contacts.iter().filter(|contact| contact.gap < TOUCHING) {
        footings[contact.body].add(contact.normal, matches!(contact.other, Other::Body(_)));
        if let Other::Body(other) = contact.other {
            footings[other].add(-contact.normal, true);
        }
    }
    for (body, footing) in scene.bodies.iter_mut().zip(footings) {
        let Footing::Perched(push) = *footing else { continue };
        let up = (scene.space.up)(scene.well, body.position);
        let lean = push.dot(up.turned());
        if push.dot(up) > 0.0 && lean.abs() < CROWN {
            // From dead centre it goes towards the middle of the well, where there is more room.
            let lean = if lean == 0.0 { scene.well.x / 2.0 - body.position.x } else { lean };
            body.velocity += push.turned() * (NUDGE * scene.settings.gravity * STEP).copysign(lean);
        }
    }
}
