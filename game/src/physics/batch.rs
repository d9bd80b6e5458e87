//! The arithmetic of a contact, done for four contacts at once. No two of the four share a body.
//!
//! Each contact joins `a` to `b`, with the normal pointing from `a` to `b`. A wall is an `a` with
//! no radius and infinite mass, and a core is one with a radius.

use super::lanes::Lanes;
use super::side::Side;
use super::slots::{Ends, Slot};
use super::tuning::{LOAD_RISE, Softness, Tuning};
use super::{Contact, Impulse, Other, Wall};
use crate::math::vec2;

/// What a lane with no contact is loaded from.
const SPARE: Contact = Contact::new(0, Other::Wall(Wall::Floor));

#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    /// Before the move: stop bodies closing, and push overlaps apart.
    Soft,
    /// After the move: the same with no push, which takes the push's speed back. Then friction.
    Rigid,
    /// The rigid pass with its point taken away, for when it is switched off.
    FrictionOnly,
}

/// What one stage of the rigid pass hands to the next.
#[derive(Clone, Copy, Default)]
pub struct Handover {
    a: Ends,
    b: Ends,
    push_error: Lanes,
    most_grip: Lanes,
}

#[derive(Default)]
pub struct Batch {
    /// Which of the world's contacts each lane holds. A spare lane holds none.
    pub contacts: [usize; 4],
    a: Side<false>,
    b: Side<true>,
    /// 1 where `a` is a body or a core, 0 where it is a wall and the normal never changes.
    round: Lanes,
    normal_x: Lanes,
    normal_y: Lanes,
    gap: Lanes,
    /// The impulse that keeps up with growth.
    growth: Lanes,
    /// The impulses that change the speeds of closing, rolling and sliding by one.
    mass: Lanes,
    rolling_mass: Lanes,
    sliding_mass: Lanes,
    softness: Softness<Lanes>,
    steady_brake: Lanes,
    friction: Lanes,
    impulse: Impulse<Lanes>,
    peak: Lanes,
}

impl Batch {
    /// Takes up the contacts that it has been dealt. They have yet to be measured.
    ///
    /// # Safety
    /// `slots` has one for each end of each contact, and stays put while this batch is in use.
    pub unsafe fn load(&mut self, contacts: &[Contact], slots: *mut Slot, tuning: &Tuning) {
        let (i, j, k, l) = unsafe {
            (
                self.link(0, contacts, slots),
                self.link(1, contacts, slots),
                self.link(2, contacts, slots),
                self.link(3, contacts, slots),
            )
        };
        let [push, grip, brake, load] = Lanes::transpose([row(i), row(j), row(k), row(l)]);
        self.impulse = Impulse { push, grip, brake, load };
        self.peak = Lanes::new([i.peak, j.peak, k.peak, l.peak]);
        let [i, j, k, l] =
            [tuning.surface(i), tuning.surface(j), tuning.surface(k), tuning.surface(l)];
        self.friction = Lanes::new([i.friction, j.friction, k.friction, l.friction]);
        [self.round, self.normal_x, self.normal_y, self.steady_brake] =
            Lanes::transpose([i.shape, j.shape, k.shape, l.shape]);

        let Tuning { zero, one, .. } = *tuning;
        let invert = |value: Lanes| value.if_positive(one / value, zero);
        let Self { a, b, round, .. } = self;
        ([.., a.inverse_mass], [.., b.inverse_mass]) = (a.links.motions(), b.links.motions());
        let ([.., radius_a, growth_a], [.., radius_b, growth_b]) =
            (a.links.places(), b.links.places());
        b.roll = round.if_positive(radius_a / (radius_a + radius_b), one);
        a.roll = one - b.roll;
        let (turning_a, turning_b) = (a.inverse_mass * a.roll, b.inverse_mass * b.roll);
        (a.braking, b.braking) = (turning_a + turning_a, turning_b + turning_b);
        let turning = turning_a * a.roll + turning_b * b.roll;
        self.mass = invert(a.inverse_mass + b.inverse_mass);
        self.rolling_mass = invert(turning + turning);
        self.sliding_mass = self.mass * tuning.sliding_mass;
        self.growth = self.mass * (growth_a + growth_b);
        let (bodies, walls) = (tuning.between_bodies, tuning.against_walls);
        self.softness = Softness {
            rate: round.if_positive(bodies.rate, walls.rate),
            strength: round.if_positive(bodies.strength, walls.strength),
        };
    }

    /// Points a lane at the ends of its contact. A spare lane joins the floor to itself, and so
    /// moves nothing.
    #[inline(always)]
    unsafe fn link<'a>(
        &mut self,
        lane: usize,
        contacts: &'a [Contact],
        slots: *mut Slot,
    ) -> &'a Contact {
        let (contact, b) = match contacts.get(self.contacts[lane]) {
            Some(contact) => (contact, Other::Body(contact.body).slot()),
            None => (&SPARE, SPARE.other.slot()),
        };
        unsafe {
            self.a.links.point(lane, slots.add(contact.other.slot()));
            self.b.links.point(lane, slots.add(b));
        }
        contact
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
    pub fn measure(&mut self, tuning: &Tuning) {
        let ([ax, ay, radius_a, _], [bx, by, radius_b, _]) =
            (self.a.links.places(), self.b.links.places());
        let (dx, dy) = (bx - ax, by - ay - tuning.speck);
        let per_unit = tuning.one / (dx * dx + dy * dy).sqrt();
        self.normal_x = self.round.if_positive(dx * per_unit, self.normal_x);
        self.normal_y = self.round.if_positive(dy * per_unit, self.normal_y);
        self.gap = dx * self.normal_x + dy * self.normal_y - radius_a - radius_b;
    }

    /// Starts a substep from the last one's steady load, so that a pile holds itself up without
    /// working that out afresh. An impact is over and done with: applied again, it is a bounce.
    #[inline(always)]
    pub fn warm_start(&mut self, tuning: &Tuning) {
        let last = self.impulse;
        let load =
            last.push.min(last.load * Lanes::splat(LOAD_RISE) + self.mass * tuning.load_rise);
        let gripping = load.min(tuning.most_gripping_load);
        let grip = last.grip.within(self.friction * gripping);
        let brake = last.brake.within(self.steady_brake * gripping);
        self.impulse = Impulse { push: load, grip, brake, load };

        let (pushed, gripped) = (self.pushing(load), self.gripping(grip, tuning));
        self.a.warm_start(pushed, gripped, brake);
        self.b.warm_start(pushed, gripped, brake);
    }

    /// The soft pass. Returns how far from right each contact was, as a speed.
    #[inline(always)]
    pub fn solve_soft(&mut self, tuning: &Tuning) -> Lanes {
        let (mut a, mut b) = self.gather();
        let error = self.solve_push(&mut a, &mut b, Pass::Soft, tuning);
        self.a.links.scatter_velocities(a);
        self.b.links.scatter_velocities(b);
        self.as_speed(error)
    }

    /// The first of the rigid pass's three stages.
    #[inline(always)]
    pub fn stop_closing(&mut self, next: &mut Handover, pass: Pass, tuning: &Tuning) {
        (next.a, next.b) = self.gather();
        next.push_error = self.solve_push(&mut next.a, &mut next.b, pass, tuning);
    }

    #[inline(always)]
    pub fn stop_rolling(&mut self, next: &mut Handover, tuning: &Tuning) {
        let Impulse { push, load, brake, .. } = self.impulse;
        let impact = (push - load).max(tuning.zero);
        let gripping = (push - impact).min(tuning.most_gripping_load) + impact;
        let most = self.steady_brake * gripping + tuning.impact_brake * impact;
        let rolling = next.b.rim * self.b.roll - next.a.rim * self.a.roll;
        self.impulse.brake = (brake - self.rolling_mass * rolling).within(most);
        self.a.brake(&mut next.a, self.impulse.brake - brake);
        self.b.brake(&mut next.b, self.impulse.brake - brake);
        next.most_grip = self.friction * gripping;
    }

    /// Returns how far from right each contact was, as a speed.
    #[inline(always)]
    pub fn stop_sliding(&mut self, last: &Handover, tuning: &Tuning) -> Lanes {
        let Handover { mut a, mut b, push_error, most_grip } = *last;
        let passing = (b.y - a.y) * self.normal_x - (b.x - a.x) * self.normal_y;
        // What rubs is the two rims, not the two centres.
        let sliding = passing - (a.rim + b.rim) * tuning.leverage;
        let grip = (self.impulse.grip - self.sliding_mass * sliding).within(most_grip);
        let change = grip - core::mem::replace(&mut self.impulse.grip, grip);
        let error = self.as_speed(push_error.max(change.max(-change)));
        let gripped = self.gripping(change, tuning);
        self.a.grip(&mut a, gripped);
        self.a.links.scatter(a);
        self.b.grip(&mut b, gripped);
        self.b.links.scatter(b);
        error
    }

    /// Returns how far from right each impulse was.
    #[inline(always)]
    fn solve_push(&mut self, a: &mut Ends, b: &mut Ends, pass: Pass, tuning: &Tuning) -> Lanes {
        // Across a gap, bodies may close just fast enough to touch at the end of the substep.
        let allowed = self.gap.max(tuning.zero) * tuning.per_substep;
        let parting = (b.x - a.x) * self.normal_x + (b.y - a.y) * self.normal_y;
        let rigid = self.impulse.push - self.mass * (parting + allowed);
        let push = match pass {
            Pass::Soft => {
                let spring = (-self.gap * self.softness.rate).min(tuning.most_push_speed);
                let pressed = rigid + self.growth;
                self.gap
                    .if_positive(pressed, (pressed + self.mass * spring) * self.softness.strength)
            }
            Pass::Rigid => rigid,
            Pass::FrictionOnly => self.impulse.push,
        };
        let push = push.max(tuning.zero);
        let change = push - core::mem::replace(&mut self.impulse.push, push);
        self.a.push(a, self.pushing(change));
        self.b.push(b, self.pushing(change));
        self.peak = self.peak.max(push);
        change.max(change * tuning.easing_counts)
    }

    #[inline(always)]
    fn as_speed(&self, impulse: Lanes) -> Lanes {
        impulse * (self.a.inverse_mass + self.b.inverse_mass)
    }

    #[inline(always)]
    fn gather(&self) -> (Ends, Ends) {
        (self.a.links.gather(), self.b.links.gather())
    }

    /// A push as its x and y.
    #[inline(always)]
    fn pushing(&self, push: Lanes) -> [Lanes; 2] {
        [push * self.normal_x, push * self.normal_y]
    }

    /// A grip as its x, its y and its twist.
    #[inline(always)]
    fn gripping(&self, grip: Lanes, tuning: &Tuning) -> [Lanes; 3] {
        // A disc's rim answers a push along it twice as readily as its centre does.
        [-grip * self.normal_y, grip * self.normal_x, grip * (tuning.leverage + tuning.leverage)]
    }
}

#[inline(always)]
fn row(contact: &Contact) -> Lanes {
    let Impulse { push, grip, brake, load } = contact.impulse;
    Lanes::new([push, grip, brake, load])
}
