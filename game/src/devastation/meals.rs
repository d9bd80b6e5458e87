//! Who eats whom, once everything has moved.

use super::body::{Body, Look, Role};
use super::{Event, Game};

impl Game {
    pub(super) fn serve_meals(&mut self) {
        for hole in 0..self.holes.len() {
            self.feed_hole(hole);
        }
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

    fn feed_hole(&mut self, index: usize) {
        let hole = self.holes[index].body;
        if !self.holes[index].is_alive() {
            return;
        }
        // Every meeting is judged by the radius that the player saw, before this step's meals.
        while let Some(prey) =
            self.bodies.iter().position(|body| hole.can_eat(body) && hole.meets(body))
        {
            let prey = self.bodies.remove(prey);
            self.swallow(index, prey);
        }
        for other in 0..self.holes.len() {
            let prey = self.holes[other].body;
            let edible = other != index && self.holes[other].is_alive() && hole.can_eat(&prey);
            if edible && hole.meets(&prey) {
                self.holes[other].eaten_by = Some(Look::Hole);
                self.swallow(index, prey);
            }
        }
        if let Some(eater) = self.bodies.iter().position(|body| hole.meets(body)) {
            self.holes[index].eaten_by = Some(self.bodies[eater].look);
            self.feed_body(eater, hole);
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
