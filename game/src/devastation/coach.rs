//! Teaches a newcomer by pointing at one thing at a time, until they have done what it asks.

use super::arena::{confine, distance};
use super::body::{Id, Role};
use super::hole::{Hole, NEEDS_SLIMMING};
use super::{Event, Game};

/// The most pressing comes first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Lesson {
    Steer,
    Flee,
    Eat,
    Slim,
}

const LESSONS: [Lesson; 4] = [Lesson::Steer, Lesson::Flee, Lesson::Eat, Lesson::Slim];

/// What learns each: steps on the move, steps with the warning in view, meals, and slimming meals.
const PRACTICE: [u32; 4] = [50, 200, 3, 3];

/// A best score that shows each to have been learnt on an earlier visit.
const PROOF: [u32; 4] = [20, 20, 20, 120];

/// In units/s.
const ON_THE_MOVE: f32 = 100.0;

pub(crate) struct Coach {
    /// How much practice each lesson still takes.
    left: [u32; 4],
    /// What is being taught, and the body that it is about.
    pub showing: Option<(Lesson, Id)>,
}

impl Coach {
    pub fn for_best(score: u32) -> Self {
        let left = core::array::from_fn(|at| if score < PROOF[at] { PRACTICE[at] } else { 0 });
        Self { left, showing: None }
    }

    /// To be called after every step.
    pub fn follow(&mut self, game: &Game) {
        let hole = &game.holes[0];
        // What is done by accident, before its lesson has come up, teaches nothing.
        if let Some((lesson, _)) = self.showing {
            let is_apt = |event: &Event| matches!(*event, Event::Eaten { by: 0, slimmed, .. } if slimmed || lesson == Lesson::Eat);
            let is_practice = match lesson {
                Lesson::Steer => hole.body.velocity.length() > ON_THE_MOVE,
                Lesson::Flee => true,
                Lesson::Eat | Lesson::Slim => game.events.iter().any(is_apt),
            };
            self.left[lesson as usize] -= u32::from(is_practice);
        }
        // A boss has words of its own.
        let is_calm = hole.is_alive() && game.omen.is_none() && game.bosses.is_empty();
        let mut due = LESSONS.into_iter().filter(|&it| is_calm && self.left[it as usize] > 0);
        self.showing = due.find_map(|lesson| Some((lesson, self.example(lesson, hole, game)?)));
    }

    /// The one that it is already pointing at while that will do, and else the nearest.
    fn example(&self, lesson: Lesson, hole: &Hole, game: &Game) -> Option<Id> {
        let me = &hole.body;
        let mut best = (f32::INFINITY, None);
        for body in game.bodies.iter().chain([me]) {
            let fits = match lesson {
                Lesson::Steer => body.role == Role::Hole,
                _ if body.role == Role::Hole || confine(body.at, 0.0) != body.at => false,
                Lesson::Flee => !me.can_eat(body),
                Lesson::Eat => me.can_eat(body),
                Lesson::Slim => me.radius > NEEDS_SLIMMING && hole.is_slimmed_by(body),
            };
            let is_shown = self.showing == Some((lesson, body.id));
            let far = if is_shown { 0.0 } else { distance(me.at, body.at) };
            if fits && far < best.0 {
                best = (far, Some(body.id));
            }
        }
        best.1
    }
}
