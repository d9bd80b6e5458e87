//! What is drawn. When a snapshot shows that a guess was wrong, nothing jumps: each body is drawn
//! off by its error, which then fades.

use alloc::vec::Vec;

use crate::devastation::Game;
use crate::devastation::arena::towards;
use crate::devastation::body::{Body, Id, Role};
use crate::devastation::bosses::{Boss, Kind};
use crate::devastation::melee::Melee;
use crate::math::Vec2;

/// An error fades at this rate, per second, and a boss's aim catches up at this one.
const FADING: f32 = 9.0;
const AIMING: f32 = 25.0;

/// In units: an error too small to keep, and one too large to pass off as movement.
const ERRORS: (f32, f32) = (0.05, 320.0);

pub struct Picture {
    pub melee: Melee,
    errors: Vec<(Id, Vec2)>,
}

impl Picture {
    pub fn new() -> Self {
        Self { melee: Melee::empty(), errors: Vec::new() }
    }

    pub fn find(&self, id: Id) -> Option<Body> {
        visible(&self.melee.game).find(|body| body.id == id).copied()
    }

    /// `better` is the moment that was last shown, as it is now known to have been.
    pub fn correct(&mut self, better: &Melee) {
        // Both lists are in order of id.
        let mut drawn = visible(&self.melee.game).peekable();
        self.errors.clear();
        for body in visible(&better.game) {
            while drawn.next_if(|drawn| drawn.id < body.id).is_some() {}
            let error = drawn.next_if(|drawn| drawn.id == body.id).map(|drawn| drawn.at - body.at);
            let error = error.filter(|error| (ERRORS.0..ERRORS.1).contains(&error.length()));
            self.errors.extend(error.map(|error| (body.id, error)));
        }
    }

    pub fn show(&mut self, mut melee: Melee, seconds: f32) {
        let game = &mut melee.game;
        self.errors.iter_mut().for_each(|(_, error)| *error = *error * left(FADING, seconds));
        for body in game.holes.iter_mut().map(|hole| &mut hole.body).chain(&mut game.bodies) {
            let error = self.errors.iter().find(|error| error.0 == body.id);
            body.at += error.map_or(Vec2::ZERO, |error| error.1);
            body.was = body.at;
        }
        for boss in &mut game.bosses {
            let drawn = self.melee.game.bosses.iter().find(|drawn| drawn.id == boss.id);
            if let Some(drawn) = drawn {
                boss.axis = towards(Vec2::ZERO, boss.axis.lerp(drawn.axis, left(AIMING, seconds)));
            }
            follow_bodies(boss, &game.bodies);
        }
        self.melee = melee;
    }
}

/// The share that is left of something that fades at `rate`.
fn left(rate: f32, seconds: f32) -> f32 {
    1.0 / (1.0 + rate * seconds)
}

fn visible(game: &Game) -> impl Iterator<Item = &Body> {
    game.living().chain(&game.bodies)
}

fn follow_bodies(boss: &mut Boss, bodies: &[Body]) {
    let role = Role::Boss(boss.id);
    let mut places = bodies.iter().filter(|body| body.role == role).map(|body| body.at);
    let Some(first) = places.next() else { return };
    boss.at = first.lerp(places.next().unwrap_or(first), 0.5);
    boss.was = boss.at;
    if boss.kind == Kind::Binary && first != boss.at {
        (boss.axis, boss.spread) = (towards(boss.at, first), (first - boss.at).length());
    }
}
