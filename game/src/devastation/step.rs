//! How a game begins, and the order in which a step changes it.

use alloc::vec::Vec;

use super::STEP;
use super::arena::{ARENA, CENTRE, confine};
use super::body::{Body, Role};
use super::game::{Game, pull};
use super::hole::Hole;
use crate::math::vec2;
use crate::random::Random;

/// A hole draws in small prey whose rim is within this many units of its own. It turns a near miss
/// into a meal.
pub(super) const PULL_RANGE: f32 = 55.0;

impl Game {
    pub fn new(seed: u64, players: u32) -> Self {
        let spacing = ARENA.x / (players + 1) as f32;
        let hole = |id| Hole::new(id, vec2(spacing * (id + 1) as f32, CENTRE.y));
        let holes = (0..players).map(hole).collect();
        let mut game = Self { holes, next_id: players, ..Self::empty(seed) };
        game.scatter_first_prey();
        game
    }

    pub(super) fn empty(seed: u64) -> Self {
        Self {
            holes: Vec::new(),
            bodies: Vec::new(),
            bosses: Vec::new(),
            omen: None,
            clock: 0,
            events: Vec::new(),
            random: Random::new(seed),
            next_id: 0,
        }
    }

    pub fn step(&mut self) {
        self.events.clear();
        if self.is_over() {
            return;
        }
        self.clock += 1;
        self.holes.iter_mut().filter(|hole| hole.is_alive()).for_each(Hole::advance);
        self.drift();
        self.move_bosses(&|boss, game| game.nearest_hole(boss.at));
        self.serve_meals();
        self.summon_boss();
        self.direct_traffic();
    }

    pub(super) fn drift(&mut self) {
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

/// Out of sight, with room for a ring or a tail, and not coming back.
fn has_left(body: &Body) -> bool {
    let outward = body.at - confine(body.at, 0.0);
    outward.dot(body.velocity) > 0.0 && outward.length() > 1.4 * body.radius + 60.0
}
