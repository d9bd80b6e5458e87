//! A player for an empty seat. It knows only what the screen shows, and steers as a person does.

use alloc::vec::Vec;

use super::steer::throttle;
use super::{Melee, Steer};
use crate::devastation::arena::{CENTRE, confine, contains, distance, limit, turn};
use crate::devastation::body::{Body, Role};
use crate::devastation::tactics::{line_of_fire, opening, within};
use crate::math::{Vec2, vec2};
use crate::rooms::Strength;

/// How far ahead it looks, in seconds, and how far round it, in units from rim to rim.
const GLANCES: [f32; 3] = [0.12, 0.3, 0.55];
const SIGHT: f32 = 420.0;

/// The angle that makes `turn` go an eighth of the way round.
const EIGHTH: f32 = 1.0;

struct Skill {
    /// Steps between changes of mind.
    patience: u32,
    /// The share of its top speed that it uses.
    haste: f32,
    /// How many crumbs at the same distance it would pass up for a hole.
    appetite: f32,
}

#[derive(Clone, Debug)]
pub(in crate::devastation) struct Bot {
    strength: Strength,
    waypoint: Option<Vec2>,
}

impl Bot {
    pub fn new(strength: Strength) -> Self {
        Self { strength, waypoint: None }
    }

    fn skill(&self) -> Skill {
        let (patience, haste, appetite) = match self.strength {
            Strength::Easy => (26, 0.55, 1.0),
            Strength::Fair => (16, 0.78, 2.5),
            Strength::Hard => (9, 1.0, 3.0),
        };
        Skill { patience, haste, appetite }
    }

    pub fn steer(&mut self, melee: &Melee, seat: usize) -> Steer {
        let (hole, skill) = (&melee.game.holes[seat], self.skill());
        if !hole.is_alive() {
            self.waypoint = None;
            return Steer::STILL;
        }
        let arrived = |waypoint| distance(hole.body.at, waypoint) < hole.body.radius / 2.0;
        let is_due = |gap| (melee.game.clock + 5 * seat as u32).is_multiple_of(gap);
        if is_due(skill.patience) || self.waypoint.is_none_or(arrived) && is_due(skill.patience / 2)
        {
            self.waypoint = Some(choose(melee, seat, &skill));
        }
        let mut steered = hole.clone();
        steered.steer_to(self.waypoint.unwrap_or(hole.body.at));
        // It comes round over a few steps, as a hand does.
        let wanted = limit(steered.steer, skill.haste * throttle(hole));
        steered.steer = hole.steer.lerp(wanted, 0.3);
        Steer::of(&steered)
    }
}

/// Straight for its goal, or whichever way round the compass is a better mix of safe and near.
fn choose(melee: &Melee, seat: usize, skill: &Skill) -> Vec2 {
    let (game, hole) = (&melee.game, &melee.game.holes[seat]);
    let (me, goal) = (&hole.body, goal(melee, seat, skill));
    let hunters = (0..game.holes.len()).filter(|&other| melee.threatens(other, seat));
    let deadly = game.bodies.iter().filter(|body| !me.can_eat(body));
    let dangers = hunters.map(|other| &game.holes[other].body).chain(deadly);
    let dangers: Vec<&Body> = dangers.filter(|body| me.gap(body) < SIGHT).collect();
    if dangers.is_empty() && game.bosses.is_empty() {
        return goal;
    }
    let speed = hole.top_speed() * throttle(hole) * skill.haste;
    let cost = |waypoint: Vec2| {
        let ahead = |time: f32| confine(me.at + limit(waypoint - me.at, speed * time), me.radius);
        let mut cost = distance(ahead(GLANCES[0]), goal);
        for time in GLANCES {
            let (at, mut risk) = (ahead(time), 0.0);
            for body in &dangers {
                let room = distance(at, body.at + body.velocity * time) - me.reach(body);
                risk += 300.0 * within(room, 60.0) + 10.0 * within(room, 220.0);
            }
            risk += game.bosses.iter().map(|boss| line_of_fire(boss, at, me.radius)).sum::<f32>();
            cost += risk / (0.4 + time);
        }
        cost
    };
    let (mut best, mut way) = ((cost(goal), goal), vec2(1.0, 0.0));
    for _ in 0..8 {
        way = turn(way, EIGHTH);
        let waypoint = me.at + way * (speed * GLANCES[2]);
        let cost = cost(waypoint);
        if cost < best.0 {
            best = (cost, waypoint);
        }
    }
    best.1
}

/// Whatever is worth most for the way that it has to go.
fn goal(melee: &Melee, seat: usize, skill: &Skill) -> Vec2 {
    let (game, me) = (&melee.game, &melee.game.holes[seat].body);
    let mut best = (0.0, CENTRE);
    let mut consider = |at: Vec2, worth: f32| {
        let appeal = worth / (distance(me.at, at) + 120.0);
        if appeal > best.0 && contains(at) {
            best = (appeal, at);
        }
    };
    for prey in game.bodies.iter().filter(|body| me.can_eat(body)) {
        let worth = match prey.role {
            Role::Boss(_) => 8.0,
            _ => 1.0 + prey.radius / 50.0,
        };
        consider(prey.at + prey.velocity * 0.25, worth);
    }
    for other in (0..game.holes.len()).filter(|&other| melee.threatens(seat, other)) {
        let (prey, is_ahead) = (&game.holes[other].body, melee.place(other) < melee.place(seat));
        let worth = skill.appetite * if is_ahead { 1.5 } else { 0.7 };
        consider(confine(prey.at + prey.velocity * 0.3, prey.radius), worth);
    }
    for at in game.bosses.iter().filter_map(|boss| opening(game, boss, me)) {
        consider(at, skill.appetite);
    }
    best.1
}
