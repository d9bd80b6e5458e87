//! Players for tests and measurements. They hold arrow keys, change their minds ten times a
//! second, and know only what the screen shows.

use super::arena::{CENTRE, confine, distance};
use super::body::Body;
use super::hole::{BALANCE_RADIUS, Hole};
use super::tactics::{line_of_fire, opening, within};
use super::{Game, STEPS_PER_SECOND};
use crate::math::{Vec2, vec2};

pub const STEPS_PER_CHOICE: u32 = 6;

/// How far ahead a bot looks, in seconds. It pictures holding its keys for each of `HOLDS`.
const GLANCES: [f32; 6] = [0.08, 0.16, 0.28, 0.42, 0.6, 0.85];
const HOLDS: [f32; 2] = [0.16, 0.6];

/// The arrow keys that are down, from 0 to 8 in reading order: 0 is up and left, and 4 is none.
pub type Keys = u8;
const NO_KEYS: Keys = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bot {
    Still,
    /// Dodges as well as the careful bot does, but always goes for the largest meal.
    Greedy,
    /// Keeps its size down, and fights bosses.
    Careful,
}

fn press(hole: &mut Hole, keys: Keys) {
    hole.steer_by_keys(vec2(f32::from(keys % 3) - 1.0, f32::from(keys / 3) - 1.0));
}

impl Bot {
    /// Plays a new game until it is lost or `seconds` are up. `watch` sees it after every step.
    pub fn play(self, seed: u64, seconds: u32, mut watch: impl FnMut(&Game)) -> Game {
        let mut game = Game::new(seed, 1);
        while !game.is_over() && game.clock < seconds * STEPS_PER_SECOND {
            self.step(&mut game);
            watch(&game);
        }
        game
    }

    /// Steers every hole, and takes a step.
    pub fn step(self, game: &mut Game) {
        if game.clock.is_multiple_of(STEPS_PER_CHOICE) {
            for index in 0..game.holes.len() {
                let keys = self.choose(game, &game.holes[index]);
                press(&mut game.holes[index], keys);
            }
        }
        game.step();
    }

    pub fn choose(self, game: &Game, hole: &Hole) -> Keys {
        if self == Self::Still {
            return NO_KEYS;
        }
        let goal = self.goal(game, &hole.body);
        let mut best = (f32::INFINITY, NO_KEYS);
        for keys in 0..9 {
            let mut pictured = hole.clone();
            press(&mut pictured, keys);
            let velocity = pictured.steer * hole.top_speed();
            for hold in HOLDS {
                let me = &hole.body;
                let ahead = |time: f32| confine(me.at + velocity * time.min(hold), me.radius);
                let risk: f32 =
                    GLANCES.iter().map(|&time| self.risk(game, me, ahead(time), time)).sum();
                let cost = risk + distance(ahead(HOLDS[0]), goal);
                if cost < best.0 {
                    best = (cost, keys);
                }
            }
        }
        best.1
    }

    fn goal(self, game: &Game, me: &Body) -> Vec2 {
        let fight = game.bosses.iter().find_map(|boss| opening(game, boss, me));
        if let (Self::Careful, Some(goal)) = (self, fight) {
            return goal;
        }
        let effort = |prey: &Body| match self {
            Self::Greedy => (me.gap(prey).max(0.0) + 300.0) / (prey.radius * prey.radius),
            _ => me.gap(prey) + distance(prey.at, CENTRE) / 2.0,
        };
        let wanted = |prey: &&Body| {
            me.can_eat(prey) && !self.shuns(me, prey) && confine(prey.at, 0.0) == prey.at
        };
        let prey = game.bodies.iter().filter(wanted).min_by(|a, b| effort(a).total_cmp(&effort(b)));
        prey.map_or(CENTRE, |prey| prey.at + prey.velocity * 0.2)
    }

    fn shuns(self, me: &Body, prey: &Body) -> bool {
        let fattening = !prey.is_small_for(me) && !prey.is_boss();
        self == Self::Careful && fattening && me.radius > 0.7 * BALANCE_RADIUS
    }

    /// How bad it would be to be `at` in `time` seconds, in units of distance from the goal.
    fn risk(self, game: &Game, me: &Body, at: Vec2, time: f32) -> f32 {
        let mut risk = 0.0;
        for body in &game.bodies {
            let room = distance(at, body.at + body.velocity * time) - me.reach(body);
            if body.radius > 0.95 * me.radius {
                risk += 300.0 * within(room, 70.0) + 6.0 * within(room, 260.0);
            } else if self.shuns(me, body) {
                risk += 45.0 * within(room, 40.0).min(2.0);
            }
        }
        for boss in &game.bosses {
            risk += line_of_fire(boss, at, me.radius);
        }
        risk / (0.4 + time)
    }
}
