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
use super::body::{Body, Id, Role};
use super::game::{Event, Game};
use super::hole::agility;
use super::traffic::LEAST_MEASURE;
use super::{STEP, STEPS_PER_SECOND};
use crate::math::Vec2;

pub use super::boss::{Boss, KINDS, Kind, Omen, Phase};

pub(super) use pulsar::SWEEP_SPEED;

pub const BOSS_STEPS: u32 = 45 * STEPS_PER_SECOND;
pub const COUNTDOWN_STEPS: u32 = 5 * STEPS_PER_SECOND;

/// In units/s.
const ENTRY_SPEED: f32 = 330.0;

/// A spent boss crumbles by this much a step, down to this share of the hole's radius. Waiting
/// makes a lighter meal of it, and one small prey cannot make it deadly again.
const CRUMBLING: f32 = 0.997;
const CRUMBLED: f32 = 0.6;

impl Boss {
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
        let at = self.offstage(gate.at, gate.inward, 1.3 * radius + spread);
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

    /// Each goes after the hole that `quarry` picks for it.
    pub(super) fn move_bosses(&mut self, quarry: &dyn Fn(&Boss, &Self) -> Option<Body>) {
        self.with_bosses(&|boss, game| {
            if let Some(hole) = quarry(boss, game) {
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
