//! A round's planets. Prey has fixed sizes, so that a hole that has just come back can always eat,
//! and only the deadly ones are made to measure.

use super::Melee;
use crate::devastation::STEPS_PER_SECOND;
use crate::devastation::arena::{CENTRE, anywhere};
use crate::devastation::body::{Body, Look};
use crate::devastation::hole::BALANCE_RADIUS;
use crate::devastation::traffic::{DEADLY, LARGE, SMALL};

/// The radii of the holes that crumbs and large prey are sized for.
const CRUMB_MEASURE: f32 = 48.0;
const LARGE_MEASURE: f32 = 62.0;

/// The largest crumb, and the largest prey, in units of radius.
const CRUMB: f32 = 22.0;
const PREY: f32 = 56.0;

/// How many crumbs the arena is topped up to, besides this many for each seat.
const CRUMBS: usize = 8;
const CRUMBS_A_SEAT: usize = 3;

/// The most large prey and deadly planets at once. A boss counts among the deadly.
const MOST_LARGE: usize = 3;
const MOST_DEADLY: usize = 2;

/// Steps between chances of a crumb for each seat, of a larger planet, and of a shoal.
const CRUMB_GAP: u32 = 72;
const LARGE_GAP: u32 = 130;
const DEADLY_GAP: u32 = 330;
const SHOAL_GAP: u32 = 420;

/// There are only crumbs for this long, while the players find their holes.
const CALM_STEPS: u32 = 5 * STEPS_PER_SECOND;

impl Melee {
    pub(super) fn lay_the_table(&mut self) {
        self.game.bodies.clear();
        (0..self.crumbs()).for_each(|_| self.game.condense(CRUMB_MEASURE));
    }

    fn crumbs(&self) -> usize {
        CRUMBS + CRUMBS_A_SEAT * self.game.holes.len()
    }

    pub(super) fn direct_traffic(&mut self) {
        let (crumbs, leader) = (self.crumbs(), self.leader());
        let game = &mut self.game;
        let (clock, seats) = (game.clock, game.holes.len().max(1) as u32);
        let is_due = |gap: u32| clock.is_multiple_of(gap) && clock >= CALM_STEPS;
        let measure = |radius| Body::new(Look::Hole, CENTRE, radius);
        let somewhere = anywhere(&mut game.random);

        if clock.is_multiple_of(CRUMB_GAP / seats) && game.count(|it| it.radius <= CRUMB) < crumbs {
            // Half form in the open, or the walls would be the only place to be.
            match game.random.below(2) {
                0 => game.condense(CRUMB_MEASURE),
                _ => game.send(SMALL, &measure(CRUMB_MEASURE), somewhere),
            }
        }
        if is_due(LARGE_GAP) && game.count(|it| it.radius > CRUMB && it.radius <= PREY) < MOST_LARGE
        {
            game.send(LARGE, &measure(LARGE_MEASURE), somewhere);
        }
        if is_due(DEADLY_GAP) && game.count(|it| it.radius > PREY) < MOST_DEADLY {
            let largest = game.living().fold(PREY, |most, hole| most.max(hole.radius));
            let goal = leader.map_or(somewhere, |seat| game.holes[seat].body.at);
            game.send(DEADLY, &measure(largest.min(BALANCE_RADIUS)), goal);
        }
        if is_due(SHOAL_GAP) {
            // It passes whoever is last.
            let last = game.holes.iter().map(|hole| hole.score).min();
            let mut stragglers = game.holes.iter().filter(|hole| Some(hole.score) == last);
            let alone = stragglers.next().filter(|_| stragglers.next().is_none());
            let goal = alone.map_or(somewhere, |hole| hole.body.at);
            game.send_shoal(&measure(CRUMB_MEASURE), goal);
        }
    }
}
