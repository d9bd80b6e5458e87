//! The arithmetic of a contact, done for four contacts at once. No two of the four share a body.
//!
//! Each contact joins `a` to `b`, with the normal pointing from `a` to `b`. A wall is an `a` with
//! no radius and infinite mass, and a core is one with a radius.

use super::lanes::Lanes;
use super::slots::{Ends, Links, Slot};
use super::tuning::{BODY_BRAKE, LOAD_RISE, MAX_PUSH_SPEED, Softness, Tuning};
use super::{Contact, Impulse, Other, Wall};
use crate::math::vec2;

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    /// Before the move: stop bodies closing, and push overlaps apart.
    Soft,
    /// After the move: the same with no push, which takes the push's speed back. Then friction.
    Rigid,
    /// The rigid pass with its point taken away, for when it is switched off.
    FrictionOnly,
}

#[derive(Default)]
pub struct Batch {
    /// Which of the world's contacts each lane holds. A spare lane holds none.
    pub contacts: [usize; 4],
    links: Links,
    /// 1 where `a` is a body or a core, 0 where it is a wall and the normal never changes.
    round: Lanes,
    normal_x: Lanes,
    normal_y: Lanes,
    gap: Lanes,
    /// The impulse that keeps up with growth.
    growth: Lanes,
    /// The impulse that changes the closing speed by one.
    mass: Lanes,
    /// Of `a` and `b`.
    inverse_masses: (Lanes, Lanes),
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
    /// Takes up the contacts that it has been dealt. They have yet to be measured.
    pub fn load(&mut self, contacts: &[Contact], slots: &[Slot], tuning: &Tuning) {
        // A spare lane joins the floor to itself, and so moves nothing.
        let mut links = Links::default();
        let (mut impulses, mut surfaces) = ([Lanes::default(); 4], [Lanes::default(); 4]);
        let (mut peak, mut friction) = ([0.0; 4], [0.0; 4]);
        for lane in 0..4 {
            let Some(contact) = contacts.get(self.contacts[lane]) else { break };
            links.join(lane, contact.other.slot(), Other::Body(contact.body).slot());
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
        let (Ends { inverse_mass: light_a, .. }, Ends { inverse_mass: light_b, .. }) =
            links.gather(slots);
        let ([.., radius_a, growth_a], [.., radius_b, growth_b]) = links.places(slots);
        let mass = invert(light_a + light_b);
        let roll_b = round.if_positive(radius_a / (radius_a + radius_b), one);
        let roll_a = one - roll_b;
        let turning = light_a * roll_a * roll_a + light_b * roll_b * roll_b;
        let (bodies, walls) = (tuning.between_bodies, tuning.against_walls);
        *self = Self {
            contacts: self.contacts,
            links,
            round,
            normal_x,
            normal_y,
            gap: zero,
            growth: mass * (growth_a + growth_b),
            inverse_masses: (light_a, light_b),
            mass,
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
    #[inline(always)]
    pub fn measure(&mut self, slots: &[Slot]) {
        let ([ax, ay, radius_a, _], [bx, by, radius_b, _]) = self.links.places(slots);
        // The speck gives two bodies on the very same spot a direction to part in.
        let (dx, dy) = (bx - ax, by - ay - Lanes::splat(1e-9));
        let per_unit = Lanes::splat(1.0) / (dx * dx + dy * dy).sqrt();
        self.normal_x = self.round.if_positive(dx * per_unit, self.normal_x);
        self.normal_y = self.round.if_positive(dy * per_unit, self.normal_y);
        self.gap = dx * self.normal_x + dy * self.normal_y - radius_a - radius_b;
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

        let (mut a, mut b) = self.links.gather(slots);
        self.apply_push(&mut a, &mut b, load);
        self.apply_grip(&mut a, &mut b, grip, tuning);
        self.apply_brake(&mut a, &mut b, brake);
        self.links.scatter(slots, a, b);
    }

    /// Corrects each impulse once. Returns how far from right each contact was, as a speed.
    #[inline(always)]
    pub fn solve(&mut self, slots: &mut [Slot], pass: Pass, tuning: &Tuning) -> Lanes {
        let (mut a, mut b) = self.links.gather(slots);
        if pass == Pass::Soft {
            // Then only half of each motion is used, and the other half is never shuffled.
            (a.inverse_mass, b.inverse_mass) = self.inverse_masses;
        }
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
        match pass {
            Pass::Soft => self.links.scatter_velocities(slots, a, b),
            _ => self.links.scatter(slots, a, b),
        }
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
                let pressed = rigid + self.growth;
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
