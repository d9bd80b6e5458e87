//! Bosses: when they come, what they share, and how they end. Each kind's tactics, and the way to
//! wear it down, are in a file of its own.
//!
//! A boss is a mind that moves one or two bodies. Its sizes and distances are measured from the
//! hole it is after, and wear takes a share of its radius, so a fight is the same at any size.

mod binary;
mod hunter;
mod pulsar;
mod rival;
mod shepherd;

use core::mem::take;

use super::arena::{CENTRE, Gate, across, confine, distance, towards};
use super::body::{Body, Id, Look, Role};
use super::hole::{BALANCE_RADIUS, agility};
use super::traffic::LEAST_MEASURE;
use super::{Event, Game, STEP, STEPS_PER_SECOND};
use crate::math::Vec2;

pub const BOSS_STEPS: u32 = 45 * STEPS_PER_SECOND;
pub const COUNTDOWN_STEPS: u32 = 5 * STEPS_PER_SECOND;

/// In units/s.
const ENTRY_SPEED: f32 = 330.0;

/// A spent boss crumbles by this much a step, down to this share of the hole's radius. Waiting
/// makes a lighter meal of it, and one small prey cannot make it deadly again.
const CRUMBLING: f32 = 0.997;
const CRUMBLED: f32 = 0.6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Hunter,
    Shepherd,
    Pulsar,
    Binary,
    Rival,
}

/// They come in this order, round and round.
pub const KINDS: [Kind; 5] =
    [Kind::Hunter, Kind::Shepherd, Kind::Pulsar, Kind::Binary, Kind::Rival];

impl Kind {
    pub fn look(self) -> Look {
        [Look::Hunter, Look::Shepherd, Look::Pulsar, Look::Binary, Look::Rival][self as usize]
    }

    /// Its radius on arrival. Against a huge hole its lead stops growing, or it would fill the arena.
    fn radius(self, hole_radius: f32) -> f32 {
        let lead = if self == Self::Binary { 0.4 } else { 0.6 };
        hole_radius + lead * hole_radius.min(1.5 * BALANCE_RADIUS)
    }
}

/// Every boss goes round the middle three, and each kind gives them its own meaning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    Entering,
    Warning,
    Attacking,
    Resting,
    /// It has been worn down until it is edible, and has given up.
    Spent,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Omen {
    pub kind: Kind,
    pub gate: Gate,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Boss {
    /// The id of its first body.
    pub id: Id,
    pub kind: Kind,
    pub phase: Phase,
    pub at: Vec2,
    pub was: Vec2,
    pub velocity: Vec2,
    /// Of each of its bodies, now and on arrival.
    pub radius: f32,
    pub full_radius: f32,
    /// The way that it charges, shines or is lined up.
    pub axis: Vec2,
    /// How far each star of a pair is from `at`.
    pub spread: f32,
    /// The hole that is drawing matter off it.
    pub drained_by: Option<Id>,
    /// Seconds into this phase, at the game's pace.
    timer: f32,
}

impl Boss {
    /// From 1 on arrival to 0 when `hole` could eat it.
    pub fn strength(&self, hole: &Body) -> f32 {
        let margin = (self.radius - hole.radius).max(0.0);
        margin / (self.full_radius - hole.radius).max(1e-3)
    }

    /// How far from `at` a player needs to be shown that it reaches.
    pub fn extent(&self) -> f32 {
        match self.kind {
            Kind::Binary => self.spread,
            Kind::Pulsar => self.radius + pulsar::DRAIN_RANGE,
            _ => self.radius,
        }
    }

    fn enter(&mut self, phase: Phase, game: &mut Game) {
        (self.phase, self.timer) = (phase, 0.0);
        game.events.push(Event::Turned(phase));
    }

    /// Moves on when the phase has had its time. The times are in seconds.
    fn cycle(&mut self, [warning, attacking, resting]: [f32; 3], game: &mut Game) {
        let (length, next) = match self.phase {
            Phase::Warning => (warning, Phase::Attacking),
            Phase::Attacking => (attacking, Phase::Resting),
            _ => (resting, Phase::Warning),
        };
        if self.timer >= length {
            self.enter(next, game);
        }
    }

    /// Swings its velocity towards `goal`, taking about half a second to come round.
    fn head_for(&mut self, goal: Vec2, speed: f32) {
        self.velocity = self.velocity.lerp(towards(self.at, goal) * speed, 0.035);
    }

    /// Leaves it `share` of its radius.
    fn strike(&mut self, share: f32, at: Vec2, game: &mut Game) {
        self.radius *= share;
        game.events.push(Event::Struck(at));
    }

    fn step(&mut self, hole: &Body, game: &mut Game) {
        // It is as sluggish as the hole that it is after, so there is always time to dodge.
        let seconds = STEP * agility(hole);
        self.timer += seconds * game.pace();
        (self.was, self.drained_by) = (self.at, None);
        if self.phase != Phase::Spent && self.radius <= hole.radius {
            self.enter(Phase::Spent, game);
            game.release_moons(self.id);
        }
        match (self.phase, self.kind) {
            (Phase::Entering, _) => {
                self.head_for(CENTRE, ENTRY_SPEED);
                if confine(self.at, self.radius) == self.at {
                    self.enter(Phase::Warning, game);
                }
            }
            (Phase::Spent, _) => {
                self.head_for(CENTRE, 70.0);
                self.spread = (self.spread * 0.99).max(self.spread.min(2.0 * self.radius));
                self.radius =
                    (self.radius * CRUMBLING).max(self.radius.min(hole.radius * CRUMBLED));
            }
            (_, Kind::Hunter) => hunter::act(self, hole, game),
            (_, Kind::Shepherd) => shepherd::act(self, hole, game),
            (_, Kind::Pulsar) => pulsar::act(self, hole, game),
            (_, Kind::Binary) => binary::act(self, hole, game),
            (_, Kind::Rival) => rival::act(self, hole, game),
        }
        self.at += self.velocity * seconds;
        for body in game.bodies.iter_mut().filter(|body| body.role == Role::Boss(self.id)) {
            body.at = self.place(body.id);
            body.velocity = (body.at - body.was) * (1.0 / STEP);
            body.radius = self.radius;
        }
    }

    fn place(&self, id: Id) -> Vec2 {
        self.at + self.axis * if id == self.id { self.spread } else { -self.spread }
    }
}

impl Game {
    pub fn steps_to_boss(&self) -> u32 {
        BOSS_STEPS - self.clock % BOSS_STEPS
    }

    /// Brings a boss on now.
    pub fn admit(&mut self, Omen { kind, gate }: Omen) {
        let largest = self.living().fold(LEAST_MEASURE, |most, hole| most.max(hole.radius));
        let radius = kind.radius(largest);
        let spread = if kind == Kind::Binary { binary::open_spread(radius, largest) } else { 0.0 };
        let at = self.wings(gate.at, gate.inward, 1.3 * radius + spread);
        let boss = Boss {
            id: self.next_id,
            kind,
            phase: Phase::Entering,
            at,
            was: at,
            velocity: gate.inward * ENTRY_SPEED,
            radius,
            full_radius: radius,
            axis: if kind == Kind::Binary { across(gate.inward) } else { gate.inward },
            spread,
            drained_by: None,
            timer: 0.0,
        };
        let role = Role::Boss(boss.id);
        let body = |at| Body { role, ..Body::new(kind.look(), at, radius) };
        self.add(body(boss.at + boss.axis * spread));
        if kind == Kind::Binary {
            self.add(body(boss.at - boss.axis * spread));
        }
        self.bosses.push(boss);
        self.events.push(Event::Turned(Phase::Entering));
    }

    pub(super) fn summon_boss(&mut self) {
        let wait = self.steps_to_boss();
        if wait == COUNTDOWN_STEPS {
            let kind = KINDS[(self.clock / BOSS_STEPS) as usize % KINDS.len()];
            let (one, other) = (Gate::random(&mut self.random), Gate::random(&mut self.random));
            let room =
                |gate: Gate| self.nearest_hole(gate.at).map(|hole| distance(gate.at, hole.at));
            self.omen =
                Some(Omen { kind, gate: if room(one) > room(other) { one } else { other } });
        }
        if wait <= COUNTDOWN_STEPS && wait.is_multiple_of(STEPS_PER_SECOND) {
            self.events.push(Event::Countdown);
        }
        if let Some(omen) = self.omen.take_if(|_| wait == BOSS_STEPS) {
            self.admit(omen);
        }
    }

    pub(super) fn move_bosses(&mut self) {
        self.with_bosses(&|boss, game| {
            if let Some(hole) = game.nearest_hole(boss.at) {
                boss.step(&hole, game);
            }
        });
    }

    pub(super) fn feed_boss(&mut self, id: Id, prey: &Body) {
        self.with_bosses(&|boss, game| {
            if boss.id == id && boss.kind == Kind::Rival {
                rival::eat(boss, prey, game);
            }
        });
    }

    pub(super) fn lose_moon(&mut self, id: Id, at: Vec2) {
        self.with_bosses(&|boss, game| {
            if boss.id == id {
                boss.strike(shepherd::WEAR, at, game);
            }
        });
    }

    /// They fly off as planets.
    pub(super) fn release_moons(&mut self, id: Id) {
        for body in &mut self.bodies {
            if matches!(body.role, Role::Moon(of, _) if of == id) {
                body.role = Role::Planet;
            }
        }
    }

    /// Lends each boss the rest of the game.
    fn with_bosses(&mut self, act: &dyn Fn(&mut Boss, &mut Self)) {
        let mut bosses = take(&mut self.bosses);
        bosses.iter_mut().for_each(|boss| act(boss, self));
        self.bosses = bosses;
    }
}
