//! Who eats whom, once everything has moved.

use alloc::vec::Vec;

use super::arena::distance;
use super::body::{Body, Id, Look, Role};
use super::{Event, Game};

impl Game {
    pub(super) fn serve_meals(&mut self) {
        self.feed_holes(|hole, prey| hole.radius > prey.radius && hole.meets(prey), &|_| false);
        self.feed_bodies();
    }

    /// Holes eat, and are eaten. One that `is_safe` is eaten by nothing, and eats no other hole.
    pub(super) fn feed_holes(
        &mut self,
        catches: fn(&Body, &Body) -> bool,
        is_safe: &dyn Fn(Id) -> bool,
    ) {
        // Every meeting is judged by the radii that the players saw, before this step's meals.
        let mut holes: Vec<Body> = self.living().copied().collect();
        let mut index = 0;
        while let Some(&prey) = self.bodies.get(index) {
            match self.claimant(&holes, &prey, |hole, prey| hole.can_eat(prey) && hole.meets(prey))
            {
                Some(hole) => {
                    self.bodies.remove(index);
                    self.swallow(hole, prey);
                }
                None => index += 1,
            }
        }
        holes.retain(|hole| !is_safe(hole.id));
        for &prey in &holes {
            if let Some(hole) = self.claimant(&holes, &prey, catches) {
                self.holes[prey.id as usize].eaten_by = Some(Look::Hole);
                self.swallow(hole, prey);
            } else if let Some(eater) = self.bodies.iter().position(|body| prey.meets(body)) {
                self.holes[prey.id as usize].eaten_by = Some(self.bodies[eater].look);
                self.feed_body(eater, prey);
            }
        }
    }

    /// Of the holes that catch `prey`, the one that it is deepest in. Chance settles a dead heat.
    fn claimant(
        &mut self,
        holes: &[Body],
        prey: &Body,
        catches: impl Fn(&Body, &Body) -> bool,
    ) -> Option<usize> {
        let (mut claimant, mut deepest, mut tied) = (None, f32::NEG_INFINITY, 0);
        for hole in holes.iter().filter(|hole| catches(hole, prey)) {
            let depth = hole.radius - distance(hole.at, prey.at);
            tied = if depth > deepest { 1 } else { tied + u32::from(depth == deepest) };
            if depth > deepest || depth == deepest && self.random.below(tied) == 0 {
                (claimant, deepest) = (Some(hole.id as usize), depth);
            }
        }
        claimant
    }

    pub(super) fn feed_bodies(&mut self) {
        let mut index = 0;
        while let Some(&prey) = self.bodies.get(index) {
            match self.bodies.iter().position(|eater| preys_on(eater, &prey)) {
                Some(eater) => {
                    self.feed_body(eater, prey);
                    self.bodies.remove(index);
                }
                None => index += 1,
            }
        }
    }

    fn swallow(&mut self, index: usize, prey: Body) {
        let hole = &mut self.holes[index];
        let slimmed = hole.is_slimmed_by(&prey);
        hole.eat(&prey);
        self.events.push(Event::Eaten { prey, by: hole.body.id, slimmed });
        match prey.role {
            Role::Boss(id) if self.bodies.iter().all(|body| body.role != prey.role) => {
                hole.bosses_beaten += 1;
                self.bosses.retain(|boss| boss.id != id);
                self.release_moons(id);
                self.events.push(Event::Beaten(prey.at));
            }
            Role::Moon(id, _) => self.lose_moon(id, prey.at),
            _ => {}
        }
    }

    fn feed_body(&mut self, index: usize, prey: Body) {
        let eater = &mut self.bodies[index];
        self.events.push(Event::Eaten { prey, by: eater.id, slimmed: false });
        match eater.role {
            Role::Boss(id) => self.feed_boss(id, &prey),
            _ => eater.absorb(&prey),
        }
    }
}

/// Only planets are prey to other bodies. Of two the same size, the older eats. A boss clears a
/// planet of any size from its path, so that no accident can rob a player of it.
fn preys_on(eater: &Body, prey: &Body) -> bool {
    let wins = match eater.role {
        Role::Planet => (eater.radius, prey.id) > (prey.radius, eater.id),
        role => matches!(role, Role::Boss(_)),
    };
    wins && prey.role == Role::Planet && eater.meets(prey)
}
