//! What all rules share. The only input is a drop, so rules, a seed and a list of drops make a whole
//! game. "The line" is the limit that the pile must keep within, straight or round.

use alloc::vec::Vec;

use super::bodies::{ARRIVING_TIERS, Tier, points, radius};
use super::staging::SetQueue;
use super::{Event, Merge, Rules};
use crate::math::Vec2;
use crate::physics::{Body, Contact, Other, Settings, World};
use crate::random::Random;

/// The fewest steps between two drops.
pub const RELOAD_STEPS: u32 = 18;

/// The game ends when a body has spent this many steps over the line. Orbit counts only every
/// fourth.
pub const COUNTDOWN_STEPS: u32 = 30;

/// A body faster than this, in units/s, is only passing over the line.
pub const PASSING_SPEED: f32 = 400.0;

/// The line warns once the pile is this near, in units.
const WARNING_DISTANCE: f32 = 130.0;

/// Equal bodies merge when their centres are within this many times the sum of their radii.
pub const MERGE_REACH: f32 = 1.02;

/// The most speed a merged body inherits, in units/s, so that none shoots out of its merge.
const MOST_INHERITED_SPEED: f32 = 300.0;

pub const NOVA_POINTS: u32 = 120;

/// Merges this many steps apart, or fewer, are one chain.
const CHAIN_STEPS: u32 = 40;

/// A collision softer than this, in units/s, makes no sound.
const QUIETEST_THUD: f32 = 220.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drop {
    pub step: u32,
    /// The aim.
    pub x: u32,
}

/// What the rules know of a body beyond its physics.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    /// Rises through the list of pieces, and is never used twice in a game.
    pub id: u32,
    pub tier: Tier,
    pub landed: bool,
    /// Steps counted over the line since it was last under it, out of [`COUNTDOWN_STEPS`].
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Danger {
    Clear,
    Near,
    Counting,
}

#[derive(Clone)]
pub struct Game {
    pub(super) rules: Rules,
    pub(super) seed: u64,
    pub(super) drops: Vec<Drop>,
    /// Steps so far. It stands still while the game [`is_idle`](Self::is_idle).
    pub(super) clock: u32,
    pub(super) random: Random,
    /// The aimed body and the one after it.
    pub(super) queue: [Tier; 2],
    /// Takes the place of random arrivals.
    pub(super) set_queue: Option<SetQueue>,
    pub(super) score: u32,
    pub(super) largest: Tier,
    pub(super) next_id: u32,
    /// The length of the current chain, and the step after which it is broken.
    pub(super) chain: (u32, u32),
    pub(super) world: World,
    /// One for each of the world's bodies, in the same order.
    pub(super) pieces: Vec<Piece>,
    pub(super) events: Vec<Event>,
}

impl Game {
    /// A game of Classic.
    pub fn new(seed: u64) -> Self {
        Self::with_rules(seed, Rules::CLASSIC)
    }

    /// A game of Classic, on a solver that is set otherwise.
    pub fn with_settings(seed: u64, settings: Settings) -> Self {
        Self::new(seed).tuned(settings)
    }

    pub fn with_rules(seed: u64, rules: Rules) -> Self {
        let mut random = Random::new(seed);
        Self {
            rules,
            seed,
            drops: Vec::new(),
            clock: 0,
            queue: [arrival(&mut random), arrival(&mut random)],
            set_queue: None,
            random,
            score: 0,
            largest: 0,
            next_id: 0,
            chain: (0, 0),
            world: World::in_space(rules.0.space, rules.field(), rules.settings()),
            pieces: Vec::new(),
            events: Vec::new(),
        }
    }

    /// For an experiment. Saves and replays do not hold the settings.
    pub fn tuned(mut self, settings: Settings) -> Self {
        self.world.settings = settings;
        self
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn drops(&self) -> &[Drop] {
        &self.drops
    }

    pub fn clock(&self) -> u32 {
        self.clock
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn held(&self) -> Tier {
        self.queue[0]
    }

    pub fn next(&self) -> Tier {
        self.queue[1]
    }

    /// The largest tier that has been in play.
    pub fn largest(&self) -> Tier {
        self.largest
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn pieces(&self) -> impl Iterator<Item = (&Piece, &Body)> {
        self.pieces.iter().zip(self.world.bodies())
    }

    /// What happened in the last call to [`step`](Self::step) or [`drop_at`](Self::drop_at).
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The piece that ended the game.
    pub fn culprit(&self) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.count >= COUNTDOWN_STEPS)
    }

    pub fn is_over(&self) -> bool {
        self.culprit().is_some()
    }

    pub fn can_drop(&self) -> bool {
        !self.is_over() && self.has_reloaded() && self.drops_left() != Some(0)
    }

    fn has_reloaded(&self) -> bool {
        self.drops.last().is_none_or(|last| self.clock >= last.step + RELOAD_STEPS)
    }

    /// Nothing will change until the next drop.
    pub fn is_idle(&self) -> bool {
        let at_rest = self.pieces.is_empty() || self.world.is_asleep();
        self.is_over() || at_rest && self.has_reloaded() && self.danger() != Danger::Counting
    }

    pub fn danger(&self) -> Danger {
        let mut danger = Danger::Clear;
        for (piece, body) in self.pieces() {
            if piece.count > 0 {
                return Danger::Counting;
            } else if is_lodged(self.rules, piece, body)
                && (self.rules.0.headroom)(body) < WARNING_DISTANCE
            {
                danger = Danger::Near;
            }
        }
        danger
    }

    /// Lets go of the aimed body, at the nearest of [`aims`](Self::aims). Returns false, and does
    /// nothing, if it is too soon or too late.
    pub fn drop_at(&mut self, x: u32) -> bool {
        self.events.clear();
        if !self.can_drop() {
            return false;
        }
        let x = self.aim(x as f32);
        self.drops.push(Drop { step: self.clock, x });
        let (at, velocity) = (self.rules.0.launch)(x as f32);
        self.place(self.held(), at, velocity);
        let arriving = match &self.set_queue {
            Some(set) => set.tier(self.drops.len() + 1),
            None => arrival(&mut self.random),
        };
        self.queue = [self.next(), arriving];
        self.events.push(Event::Dropped);
        true
    }

    /// Puts a body in play. Drops and merges do this; so may a test or a figure, to set a scene.
    pub fn place(&mut self, tier: Tier, at: Vec2, velocity: Vec2) -> &mut Piece {
        self.world.squeeze_in(Body::new(at, radius(tier)).moving(velocity));
        self.largest = self.largest.max(tier);
        self.next_id += 1;
        self.pieces.push_mut(Piece { id: self.next_id, tier, landed: false, count: 0 })
    }

    pub fn step(&mut self) {
        self.events.clear();
        if self.is_idle() {
            return;
        }
        self.clock += 1;
        (self.rules.0.step)(self);
        self.count_down();
    }

    pub(super) fn move_and_merge(&mut self) {
        self.move_and_merge_only(|_| true);
    }

    /// For rules in which some pieces never merge.
    pub(super) fn move_and_merge_only(&mut self, merges: impl Fn(Tier) -> bool) {
        self.world.step();
        self.feel_contacts();
        // A body born in this step waits for the next, so each link of a chain has its own step.
        let last_old_id = self.next_id;
        while let Some((first, second)) = self.find_twins(last_old_id, &merges) {
            self.merge(first, second);
        }
    }

    fn feel_contacts(&mut self) {
        let mut hardest = (QUIETEST_THUD, None);
        for contact in self.world.contacts().iter().filter(|contact| contact.peak > 0.0) {
            if let Other::Body(other) = contact.other {
                self.pieces[other].landed = true;
            }
            let piece = &mut self.pieces[contact.body];
            piece.landed = true;
            let moved = self.world.bodies()[contact.body];
            let speed = (contact.peak - contact.impulse.load) / moved.full_radius;
            if speed > hardest.0 && (moved.position - moved.last_position).length() > 1.0 {
                hardest = (speed, Some(piece.tier));
            }
        }
        if let (speed, Some(tier)) = hardest {
            self.events.push(Event::Thud { speed, tier });
        }
    }

    /// Two equal bodies that touch. Full sizes count, so one still growing does not push away the
    /// twin it was born beside; so does a glancing blow that was over before the step was.
    fn find_twins(
        &self,
        last_old_id: u32,
        merges: impl Fn(Tier) -> bool,
    ) -> Option<(usize, usize)> {
        let bodies = self.world.bodies();
        let old = &self.pieces[..self.pieces.partition_point(|piece| piece.id <= last_old_id)];
        let alike = |a: &Piece, b: &Piece| a.tier == b.tier && merges(a.tier);
        for (second, piece) in old.iter().enumerate() {
            let reach = 2.0 * bodies[second].full_radius * MERGE_REACH;
            for first in (0..second).filter(|&first| alike(&old[first], piece)) {
                let apart = bodies[second].position - bodies[first].position;
                if apart.dot(apart) <= reach * reach {
                    return Some((first, second));
                }
            }
        }
        self.world.contacts().iter().find_map(|&Contact { body, other, peak, .. }| match other {
            Other::Body(first) if peak > 0.0 && alike(&old[first], &old[body]) => {
                Some((first, body))
            }
            _ => None,
        })
    }

    fn merge(&mut self, first: usize, second: usize) {
        let (piece_b, b) = (self.pieces.remove(second), self.world.remove(second));
        let (piece_a, a) = (self.pieces.remove(first), self.world.remove(first));
        let chain = if self.clock < self.chain.1 { self.chain.0 + 1 } else { 0 };
        self.chain = (chain, self.clock + CHAIN_STEPS);
        let mut merge = Merge {
            parents: [(piece_a.id, a), (piece_b.id, b)],
            parent_tier: piece_a.tier,
            at: a.position.lerp(b.position, 0.5),
            points: NOVA_POINTS,
            chain,
            first: false,
        };
        if let Some(tier) = merge.tier() {
            (merge.points, merge.first) = (points(tier), tier > self.largest);
            let velocity = a.velocity.lerp(b.velocity, 0.5);
            let kept = MOST_INHERITED_SPEED / velocity.length().max(MOST_INHERITED_SPEED);
            let born = self.place(tier, merge.at, velocity * kept);
            // Merging over the line buys no time.
            (born.landed, born.count) = (true, piece_a.count.max(piece_b.count));
        }
        self.score += merge.points;
        self.events.push(Event::Merged(merge));
    }

    fn count_down(&mut self) {
        for (piece, body) in self.pieces.iter_mut().zip(self.world.bodies()) {
            if (self.rules.0.headroom)(body) >= 0.0 {
                piece.count = 0;
            } else if is_lodged(self.rules, piece, body) {
                piece.count += u32::from(self.clock.is_multiple_of(self.rules.0.patience));
            }
        }
        if self.is_over() {
            self.events.push(Event::Ended);
        }
    }
}

fn arrival(random: &mut Random) -> Tier {
    random.below(ARRIVING_TIERS.into()) as Tier
}

/// Part of the pile, rather than falling to it or thrown up from it.
fn is_lodged(rules: Rules, piece: &Piece, body: &Body) -> bool {
    piece.landed && (rules.0.passing_speed)(body) < PASSING_SPEED
}
