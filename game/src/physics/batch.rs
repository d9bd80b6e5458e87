//! The arithmetic of a contact, done for four contacts at once. No two of the four share a body.
//!
//! Each contact joins `a` to `b`, with the normal pointing from `a` to `b`. A wall is an `a` with
//! no radius and infinite mass, and a core is one with a radius.

use super::lanes::Lanes;
use super::tuning::{BODY_BRAKE, LOAD_RISE, MAX_PUSH_SPEED, Softness, Tuning};
use super::{Contact, Impulse, Other, Wall};
use crate::math::vec2;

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
    /// After the move: the same with no push, which takes the push's speed back. Then friction.
    Rigid,
    /// The rigid pass with its point taken away, for when it is switched off.
    FrictionOnly,
}

pub struct Batch {
    /// Which of the world's contacts each lane holds. A spare lane holds none.
    contacts: [usize; 4],
    a: [usize; 4],
    b: [usize; 4],
    /// 1 where `a` is a body or a core, 0 where it is a wall and the normal never changes.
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
    friction: Lanes,
    impulse: Impulse<Lanes>,
    peak: Lanes,
}

impl Batch {
    pub fn new(members: &[usize], contacts: &[Contact], slots: &[Slot], tuning: &Tuning) -> Self {
        // A spare lane joins the floor to itself, and so moves nothing.
        let (mut indices, mut a, mut b) = ([usize::MAX; 4], [0; 4], [0; 4]);
        let (mut impulses, mut surfaces) = ([Lanes::default(); 4], [Lanes::default(); 4]);
        let (mut peak, mut friction) = ([0.0; 4], [0.0; 4]);
        for (lane, &index) in (0..4).zip(members) {
            let contact = &contacts[index];
            indices[lane] = index;
            (a[lane], b[lane]) = (contact.other.slot(), Other::Body(contact.body).slot());
            let Impulse { push, grip, brake, load } = contact.impulse;
            impulses[lane] = Lanes::new([push, grip, brake, load]);
            peak[lane] = contact.peak;
            (surfaces[lane], friction[lane]) = match contact.other {
                Other::Body(_) => (Lanes::new([1.0, 0.0, 0.0, BODY_BRAKE]), tuning.friction),
                Other::Wall(Wall::Floor) => (tuning.floor, tuning.floor_friction),
                Other::Wall(side) => {
                    (Lanes::new([0.0, side.normal().x, 0.0, BODY_BRAKE]), tuning.friction)
                }
            };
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
            friction: Lanes::new(friction),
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
        let gripping = load.min(tuning.most_gripping_load);
        let grip = last.grip.within(self.friction * gripping);
        let brake = last.brake.within(self.steady_brake * gripping);
        self.impulse = Impulse { push: load, grip, brake, load };

        let (mut a, mut b) = (Ends::gather(slots, self.a), Ends::gather(slots, self.b));
        self.apply_push(&mut a, &mut b, load);
        self.apply_grip(&mut a, &mut b, grip, tuning);
        self.apply_brake(&mut a, &mut b, brake);
        a.scatter(slots, self.a);
        b.scatter(slots, self.b);
    }

    /// Corrects each impulse once. Returns how far from right each contact was, as a speed.
    #[inline(always)]
    pub fn solve(&mut self, slots: &mut [Slot], pass: Pass, tuning: &Tuning) -> Lanes {
        let (mut a, mut b) = (Ends::gather(slots, self.a), Ends::gather(slots, self.b));
        let change = self.solve_push(&mut a, &mut b, pass, tuning);
        let mut error = change.max(change * tuning.easing_counts);
        if pass != Pass::Soft {
            let Impulse { push, load, .. } = self.impulse;
            let impact = (push - load).max(Lanes::default());
            let gripping = (push - impact).min(tuning.most_gripping_load) + impact;
            let most_brake = self.steady_brake * gripping + tuning.impact_brake * impact;
            self.solve_brake(&mut a, &mut b, most_brake);
            let change = self.solve_grip(&mut a, &mut b, self.friction * gripping, tuning);
            error = error.max(change.max(-change));
        }
        let error = error * (a.inverse_mass + b.inverse_mass);
        a.scatter(slots, self.a);
        b.scatter(slots, self.b);
        error
    }

    #[inline(always)]
    fn solve_push(&mut self, a: &mut Ends, b: &mut Ends, pass: Pass, tuning: &Tuning) -> Lanes {
        let zero = Lanes::default();
        // Across a gap, bodies may close just fast enough to touch at the end of the substep.
        let allowed = self.gap.max(zero) * tuning.per_substep;
        let parting = (b.x - a.x) * self.normal_x + (b.y - a.y) * self.normal_y;
        let rigid = self.impulse.push - self.mass * (parting + allowed);
        let push = match pass {
            Pass::Soft => {
                let spring = (-self.gap * self.softness.rate).min(Lanes::splat(MAX_PUSH_SPEED));
                let pressed = rigid + self.mass * self.growth;
                self.gap
                    .if_positive(pressed, (pressed + self.mass * spring) * self.softness.strength)
            }
            Pass::Rigid => rigid,
            Pass::FrictionOnly => self.impulse.push,
        };
        let push = push.max(zero);
        let change = push - core::mem::replace(&mut self.impulse.push, push);
        self.apply_push(a, b, change);
        self.peak = self.peak.max(push);
        change
    }

    #[inline(always)]
    fn solve_brake(&mut self, a: &mut Ends, b: &mut Ends, most: Lanes) {
        let brake = self.impulse.brake;
        let rolling = b.rim * self.roll_b - a.rim * self.roll_a;
        self.impulse.brake = (brake - self.rolling_mass * rolling).within(most);
        self.apply_brake(a, b, self.impulse.brake - brake);
    }

    #[inline(always)]
    fn solve_grip(&mut self, a: &mut Ends, b: &mut Ends, most: Lanes, tuning: &Tuning) -> Lanes {
        let grip = self.impulse.grip;
        let passing = (b.y - a.y) * self.normal_x - (b.x - a.x) * self.normal_y;
        // What rubs is the two rims, not the two centres.
        let sliding = passing - (a.rim + b.rim) * tuning.leverage;
        let holding = grip - self.mass * tuning.sliding_mass * sliding;
        self.impulse.grip = holding.within(most);
        let change = self.impulse.grip - grip;
        self.apply_grip(a, b, change, tuning);
        change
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
