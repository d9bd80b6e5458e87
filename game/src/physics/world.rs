//! A space and the bodies in it.

use alloc::vec::Vec;

use super::lanes::Lanes;
use super::slots::Slot;
use super::solver::{Scene, Solver};
use super::tipping::{self, Footing};
use super::{Body, Contact, Other, STEP, Settings, Space};
use crate::math::{Vec2, clamp, vec2};

/// The world sleeps once no centre or rim has been faster than this, in units/s, for this many
/// steps. At phone size that is about a pixel a second.
const STILL_SPEED: f32 = 4.0;
const STILL_STEPS: u32 = 15;

/// How fast a cramped body grows, in units/s. It shoulders its neighbours aside at this speed.
const GROWTH: f32 = 480.0;

/// Growth waits while the body is pressed this far into something, in units.
const GROWTH_OVERLAP: f32 = 1.5;

/// The smallest a body starts, in units, even where there is no room at all.
const SEED_RADIUS: f32 = 6.0;

#[derive(Clone)]
pub struct World {
    pub settings: Settings,
    /// The width of the well and the y of its floor, or the size of a round world.
    pub(crate) well: Vec2,
    space: &'static Space,
    pub(crate) bodies: Vec<Body>,
    pub(crate) contacts: Vec<Contact>,
    /// How many steps in a row everything has been still.
    pub(crate) still_steps: u32,
    solver: Solver,
    footings: Vec<Footing>,
}

impl World {
    pub fn new(well: Vec2, settings: Settings) -> Self {
        Self::in_space(&Space::WELL, well, settings)
    }

    pub(crate) fn in_space(space: &'static Space, well: Vec2, settings: Settings) -> Self {
        Self {
            settings,
            well,
            space,
            bodies: Vec::new(),
            contacts: Vec::new(),
            still_steps: 0,
            solver: Solver::default(),
            footings: Vec::new(),
        }
    }

    pub fn well(&self) -> Vec2 {
        self.well
    }

    /// How far a point is from the floor or the core, and from each side wall.
    pub(crate) fn distances(&self, to: Vec2) -> [f32; 3] {
        (self.space.distances)(self.space, self.well, to)
    }

    /// The direction against gravity.
    pub(crate) fn up(&self, at: Vec2) -> Vec2 {
        (self.space.up)(self.well, at)
    }

    /// Moves a body that is not in the world through a step, as if it met nothing.
    pub(crate) fn coast(&self, body: &mut Body) {
        let Self { space, well, settings, .. } = *self;
        let substep = STEP / settings.substeps as f32;
        let lanes = |Vec2 { x, y }| Lanes::new([x, y, 0.0, 0.0]);
        let mut slot = [Slot { place: lanes(body.position), motion: lanes(body.velocity) }];
        for _ in 0..settings.substeps {
            (space.accelerate)(space, well, &mut slot, settings.gravity, substep);
            slot[0].place += slot[0].motion * Lanes::splat(substep);
        }
        let ([x, y, ..], [across, down, ..]) =
            (slot[0].place.to_array(), slot[0].motion.to_array());
        (body.position, body.velocity) = (vec2(x, y), vec2(across, down));
    }

    pub fn bodies(&self) -> &[Body] {
        &self.bodies
    }

    /// The pairs of the last step, including those that came near and never touched.
    pub fn contacts(&self) -> &[Contact] {
        &self.contacts
    }

    /// Wakes the world, since the caller may move the body.
    pub fn body_mut(&mut self, index: usize) -> &mut Body {
        self.still_steps = 0;
        &mut self.bodies[index]
    }

    /// Adds a body exactly as it is, at the end of the list.
    pub fn add(&mut self, body: Body) {
        self.still_steps = 0;
        self.bodies.push(body);
    }

    /// Adds a body at the size there is room for. It grows as its neighbours give way.
    pub fn squeeze_in(&mut self, mut body: Body) {
        if self.settings.grow_into_room {
            let [floor, left, right] = self.distances(body.position);
            let mut room = body.full_radius.min(floor).min(left).min(right);
            for other in &self.bodies {
                room = room.min((other.position - body.position).length() - other.radius);
            }
            body.radius = room.max(SEED_RADIUS);
        }
        self.add(body);
    }

    /// Later bodies move down the list by one. The whole world wakes, so nothing is left hanging.
    pub fn remove(&mut self, index: usize) -> Body {
        (self.still_steps, self.solver.is_dealt) = (0, false);
        self.contacts.retain(|contact| !contact.involves(index));
        for contact in &mut self.contacts {
            contact.body -= usize::from(contact.body > index);
            if let Other::Body(other) = &mut contact.other {
                *other -= usize::from(*other > index);
            }
        }
        self.bodies.remove(index)
    }

    pub fn is_asleep(&self) -> bool {
        self.settings.sleeping && self.still_steps >= STILL_STEPS
    }

    pub fn step(&mut self) {
        if self.is_asleep() {
            return;
        }
        for body in &mut self.bodies {
            (body.last_position, body.last_angle) = (body.position, body.angle);
        }
        self.contacts.iter_mut().for_each(|contact| contact.peak = 0.0);
        self.plan_growth();
        let Self { bodies, contacts, settings, well, space, .. } = self;
        let scene = &mut Scene { bodies, contacts, settings, well: *well, space };
        if scene.settings.tipping {
            tipping::nudge(scene, &mut self.footings);
        }
        self.solver.step(scene);
        self.finish_step();
    }

    fn plan_growth(&mut self) {
        for (index, body) in self.bodies.iter_mut().enumerate() {
            body.growth = clamp((body.full_radius - body.radius) / STEP, 0.0, GROWTH);
            let presses =
                |contact: &Contact| contact.involves(index) && contact.gap < -GROWTH_OVERLAP;
            if body.growth > 0.0 && self.contacts.iter().any(presses) {
                body.growth = 0.0;
            }
        }
    }

    fn finish_step(&mut self) {
        let mut still = true;
        for body in &mut self.bodies {
            body.angle += body.rim_speed / body.full_radius * STEP;
            // Eight small additions can leave a grown body a rounding error from its size.
            if body.full_radius - body.radius < 0.01 {
                body.radius = body.full_radius;
            }
            still = still
                && body.speed() < STILL_SPEED
                && body.rim_speed.abs() < STILL_SPEED
                && body.growth < STILL_SPEED;
        }
        self.still_steps = if still { self.still_steps.saturating_add(1) } else { 0 };
        if self.is_asleep() {
            for body in &mut self.bodies {
                (body.velocity, body.rim_speed) = (Vec2::ZERO, 0.0);
                (body.last_position, body.last_angle) = (body.position, body.angle);
            }
        }
    }

    /// How far the deepest overlap goes, measured afresh from every pair and wall.
    pub fn deepest_overlap(&self) -> f32 {
        let mut deepest = 0.0f32;
        for (index, body) in self.bodies.iter().enumerate() {
            for distance in self.distances(body.position) {
                deepest = deepest.max(body.radius - distance);
            }
            for other in &self.bodies[..index] {
                let distance = (other.position - body.position).length();
                deepest = deepest.max(body.radius + other.radius - distance);
            }
        }
        deepest
    }
}
