//! How stiff and how grippy contacts are.

use super::lanes::Lanes;
use super::space::Floor;
use super::{Contact, Settings, Space, Wall};

/// The spring that pushes overlapping bodies apart, in Hz. At 30 a Sun sinks visibly into Moons.
pub const CONTACT_HERTZ: f32 = 160.0;

/// Far past critical damping, so that an overlap closes without ringing.
pub const DAMPING_RATIO: f32 = 10.0;

/// The fastest that an overlap is pushed out, in units/s.
pub const MAX_PUSH_SPEED: f32 = 420.0;

/// Rolling resistance, as a share of a contact's push. Friction alone never stops a rolling body.
/// Between bodies there is only enough to end a slow rocking: more would hold up snowmen.
pub const FLOOR_BRAKE: f32 = 0.22;
pub const BODY_BRAKE: f32 = 0.08;

/// Rolling resistance in an impact, where it is enough to stop a body turning at all.
const IMPACT_BRAKE: f32 = 1.0;

/// In one substep a contact's load may grow by this factor, plus this many times the weight of
/// the bodies. That follows a settling pile within a step or two, and misses a spike entirely.
pub const LOAD_RISE: f32 = 1.25;
const LOAD_RISE_WEIGHTS: f32 = 2.0;

/// A load grips no harder once it is the weight of this much mass: two Suns. Were there no limit,
/// an arch from wall to wall would lock tighter the harder a growing body pressed on it.
const MOST_GRIPPING_MASS: f32 = 570.0;

/// A damped spring, as the two factors that make a rigid constraint behave like one.
#[derive(Clone, Copy, Default)]
pub struct Softness<T> {
    /// The share of an overlap to remove each second.
    pub rate: T,
    /// The share of the rigid impulse to apply.
    pub strength: T,
}

impl Softness<f32> {
    fn new(hertz: f32, substep: f32) -> Self {
        let omega = core::f32::consts::TAU * hertz;
        let damping = 2.0 * DAMPING_RATIO + substep * omega;
        let stiffness = substep * omega * damping;
        Self { rate: omega / damping, strength: stiffness / (1.0 + stiffness) }
    }
}

pub struct Surface {
    /// 1 if it is round, the x and y of its normal if it is not, and its rolling resistance.
    pub shape: Lanes,
    pub friction: f32,
}

/// The settings, in the form that the passes use.
pub struct Tuning {
    pub per_substep: Lanes,
    /// Of each wall, and then of a body.
    surfaces: [Surface; 4],
    /// Constants are kept here, as V8 would otherwise build them afresh for every batch.
    pub zero: Lanes,
    pub one: Lanes,
    pub most_push_speed: Lanes,
    /// Gives two bodies on the very same spot a direction to part in.
    pub speck: Lanes,
    /// 1 when friction acts at the rim, 0 when it acts at the centre.
    pub leverage: Lanes,
    /// A disc pushed at its rim gives way three times as easily as one pushed at its centre.
    pub sliding_mass: Lanes,
    pub impact_brake: Lanes,
    /// How much the load may rise in a substep, as a speed.
    pub load_rise: Lanes,
    pub most_gripping_load: Lanes,
    /// -1 while a body grows, otherwise 0. Growth shoves whole piles, and taking that speed back
    /// needs as many passes as giving it did, so easing off then counts as unfinished work too.
    pub easing_counts: Lanes,
    pub between_bodies: Softness<Lanes>,
    pub against_walls: Softness<Lanes>,
}

impl Tuning {
    pub fn new(settings: &Settings, space: &Space, substep: f32, growing: bool) -> Self {
        let hertz = CONTACT_HERTZ.min(1.0 / (3.0 * substep));
        let softness = |hertz| {
            let Softness { rate, strength } = Softness::new(hertz, substep);
            Softness { rate: Lanes::splat(rate), strength: Lanes::splat(strength) }
        };
        let (Floor { radius, grip, brake }, friction) = (space.floor, settings.friction);
        let leverage = f32::from(u8::from(settings.friction_at_rim));
        let unit_weight = Settings::GAME.gravity * substep;
        let load_rise = LOAD_RISE_WEIGHTS * unit_weight;
        Self {
            per_substep: Lanes::splat(1.0 / substep),
            surfaces: [
                Surface {
                    shape: Lanes::new([radius.min(1.0), 0.0, -1.0, brake]),
                    friction: friction * grip,
                },
                Surface { shape: Lanes::new([0.0, 1.0, 0.0, BODY_BRAKE]), friction },
                Surface { shape: Lanes::new([0.0, -1.0, 0.0, BODY_BRAKE]), friction },
                Surface { shape: Lanes::new([1.0, 0.0, 0.0, BODY_BRAKE]), friction },
            ],
            zero: Lanes::default(),
            one: Lanes::splat(1.0),
            most_push_speed: Lanes::splat(MAX_PUSH_SPEED),
            speck: Lanes::splat(1e-9),
            leverage: Lanes::splat(leverage),
            sliding_mass: Lanes::splat(1.0 / (1.0 + 2.0 * leverage)),
            impact_brake: Lanes::splat(if settings.soak_spin { IMPACT_BRAKE } else { 0.0 }),
            load_rise: Lanes::splat(if settings.spend_impacts { load_rise } else { 1e9 }),
            most_gripping_load: Lanes::splat(MOST_GRIPPING_MASS * unit_weight),
            easing_counts: Lanes::splat(-f32::from(u8::from(growing))),
            between_bodies: softness(hertz),
            against_walls: softness(2.0 * hertz),
        }
    }

    /// What the body of this contact presses on.
    #[inline(always)]
    pub fn surface(&self, contact: &Contact) -> &Surface {
        &self.surfaces[contact.other.slot().min(Wall::ALL.len())]
    }
}
