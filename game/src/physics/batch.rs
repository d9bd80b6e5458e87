//! The arithmetic of a contact, done for four contacts at once. No two of the four share a body.
//!
//! Each contact joins `a` to `b`, with the normal pointing from `a` to `b`. A wall is an `a` with
//! no radius and infinite mass.

use super::lanes::Lanes;
use super::{Contact, Impulse, Other, Settings, Wall};
use crate::math::vec2;

/// The spring that pushes overlapping bodies apart, in Hz. At 30 a Sun sinks visibly into Moons.
pub const CONTACT_HERTZ: f32 = 120.0;

/// Far past critical damping, so that an overlap closes without ringing.
pub const DAMPING_RATIO: f32 = 10.0;

/// The fastest that an overlap is pushed out, in units/s.
pub const MAX_PUSH_SPEED: f32 = 420.0;

/// Rolling resistance, as a share of a contact's push. Friction alone never stops a rolling body.
/// Between bodies there is only enough to end a slow rocking: more would hold up snowmen.
const FLOOR_BRAKE: f32 = 0.16;
const BODY_BRAKE: f32 = 0.03;

/// Rolling resistance in an impact, where it is enough to stop a body turning at all.
const IMPACT_BRAKE: f32 = 1.0;

/// In one substep a contact's load may grow by this factor, plus this many times the weight of
/// the bodies. That follows a settling pile within a step or two, and misses a spike entirely.
const LOAD_RISE: f32 = 1.25;
const LOAD_RISE_WEIGHTS: f32 = 2.0;

/// A damped spring, as the two factors that make a rigid constraint behave like one.
#[derive(Clone, Copy, Default)]
struct Softness<T> {
    /// The share of an overlap to remove each second.
    rate: T,
    /// The share of the rigid impulse to apply.
    strength: T,
}

impl Softness<f32> {
    fn new(hertz: f32, substep: f32) -> Self {
        let omega = core::f32::consts::TAU * hertz;
        let damping = 2.0 * DAMPING_RATIO + substep * omega;
        let stiffness = substep * omega * damping;
        Self { rate: omega / damping, strength: stiffness / (1.0 + stiffness) }
    }
}

/// The settings, in the form that the passes use.
pub struct Tuning {
    per_substep: Lanes,
    friction: Lanes,
    /// 1 when friction acts at the rim, 0 when it acts at the centre.
    leverage: Lanes,
    /// A disc pushed at its rim gives way three times as easily as one pushed at its centre.
    sliding_mass: Lanes,
    impact_brake: Lanes,
    /// How much the load may rise in a substep, as a speed.
    load_rise: Lanes,
    between_bodies: Softness<Lanes>,
    against_walls: Softness<Lanes>,
}

impl Tuning {
    pub fn new(settings: &Settings, substep: f32) -> Self {
        let hertz = CONTACT_HERTZ.min(0.25 / substep);
        let softness = |hertz| {
            let Softness { rate, strength } = Softness::new(hertz, substep);
            Softness { rate: Lanes::splat(rate), strength: Lanes::splat(strength) }
        };
        let leverage = f32::from(u8::from(settings.friction_at_rim));
        let load_rise = LOAD_RISE_WEIGHTS * Settings::GAME.gravity * substep;
        Self {
            per_substep: Lanes::splat(1.0 / substep),
            friction: Lanes::splat(settings.friction),
            leverage: Lanes::splat(leverage),
            sliding_mass: Lanes::splat(1.0 / (1.0 + 2.0 * leverage)),
            impact_brake: Lanes::splat(if settings.soak_spin { IMPACT_BRAKE } else { 0.0 }),
            load_rise: Lanes::splat(if settings.spend_impacts { load_rise } else { 1e9 }),
            between_bodies: softness(hertz),
            against_walls: softness(2.0 * hertz),
        }
    }
}

/// What the solver keeps of a body or a wall, laid out to be fetched four at a time.
#[derive(Clone, Copy, Default)]
pub struct Slot {
    /// x, y, radius, growth
    pub place: Lanes,
    /// x and y of the velocity, rim speed, inverse mass
    pub motion: Lanes,
}

/// The motion of one end of each of four contacts.
struct Ends {
    x: Lanes,
    y: Lanes,
    rim: Lanes,
    inverse_mass: Lanes,
}

impl Ends {
    #[inline(always)]
    fn gather(slots: &[Slot], [i, j, k, l]: [usize; 4]) -> Self {
        let rows = [slots[i].motion, slots[j].motion, slots[k].motion, slots[l].motion];
        let [x, y, rim, inverse_mass] = Lanes::transpose(rows);
        Self { x, y, rim, inverse_mass }
    }

    #[inline(always)]
    fn scatter(self, slots: &mut [Slot], [i, j, k, l]: [usize; 4]) {
        [slots[i].motion, slots[j].motion, slots[k].motion, slots[l].motion] =
            Lanes::transpose([self.x, self.y, self.rim, self.inverse_mass]);
    }
}

#[inline(always)]
fn places(slots: &[Slot], [i, j, k, l]: [usize; 4]) -> [Lanes; 4] {
    Lanes::transpose([slots[i].place, slots[j].place, slots[k].place, slots[l].place])
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    /// Before the move: stop bodies closing, and push overlaps apart.
    Soft,
    /// After the move: the same with no push, which takes the push's speed back.
    Rigid,
}

pub struct Batch {
    /// Which of the world's contacts each lane holds. A spare lane holds none.
    contacts: [usize; 4],
    a: [usize; 4],
    b: [usize; 4],
    /// 1 where `a` is a body, 0 where it is a wall and the normal never changes.
    round: Lanes,
    normal_x: Lanes,
    normal_y: Lanes,
    gap: Lanes,
    /// How fast growth closes the gap.
    growth: Lanes,
    /// The impulse that changes the closing speed by one.
    mass: Lanes,
    softness: Softness<Lanes>,
    /// How much each rim speed counts towards rolling, and the impulse that changes that by one.
    roll_a: Lanes,
    roll_b: Lanes,
    rolling_mass: Lanes,
    steady_brake: Lanes,
    impulse: Impulse<Lanes>,
    peak: Lanes,
}

impl Batch {
    pub fn new(members: &[usize], contacts: &[Contact], slots: &[Slot], tuning: &Tuning) -> Self {
        // A spare lane joins the floor to itself, and so moves nothing.
        let (mut indices, mut a, mut b) = ([usize::MAX; 4], [0; 4], [0; 4]);
        let (mut impulses, mut surfaces) = ([Lanes::default(); 4], [Lanes::default(); 4]);
        let mut peak = [0.0; 4];
        for (lane, &index) in (0..4).zip(members) {
            let contact = &contacts[index];
            indices[lane] = index;
            (a[lane], b[lane]) = (contact.other.slot(), Other::Body(contact.body).slot());
            let Impulse { push, grip, brake, load } = contact.impulse;
            impulses[lane] = Lanes::new([push, grip, brake, load]);
            peak[lane] = contact.peak;
            surfaces[lane] = Lanes::new(match contact.other {
                Other::Body(_) => [1.0, 0.0, 0.0, BODY_BRAKE],
                Other::Wall(Wall::Floor) => [0.0, 0.0, -1.0, FLOOR_BRAKE],
                Other::Wall(side) => [0.0, side.normal().x, 0.0, BODY_BRAKE],
            });
        }
        let [push, grip, brake, load] = Lanes::transpose(impulses);
        let [round, normal_x, normal_y, steady_brake] = Lanes::transpose(surfaces);

        let (zero, one) = (Lanes::default(), Lanes::splat(1.0));
        let invert = |value: Lanes| value.if_positive(one / value, zero);
        let light_a = Ends::gather(slots, a).inverse_mass;
        let light_b = Ends::gather(slots, b).inverse_mass;
        let (radius_a, radius_b) = (places(slots, a)[2], places(slots, b)[2]);
        let roll_b = round.if_positive(radius_a / (radius_a + radius_b), one);
        let roll_a = one - roll_b;
        let turning = light_a * roll_a * roll_a + light_b * roll_b * roll_b;
        let (bodies, walls) = (tuning.between_bodies, tuning.against_walls);
        let mut batch = Self {
            contacts: indices,
            a,
            b,
            round,
            normal_x,
            normal_y,
            gap: zero,
            growth: zero,
            mass: invert(light_a + light_b),
            softness: Softness {
                rate: round.if_positive(bodies.rate, walls.rate),
                strength: round.if_positive(bodies.strength, walls.strength),
            },
            roll_a,
            roll_b,
            rolling_mass: invert(turning + turning),
            steady_brake,
            impulse: Impulse { push, grip, brake, load },
            peak: Lanes::new(peak),
        };
        batch.measure(slots);
        batch
    }

    /// Writes what the passes found back to the world's contacts.
    pub fn report(&self, contacts: &mut [Contact]) {
        let Impulse { push, grip, brake, load } = self.impulse;
        let impulses = Lanes::transpose([push, grip, brake, load]);
        let shapes = Lanes::transpose([self.normal_x, self.normal_y, self.gap, self.peak]);
        for lane in 0..4 {
            let Some(contact) = contacts.get_mut(self.contacts[lane]) else { break };
            let [push, grip, brake, load] = impulses[lane].to_array();
            let [x, y, gap, peak] = shapes[lane].to_array();
            contact.impulse = Impulse { push, grip, brake, load };
            (contact.normal, contact.gap, contact.peak) = (vec2(x, y), gap, peak);
        }
    }

    /// Finds each normal and gap from where the bodies are now.
    pub fn measure(&mut self, slots: &[Slot]) {
        let [ax, ay, radius_a, growth_a] = places(slots, self.a);
        let [bx, by, radius_b, growth_b] = places(slots, self.b);
        // The speck gives two bodies on the very same spot a direction to part in.
        let (dx, dy) = (bx - ax, by - ay - Lanes::splat(1e-9));
        let per_unit = Lanes::splat(1.0) / (dx * dx + dy * dy).sqrt();
        self.normal_x = self.round.if_positive(dx * per_unit, self.normal_x);
        self.normal_y = self.round.if_positive(dy * per_unit, self.normal_y);
        self.gap = dx * self.normal_x + dy * self.normal_y - radius_a - radius_b;
        self.growth = growth_a + growth_b;
    }

    /// Starts a substep from the last one's steady load, so that a pile holds itself up without
    /// working that out afresh. An impact is over and done with: applied again, it is a bounce.
    pub fn warm_start(&mut self, slots: &mut [Slot], tuning: &Tuning) {
        let last = self.impulse;
        let load =
            last.push.min(last.load * Lanes::splat(LOAD_RISE) + self.mass * tuning.load_rise);
        let grip = last.grip.within(tuning.friction * load);
        let brake = last.brake.within(self.steady_brake * load);
        self.impulse = Impulse { push: load, grip, brake, load };

        let (mut a, mut b) = (Ends::gather(slots, self.a), Ends::gather(slots, self.b));
        self.apply_push(&mut a, &mut b, load);
        self.apply_grip(&mut a, &mut b, grip, tuning);
        self.apply_brake(&mut a, &mut b, brake);
        a.scatter(slots, self.a);
        b.scatter(slots, self.b);
    }

    /// Corrects each impulse once. Returns how much more each contact had to push, as a speed.
    #[inline(always)]
    pub fn solve(&mut self, slots: &mut [Slot], pass: Pass, tuning: &Tuning) -> Lanes {
        let (zero, one) = (Lanes::default(), Lanes::splat(1.0));
        let (mut a, mut b) = (Ends::gather(slots, self.a), Ends::gather(slots, self.b));
        let old = self.impulse;

        // Across a gap, bodies may close just fast enough to touch at the end of the substep.
        let allowed = self.gap.max(zero) * tuning.per_substep;
        let parting = (b.x - a.x) * self.normal_x + (b.y - a.y) * self.normal_y;
        let push = if pass == Pass::Soft {
            let spring =
                (self.gap.min(zero) * self.softness.rate).max(Lanes::splat(-MAX_PUSH_SPEED));
            let rigid = old.push - self.mass * (parting + allowed + spring - self.growth);
            rigid * self.gap.if_positive(one, self.softness.strength)
        } else {
            old.push - self.mass * (parting + allowed)
        };
        let push = push.max(zero);
        self.apply_push(&mut a, &mut b, push - old.push);

        let impact = (push - old.load).max(zero);
        let rolling = b.rim * self.roll_b - a.rim * self.roll_a;
        let most_brake = self.steady_brake * push + tuning.impact_brake * impact;
        let brake = (old.brake - self.rolling_mass * rolling).within(most_brake);
        self.apply_brake(&mut a, &mut b, brake - old.brake);

        let passing = (b.y - a.y) * self.normal_x - (b.x - a.x) * self.normal_y;
        let sliding = passing - (a.rim + b.rim) * tuning.leverage;
        let grip = old.grip - self.mass * tuning.sliding_mass * sliding;
        let grip = grip.within(tuning.friction * push);
        self.apply_grip(&mut a, &mut b, grip - old.grip, tuning);

        self.impulse = Impulse { push, grip, brake, load: old.load };
        self.peak = self.peak.max(push);
        let correction = (push - old.push) * (a.inverse_mass + b.inverse_mass);
        a.scatter(slots, self.a);
        b.scatter(slots, self.b);
        correction
    }

    #[inline(always)]
    fn apply_push(&self, a: &mut Ends, b: &mut Ends, push: Lanes) {
        shove(a, b, push * self.normal_x, push * self.normal_y);
    }

    #[inline(always)]
    fn apply_grip(&self, a: &mut Ends, b: &mut Ends, grip: Lanes, tuning: &Tuning) {
        shove(a, b, -grip * self.normal_y, grip * self.normal_x);
        // A disc's rim answers a push along it twice as readily as its centre does.
        let twist = (grip + grip) * tuning.leverage;
        a.rim -= twist * a.inverse_mass;
        b.rim -= twist * b.inverse_mass;
    }

    #[inline(always)]
    fn apply_brake(&self, a: &mut Ends, b: &mut Ends, brake: Lanes) {
        let twist = brake + brake;
        a.rim -= twist * (self.roll_a * a.inverse_mass);
        b.rim += twist * (self.roll_b * b.inverse_mass);
    }
}

/// Gives `b` an impulse and `a` its opposite.
#[inline(always)]
fn shove(a: &mut Ends, b: &mut Ends, x: Lanes, y: Lanes) {
    a.x -= x * a.inverse_mass;
    a.y -= y * a.inverse_mass;
    b.x += x * b.inverse_mass;
    b.y += y * b.inverse_mass;
}
