//! One step of the soft-step method.

use alloc::vec::Vec;

use super::batch::{Batch, Pass, Slot};
use super::lanes::Lanes;
use super::pairs::{Pairs, SLACK};
use super::tuning::Tuning;
use super::{Body, Contact, Other, STEP, Settings, Space, Wall};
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
    /// For each body, a bit for each colour that one of its contacts has.
    colours_taken: Vec<u64>,
    /// For each colour, its contacts.
    colours: Vec<Vec<usize>>,
}

/// What a body is expected to do in this step, in the layout of [`Slot::place`].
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
            self.solve(if settings.rigid_pass { Pass::Rigid } else { Pass::FrictionOnly }, tuning);
        }
        self.store(scene);
    }

    fn bodies(&mut self) -> &mut [Slot] {
        &mut self.slots[Wall::ALL.len()..]
    }

    fn warm_start(&mut self, tuning: &Tuning) {
        for batch in &mut self.batches {
            batch.warm_start(&mut self.slots, tuning);
        }
    }

    #[inline(never)]
    fn solve(&mut self, pass: Pass, tuning: &Tuning) {
        let slots = &mut self.slots[..];
        for _ in 0..MOST_PASSES {
            let mut worst = Lanes::default();
            for batch in &mut self.batches {
                worst = worst.max(batch.solve(slots, pass, tuning));
            }
            if !worst.any_above(SETTLED_SPEED) {
                break;
            }
        }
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
        for batch in &mut self.batches {
            batch.measure(&self.slots);
        }
    }

    fn load(&mut self, scene: &mut Scene, tuning: &Tuning) {
        self.pairs.find(scene);
        self.slots.clear();
        self.courses.clear();
        for wall in Wall::ALL {
            let Vec2 { x, y } = wall.point(scene.well) * scene.space.floor_at;
            let place = Lanes::new([x, y, scene.space.floor.radius, 0.0]);
            self.slots.push(Slot { place, motion: Lanes::default() });
        }
        for body in scene.bodies.iter() {
            let Body { position, velocity, .. } = *body;
            self.slots.push(Slot {
                place: Lanes::new([position.x, position.y, body.radius, body.growth]),
                motion: Lanes::new([velocity.x, velocity.y, body.rim_speed, 1.0 / body.mass()]),
            });
            self.courses.push(Course::of(body));
        }
        self.batch(scene.contacts, tuning);
    }

    /// Colours the contacts so that no two of one colour share a body, then takes each colour four
    /// at a time.
    fn batch(&mut self, contacts: &[Contact], tuning: &Tuning) {
        let taken = &mut self.colours_taken;
        taken.clear();
        taken.resize(self.courses.len(), 0);
        let taken = taken.as_mut_slice();
        self.colours.resize_with(u64::BITS as usize, Vec::new);
        self.batches.clear();
        for (index, contact) in contacts.iter().enumerate() {
            let other = if let Other::Body(other) = contact.other { other } else { contact.body };
            let colour = (taken[contact.body] | taken[other]).trailing_ones();
            if let Some(members) = self.colours.get_mut(colour as usize) {
                members.push(index);
                taken[contact.body] |= 1 << colour;
                taken[other] |= 1 << colour;
            } else {
                // Out of colours, as a fast giant among specks can be: this one goes alone.
                self.batches.push(Batch::new(&[index], contacts, &self.slots, tuning));
            }
        }
        for members in self.colours.iter_mut().take_while(|members| !members.is_empty()) {
            for four in members.chunks(4) {
                self.batches.push(Batch::new(four, contacts, &self.slots, tuning));
            }
            members.clear();
        }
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
