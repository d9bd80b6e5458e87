//! One game: its state, and the order in which a step changes it.

use alloc::vec::Vec;

use super::arena::{ARENA, CENTRE, confine, distance, towards};
use super::body::{Body, Id, Role};
use super::bosses::{Boss, Omen, Phase};
use super::hole::Hole;
use super::{STEP, STEPS_PER_SECOND};
use crate::math::{Vec2, vec2};
use crate::random::Random;

/// Nothing appears with its rim nearer than this to a hole's, in units.
pub const CLEARANCE: f32 = 160.0;

/// A hole draws in small prey whose rim is within this many units of its own, at up to this many
/// units/s. It turns a near miss into a meal.
const PULL_RANGE: f32 = 55.0;
const PULL_SPEED: f32 = 330.0;

/// Everything gets this much faster each minute, up to this many times its first speed.
const QUICKENING: f32 = 0.075;
const TOP_PACE: f32 = 2.0;

/// What a step did, for the page to show and sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// `prey` may be a hole. If `slimmed`, the meal shrank the eater.
    Eaten { prey: Body, by: Id, slimmed: bool },
    /// A second of the countdown to a boss has begun.
    Countdown,
    /// A boss has arrived, or has moved on to another phase.
    Turned(Phase),
    /// A boss has taken a blow here.
    Struck(Vec2),
    /// The last of a boss has been eaten here.
    Beaten(Vec2),
    /// A pulsar's beam is on this hole.
    Scorched(Id),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// A hole's id is its place here. One that has been eaten stays, with its score.
    pub holes: Vec<Hole>,
    /// Everything else, oldest first.
    pub bodies: Vec<Body>,
    pub bosses: Vec<Boss>,
    /// The boss that is being counted down to.
    pub omen: Option<Omen>,
    /// Steps played.
    pub clock: u32,
    pub events: Vec<Event>,
    pub(super) random: Random,
    pub(super) next_id: Id,
}

impl Game {
    pub fn new(seed: u64, players: u32) -> Self {
        let spacing = ARENA.x / (players + 1) as f32;
        let hole = |id| Hole::new(id, vec2(spacing * (id + 1) as f32, CENTRE.y));
        let mut game = Self {
            holes: (0..players).map(hole).collect(),
            bodies: Vec::new(),
            bosses: Vec::new(),
            omen: None,
            clock: 0,
            events: Vec::new(),
            random: Random::new(seed),
            next_id: players,
        };
        game.scatter_first_prey();
        game
    }

    pub fn step(&mut self) {
        self.events.clear();
        if self.is_over() {
            return;
        }
        self.clock += 1;
        self.holes.iter_mut().filter(|hole| hole.is_alive()).for_each(Hole::advance);
        self.drift();
        self.move_bosses();
        self.serve_meals();
        self.summon_boss();
        self.direct_traffic();
    }

    pub fn is_over(&self) -> bool {
        self.living().next().is_none()
    }

    pub fn seconds(&self) -> u32 {
        self.clock / STEPS_PER_SECOND
    }

    pub fn add(&mut self, body: Body) -> Id {
        let id = self.next_id;
        self.next_id += 1;
        self.bodies.push(Body { id, ..body });
        id
    }

    /// The body of the living hole that is nearest to `at`.
    pub fn nearest_hole(&self, at: Vec2) -> Option<Body> {
        let nearer = |a: Body, b: Body| if distance(at, b.at) < distance(at, a.at) { b } else { a };
        self.living().copied().reduce(nearer)
    }

    pub(super) fn living(&self) -> impl Iterator<Item = &Body> {
        self.holes.iter().filter(|hole| hole.is_alive()).map(|hole| &hole.body)
    }

    pub(super) fn minutes(&self) -> f32 {
        self.clock as f32 * STEP / 60.0
    }

    /// How many times faster things move than they did at first.
    pub(super) fn pace(&self) -> f32 {
        (1.0 + QUICKENING * self.minutes()).min(TOP_PACE)
    }

    /// Whether something of this radius may appear here.
    pub(super) fn is_clear(&self, at: Vec2, radius: f32) -> bool {
        self.living().all(|hole| distance(at, hole.at) - radius - hole.radius >= CLEARANCE)
    }

    /// The first place back along `heading` from `at` that is out of sight and clear of the holes.
    pub(super) fn wings(&self, mut at: Vec2, heading: Vec2, radius: f32) -> Vec2 {
        while distance(at, confine(at, 0.0)) < radius || !self.is_clear(at, radius) {
            at -= heading * (radius / 4.0);
        }
        at
    }

    fn drift(&mut self) {
        for body in &mut self.bodies {
            body.was = body.at;
            if body.role == Role::Planet {
                body.at += body.velocity * STEP;
                for hole in self.holes.iter().filter(|hole| hole.is_alive()) {
                    pull(&hole.body, body, PULL_RANGE);
                }
            }
        }
        self.bodies.retain(|body| body.role != Role::Planet || !has_left(body));
    }
}

/// Draws `prey` towards `hole` for a step, if it is small and within `range` of the rim.
pub(super) fn pull(hole: &Body, prey: &mut Body, range: f32) {
    if prey.is_small_for(hole) {
        let strength = (1.0 - hole.gap(prey) / range).max(0.0);
        prey.at += towards(prey.at, hole.at) * (strength * PULL_SPEED * STEP);
    }
}

/// Out of sight, with room for a ring or a tail, and not coming back.
fn has_left(body: &Body) -> bool {
    let outward = body.at - confine(body.at, 0.0);
    outward.dot(body.velocity) > 0.0 && outward.length() > 1.4 * body.radius + 60.0
}
