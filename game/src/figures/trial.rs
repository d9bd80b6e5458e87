//! One run of an experiment: a world, and a record of what happened in it.

use alloc::vec::Vec;

use super::hand::{self, Hand};
use crate::accretion::bodies::{Tier, radius};
use crate::math::{Vec2, vec2};
use crate::physics::{Body, STEPS_PER_SECOND, Settings, World};

/// The state after a step.
#[derive(Clone, Copy)]
pub struct Moment {
    /// The body that the experiment is about: the last to be added.
    pub subject: Body,
    pub overlap: f32,
}

pub struct Trial {
    pub world: World,
    /// One for each of the world's bodies.
    tiers: Vec<Tier>,
    /// From before the first step to the end of the run.
    pub(super) history: Vec<Moment>,
    /// How many steps are shown each second.
    pub pace: f32,
    /// Whether bodies are drawn between steps.
    pub(super) blends: bool,
    share: f32,
    /// Where the subject was drawn in each frame of the run.
    pub(super) frames: Vec<Vec2>,
    hand: Option<Hand>,
}

impl Trial {
    pub(super) fn new(well: Vec2) -> Self {
        Self {
            world: World::new(well, Settings::GAME),
            tiers: Vec::new(),
            history: Vec::new(),
            pace: STEPS_PER_SECOND as f32,
            blends: true,
            share: 1.0,
            frames: Vec::new(),
            hand: None,
        }
    }

    /// Adds a planet with its underside `height` above the floor.
    pub(super) fn add(&mut self, tier: Tier, x: f32, height: f32) -> &mut Body {
        let y = self.world.well().y - height - radius(tier);
        self.world.add(Body::new(vec2(x, y), radius(tier)));
        self.tiers.push(tier);
        self.world.body_mut(self.tiers.len() - 1)
    }

    pub(super) fn subject(&self) -> &Body {
        &self.world.bodies()[self.tiers.len() - 1]
    }

    pub(super) fn record(&mut self) {
        self.history
            .push(Moment { subject: *self.subject(), overlap: self.world.deepest_overlap() });
    }

    pub(super) fn step(&mut self) {
        if let Some(hand) = &self.hand {
            hand.steer(&mut self.world);
        }
        self.world.step();
    }

    /// Notes that a frame falls `share` of the way through the last step.
    pub(super) fn show(&mut self, share: f32, is_recorded: bool) {
        self.share = if self.blends { share } else { 1.0 };
        if is_recorded {
            self.frames.push(self.pose(self.subject()).0);
        }
    }

    pub(super) fn pose(&self, body: &Body) -> (Vec2, f32) {
        body.pose_at(self.share)
    }

    /// Each planet's tier, and the position and angle to draw it at.
    pub fn planets(&self) -> impl Iterator<Item = (Tier, (Vec2, f32))> {
        self.tiers.iter().zip(self.world.bodies()).map(|(&tier, body)| (tier, self.pose(body)))
    }

    pub(super) fn is_at_rest(&self) -> bool {
        self.world.is_asleep() && self.hand.is_none()
    }

    /// Returns whether there was a body there to take hold of.
    pub fn grab(&mut self, at: Vec2) -> bool {
        self.hand = Hand::grab(&self.world, at);
        self.hand.is_some()
    }

    pub fn drag(&mut self, to: Vec2) {
        if let Some(hand) = &mut self.hand {
            hand.move_to(to);
        }
    }

    /// A touch that turned into a scroll was not `meant`, and pokes nothing.
    pub fn let_go(&mut self, meant: bool) {
        if let Some(hand) = self.hand.take().filter(|_| meant) {
            hand.let_go(&mut self.world);
        }
    }

    /// `count` wraps round, so that one poke after another visits every body in turn.
    pub fn poke(&mut self, count: usize) {
        hand::poke(&mut self.world, count % self.tiers.len());
    }
}
