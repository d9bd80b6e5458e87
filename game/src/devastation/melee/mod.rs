//! Devastation for two to six: a timed round in one arena, where a hole that is eaten comes back
//! and the most points win. Moving, eating and the bosses are the solo game's own.

mod bot;
mod points;
mod steer;
mod traffic;

use alloc::vec;
use alloc::vec::Vec;

pub(super) use bot::Bot;
pub use steer::Steer;

use super::arena::{CENTRE, SIXTH, anywhere, confine, distance, turn};
use super::body::Body;
use super::bosses::{BOSS_STEPS, Boss, KINDS, Kind, Phase};
use super::hole::Hole;
use super::{Game, STEPS_PER_SECOND};
use crate::math::{Vec2, vec2};

pub const MOST_SEATS: usize = 6;
pub const ROUND_STEPS: u32 = 120 * STEPS_PER_SECOND;

/// How long a hole that has been eaten is away, and then safe. It is safe at the start too.
pub const AWAY_STEPS: u32 = 2 * STEPS_PER_SECOND;
pub const SAFE_STEPS: u32 = 3 * STEPS_PER_SECOND;

/// A hole starts and comes back at the first radius, and never grows past the second.
pub const FIRST_RADIUS: f32 = 28.0;
pub const LARGEST_RADIUS: f32 = 125.0;

/// A hole must be this many times as wide as another to eat it, which is enough to see.
const ADVANTAGE: f32 = 1.12;

/// Planets meet each other once in this many steps. Trying every pair is most of a step's cost.
const COLLISION_GAP: u32 = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Melee {
    /// A hole's id is its seat, all round long, and its score is its points. One that is away waits
    /// at the place where it will come back.
    pub game: Game,
    /// By seat: the step at which its hole last came back, or next will.
    pub(super) back_at: Vec<u32>,
    /// Where in the order of bosses this round begins.
    first_boss: usize,
}

impl Melee {
    /// The holes start in a ring, whose places are dealt by the seed.
    pub fn new(seed: u64, seats: usize) -> Self {
        let seats = seats.min(MOST_SEATS);
        let mut game = Game::new(seed, seats as u32);
        let mut places = ring(seats);
        for hole in &mut game.holes {
            let place = places.swap_remove(game.random.below(places.len() as u32) as usize);
            *hole = newborn(hole, place);
        }
        let first_boss = game.random.below(KINDS.len() as u32) as usize;
        let mut melee = Self { game, back_at: vec![0; seats], first_boss };
        melee.lay_the_table();
        melee
    }

    /// With nothing in it, for a snapshot to fill.
    pub(super) fn empty() -> Self {
        Self { game: Game::empty(0), back_at: Vec::new(), first_boss: 0 }
    }

    /// Holds until the next call. A seat that is not in the round is ignored.
    pub fn steer(&mut self, seat: usize, steer: Steer) {
        if let Some(hole) = self.game.holes.get_mut(seat) {
            steer.apply(hole);
        }
    }

    pub fn step(&mut self) {
        self.game.events.clear();
        if self.is_over() {
            return;
        }
        self.game.clock += 1;
        (0..self.game.holes.len()).for_each(|seat| self.move_hole(seat));
        self.game.drift();
        let leader = self.leader();
        self.game.move_bosses(&|boss, game| quarry(boss, game, leader));
        self.serve_meals();
        self.summon_boss();
        self.direct_traffic();
    }

    pub fn is_over(&self) -> bool {
        self.game.clock >= ROUND_STEPS
    }

    pub fn seconds_left(&self) -> u32 {
        ROUND_STEPS.saturating_sub(self.game.clock).div_ceil(STEPS_PER_SECOND)
    }

    /// Until this seat's hole can be eaten, and can eat other holes.
    pub fn steps_safe(&self, seat: usize) -> u32 {
        (self.back_at[seat] + SAFE_STEPS).saturating_sub(self.game.clock)
    }

    /// Whether one seat's hole would eat another's, if it caught it now.
    pub fn threatens(&self, hunter: usize, prey: usize) -> bool {
        self.steps_safe(hunter) + self.steps_safe(prey) == 0 && self.outweighs(hunter, prey)
    }

    /// The same, once neither is safe.
    pub(crate) fn outweighs(&self, hunter: usize, prey: usize) -> bool {
        outweighs(&self.game.holes[hunter].body, &self.game.holes[prey].body)
    }

    /// How many seats have more points than this one.
    pub fn place(&self, seat: usize) -> usize {
        self.game.holes.iter().filter(|hole| hole.score > self.game.holes[seat].score).count()
    }

    /// The seat that has the most points, if one has them alone.
    pub fn leader(&self) -> Option<usize> {
        let mut first = (0..self.game.holes.len()).filter(|&seat| self.place(seat) == 0);
        first.next().filter(|_| first.next().is_none())
    }

    /// A hole's own part of a step, which a page can work out without the server.
    pub(super) fn move_hole(&mut self, seat: usize) {
        let hole = &mut self.game.holes[seat];
        if self.game.clock >= self.back_at[seat] {
            hole.eaten_by = None;
            hole.advance();
        }
    }

    fn serve_meals(&mut self) {
        let (clock, back_at) = (self.game.clock, &self.back_at);
        self.game.feed_holes(catches, &|id| clock < back_at[id as usize] + SAFE_STEPS);
        points::award(&mut self.game);
        if clock.is_multiple_of(COLLISION_GAP) {
            self.game.feed_bodies();
        }
        for seat in 0..self.game.holes.len() {
            let hole = &mut self.game.holes[seat];
            hole.body.radius = hole.body.radius.min(LARGEST_RADIUS);
            if !hole.is_alive() && self.back_at[seat] <= clock {
                self.back_at[seat] = clock + AWAY_STEPS;
                let place = self.refuge();
                self.game.holes[seat] = newborn(&self.game.holes[seat], place);
            }
        }
    }

    /// Of a few places, the one that is farthest from the holes and the bosses.
    fn refuge(&mut self) -> Vec2 {
        let mut best = (f32::NEG_INFINITY, CENTRE);
        for _ in 0..8 {
            let at = confine(anywhere(&mut self.game.random), LARGEST_RADIUS);
            let holes = self.game.holes.iter().map(|hole| hole.body.at);
            let dangers = holes.chain(self.game.bosses.iter().map(|boss| boss.at));
            let room = dangers.fold(f32::INFINITY, |room, danger| room.min(distance(at, danger)));
            if room > best.0 {
                best = (room, at);
            }
        }
        best.1
    }

    /// A round has time for two, so each round starts somewhere else in their order.
    fn summon_boss(&mut self) {
        self.game.summon_boss();
        let turn = self.first_boss + (self.game.clock / BOSS_STEPS) as usize;
        if let Some(omen) = &mut self.game.omen {
            omen.kind = KINDS[turn % KINDS.len()];
        }
    }
}

fn outweighs(hole: &Body, other: &Body) -> bool {
    hole.radius >= ADVANTAGE * other.radius
}

/// The prey's centre must be inside the hunter's rim. Players see each other a little in the past,
/// so a touch would be too little.
fn catches(hunter: &Body, prey: &Body) -> bool {
    outweighs(hunter, prey) && distance(hunter.at, prey.at) < hunter.radius
}

/// Bosses that give chase go after the leader. The others are worn down by whoever is nearest.
fn quarry(boss: &Boss, game: &Game, leader: Option<usize>) -> Option<Body> {
    let chases = boss.phase != Phase::Spent && !matches!(boss.kind, Kind::Pulsar | Kind::Binary);
    let leader = leader.map(|seat| &game.holes[seat]).filter(|hole| chases && hole.is_alive());
    leader.map(|hole| hole.body).or_else(|| game.nearest_hole(boss.at))
}

fn newborn(hole: &Hole, at: Vec2) -> Hole {
    let body = Body { at, was: at, velocity: Vec2::ZERO, radius: FIRST_RADIUS, ..hole.body };
    Hole { body, ..*hole }
}

/// The corners of a hexagon as wide as the arena, the first few of which are spread evenly too.
fn ring(seats: usize) -> Vec<Vec2> {
    let mut spoke = vec2(1.0, 0.0);
    let corners: [Vec2; MOST_SEATS] = core::array::from_fn(|_| {
        spoke = turn(spoke, SIXTH);
        CENTRE + vec2(spoke.x * 0.72 * CENTRE.x, spoke.y * 0.6 * CENTRE.y)
    });
    [0, 3, 1, 4, 2, 5].iter().take(seats).map(|&corner| corners[corner]).collect()
}
