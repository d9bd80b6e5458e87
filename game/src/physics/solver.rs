//! One step of the soft-step method.

use alloc::vec::Vec;

use super::batch::{Batch, Handover, Pass};
use super::colouring::{Colouring, LONGEST_RUN};
use super::lanes::Lanes;
use super::pairs::{Pairs, SLACK};
use super::slots::Slot;
use super::tuning::Tuning;
use super::{Body, Contact, STEP, Settings, Space, Wall};
use crate::math::Vec2;

/// A pass is repeated while it leaves some contact closing faster than this, in units/s. A resting
/// pile needs one pass; a Sun landing on Moons needs dozens for the floor's answer to reach it.
const SETTLED_SPEED: f32 = 12.0;
pub const MOST_PASSES: u32 = 48;

/// Working space, kept between steps so that a steady step allocates nothing. It holds no state:
/// everything in it is rebuilt from the bodies and contacts.
#[derive(Default)]
pub struct Solver {
    pairs: Pairs,
    /// The walls, then the bodies.
    slots: Vec<Slot>,
    batches: Vec<Batch>,
    /// One for each body.
    courses: Vec<Course>,
    colouring: Colouring,
    /// The batches are dealt for the world's contacts as they stand. Most steps find the same pairs.
    pub is_dealt: bool,
    handovers: [Handover; LONGEST_RUN],
}

/// What a body is expected to do in this step, in the layout of [`Slot::place`].
#[derive(Default)]
struct Course {
    growth: Lanes,
    unmoved: Lanes,
    /// The corners of the box within which its pairs hold good.
    low: Lanes,
    high: Lanes,
}

impl Course {
    fn of(body: &Body) -> Self {
        let Body { position: at, velocity, growth, unmoved, .. } = *body;
        let centre = Lanes::new([at.x, at.y, 0.0, 0.0]);
        let leeway = |speed: f32| speed.abs() * STEP + SLACK;
        let leeway = Lanes::new([leeway(velocity.x), leeway(velocity.y), f32::MAX, f32::MAX]);
        Self {
            growth: Lanes::new([0.0, 0.0, growth, 0.0]),
            unmoved: Lanes::new([unmoved.x, unmoved.y, 0.0, 0.0]),
            low: centre - leeway,
            high: centre + leeway,
        }
    }
}

impl Clone for Solver {
    fn clone(&self) -> Self {
        Self::default()
    }
}

/// What a step works on.
pub struct Scene<'a> {
    pub bodies: &'a mut [Body],
    pub contacts: &'a mut Vec<Contact>,
    pub well: Vec2,
    pub space: &'a Space,
    pub settings: &'a Settings,
}

impl Solver {
    pub fn step(&mut self, scene: &mut Scene) {
        let Scene { settings, space, well, .. } = *scene;
        let substep = STEP / settings.substeps as f32;
        let growing = scene.bodies.iter().any(|body| body.growth > 0.0);
        let tuning = &Tuning::new(settings, space, substep, growing);
        self.load(scene, tuning);
        for _ in 0..settings.substeps {
            (space.accelerate)(space, well, self.bodies(), settings.gravity, substep);
            self.warm_start(tuning);
            self.solve(Pass::Soft, tuning);
            // A struck body can outrun its pairs. Find them again before it meets a stranger.
            if settings.speculative && self.outruns_pairs(substep) {
                self.store(scene);
                self.load(scene, tuning);
                self.solve(Pass::Soft, tuning);
            }
            self.advance(substep);
            self.measure(tuning);
            self.solve(if settings.rigid_pass { Pass::Rigid } else { Pass::FrictionOnly }, tuning);
        }
        self.store(scene);
    }

    fn bodies(&mut self) -> &mut [Slot] {
        &mut self.slots[Wall::ALL.len()..]
    }

    #[inline(never)]
    fn warm_start(&mut self, tuning: &Tuning) {
        for batch in &mut self.batches {
            batch.warm_start(tuning);
        }
    }

    #[inline(never)]
    fn solve(&mut self, pass: Pass, tuning: &Tuning) {
        for _ in 0..MOST_PASSES {
            let worst = match pass {
                Pass::Soft => self.soft_pass(tuning),
                _ => self.rigid_pass(pass, tuning),
            };
            if !worst.any_above(SETTLED_SPEED) {
                break;
            }
        }
    }

    #[inline(always)]
    fn soft_pass(&mut self, tuning: &Tuning) -> Lanes {
        let mut worst = Lanes::default();
        for batch in &mut self.batches {
            worst = worst.max(batch.solve_soft(tuning));
        }
        worst
    }

    /// A batch's arithmetic is one long chain, each step waiting for the last. Cut in three, it is
    /// short enough for the processor to work on several batches of a run at once.
    #[inline(always)]
    fn rigid_pass(&mut self, pass: Pass, tuning: &Tuning) -> Lanes {
        let (mut worst, mut rest) = (Lanes::default(), &mut self.batches[..]);
        for &length in &self.colouring.runs {
            let run;
            (run, rest) = rest.split_at_mut(length);
            let handovers = &mut self.handovers[..length];
            for index in 0..length {
                run[index].stop_closing(&mut handovers[index], pass, tuning);
            }
            for index in 0..length {
                run[index].stop_rolling(&mut handovers[index], tuning);
            }
            for index in 0..length {
                worst = worst.max(run[index].stop_sliding(&handovers[index], tuning));
            }
        }
        worst
    }

    fn outruns_pairs(&self, substep: f32) -> bool {
        let mut beyond = Lanes::default();
        for (slot, course) in self.slots[Wall::ALL.len()..].iter().zip(&self.courses) {
            let next = slot.place + slot.motion * Lanes::splat(substep);
            beyond = beyond.max((next - course.high).max(course.low - next));
        }
        beyond.any_above(0.0)
    }

    fn advance(&mut self, substep: f32) {
        let drift = Lanes::new([substep, substep, 0.0, 0.0]);
        for (slot, course) in self.slots[Wall::ALL.len()..].iter_mut().zip(&mut self.courses) {
            let travel =
                course.unmoved + slot.motion * drift + course.growth * Lanes::splat(substep);
            let from = slot.place;
            slot.place += travel;
            course.unmoved = travel - (slot.place - from);
        }
    }

    #[inline(never)]
    fn measure(&mut self, tuning: &Tuning) {
        for batch in &mut self.batches {
            batch.measure(tuning);
        }
    }

    fn load(&mut self, scene: &mut Scene, tuning: &Tuning) {
        self.is_dealt &= self.pairs.find(scene);
        self.slots.resize_with(Wall::ALL.len() + scene.bodies.len(), Slot::default);
        self.courses.resize_with(scene.bodies.len(), Course::default);
        let (slots, courses) = (self.slots.as_mut_slice(), self.courses.as_mut_slice());
        for &wall in &Wall::ALL {
            let Vec2 { x, y } = wall.point(scene.well) * scene.space.floor_at;
            let place = Lanes::new([x, y, scene.space.floor.radius, 0.0]);
            slots[wall as usize] = Slot { place, motion: Lanes::default() };
        }
        for (index, body) in scene.bodies.iter().enumerate() {
            let Body { position, velocity, .. } = *body;
            slots[Wall::ALL.len() + index] = Slot {
                place: Lanes::new([position.x, position.y, body.radius, body.growth]),
                motion: Lanes::new([velocity.x, velocity.y, body.rim_speed, 1.0 / body.mass()]),
            };
            courses[index] = Course::of(body);
        }
        if !core::mem::replace(&mut self.is_dealt, true) {
            self.colouring.deal(scene.contacts, self.courses.len(), &mut self.batches);
        }
        let (contacts, slots) = (&scene.contacts[..], self.slots.as_mut_ptr());
        for batch in &mut self.batches {
            // SAFETY: the contacts were just found among these bodies, and only this function
            // resizes the slots.
            unsafe { batch.load(contacts, slots, tuning) };
        }
        self.measure(tuning);
    }

    fn store(&mut self, scene: &mut Scene) {
        let results = self.slots[Wall::ALL.len()..].iter().zip(&self.courses);
        for (body, (slot, course)) in scene.bodies.iter_mut().zip(results) {
            [body.unmoved.x, body.unmoved.y, ..] = course.unmoved.to_array();
            [body.position.x, body.position.y, body.radius, _] = slot.place.to_array();
            [body.velocity.x, body.velocity.y, body.rim_speed, _] = slot.motion.to_array();
        }
        for batch in &self.batches {
            batch.report(scene.contacts);
        }
    }
}
