//! A page's half: from snapshots and steering to the picture for each frame.

use alloc::vec::Vec;
use core::mem::take;

use super::clock::Clock;
use super::input::{Input, Log, MOST_STEERS};
use super::picture::Picture;
use super::snapshot::Snapshot;
use super::trails::Trails;
use super::{LONGEST_LEAD, STEPS_PER_TICK, events, forecast};
use crate::devastation::arena::confine;
use crate::devastation::body::{Id, Role};
use crate::devastation::melee::{Melee, Steer};
use crate::devastation::{Event, STEP};
use crate::rooms::wire::{Malformed, Reader, require};

/// Unchanged steering is sent again after this many steps, so that the link is still measured.
const HEARTBEAT: u32 = 20;

/// A foreseen meal that the server has not served after this many steps is put back.
const AFTERTASTE: u32 = 45;

/// Events that nobody takes, as in a hidden tab, are not kept past this many.
const MOST_EVENTS: usize = 32;

pub struct Client {
    seat: Option<usize>,
    clock: Clock,
    snapshot: Snapshot,
    /// The round as last told, and as played on from there to the present.
    latest: Melee,
    forecast: Melee,
    trails: Trails,
    picture: Picture,
    /// The past and the present of the last frame.
    moment: (f32, f32),
    /// A snapshot has come since the last frame.
    has_news: bool,
    steer: Steer,
    steered: Log,
    /// The last step that needs no more sending, and the last that was sent, with its steer.
    settled: u32,
    sent: Option<(u32, Steer)>,
    /// Prey that has lately been shown being eaten, and at which step.
    tasted: Vec<(Id, u32)>,
    events: Vec<Event>,
}

impl Client {
    /// With no seat, it watches.
    pub fn new(seat: Option<usize>) -> Self {
        Self {
            seat,
            clock: Clock::new(),
            snapshot: Snapshot::default(),
            latest: Melee::empty(),
            forecast: Melee::empty(),
            trails: Trails::default(),
            picture: Picture::new(),
            moment: (0.0, 0.0),
            has_news: false,
            steer: Steer::STILL,
            steered: Log::new(),
            settled: 0,
            sent: None,
            tasted: Vec::new(),
            events: Vec::new(),
        }
    }

    /// What to draw. It has no holes until a frame after the first snapshot.
    pub fn shown(&self) -> &Melee {
        &self.picture.melee
    }

    /// The last snapshot, with nothing predicted or interpolated.
    pub fn latest(&self) -> &Melee {
        &self.latest
    }

    /// What has happened since this was last called. A meal is told of once, foreseen or not.
    pub fn take_events(&mut self) -> Vec<Event> {
        take(&mut self.events)
    }

    /// Takes what the host wrote. A message that is refused changes nothing.
    pub fn receive(&mut self, message: &mut Reader) -> Result<(), Malformed> {
        let (snapshot, is_whole) = self.snapshot.read(message)?;
        let mut latest = snapshot.melee()?;
        require(self.seat.is_none_or(|seat| seat < latest.game.holes.len()))?;
        while !message.is_empty() {
            latest.game.events.extend(events::read(message, &|id| self.picture.find(id))?);
        }
        for &event in &latest.game.events {
            self.report(event);
        }
        if is_whole {
            // The link has been down or slow, and what was sent over it may be lost.
            self.sent = None;
        }
        self.clock.hear(snapshot.clock, self.seat.and_then(|seat| snapshot.lead(seat)));
        self.trails.extend(&latest);
        (self.snapshot, self.latest, self.has_news) = (snapshot, latest, true);
        Ok(())
    }

    /// Moves on by `seconds`, through which the player has steered like this.
    pub fn frame(&mut self, seconds: f32, steer: Steer) {
        if take(&mut self.has_news) {
            self.reconcile();
        }
        self.clock.advance(seconds);
        self.steer = steer;
        if let Some(seat) = self.seat.filter(|&seat| seat < self.forecast.game.holes.len()) {
            for step in self.forecast.game.clock + 1..=self.clock.present() as u32 {
                self.steered.set(step, steer);
                forecast::step(&mut self.forecast, seat, steer);
            }
        }
        let step = self.forecast.game.clock;
        self.tasted.retain(|&(_, at)| step < at + AFTERTASTE);
        for event in take(&mut self.forecast.game.events) {
            self.report(event);
        }
        let past = self.clock.past();
        self.moment = (past, if self.seat.is_some() { self.clock.present() } else { past });
        let mut melee = self.compose(self.moment);
        melee.game.bodies.retain(|body| self.tasted.iter().all(|&(id, _)| id != body.id));
        melee.game.events.clone_from(&self.latest.game.events);
        self.picture.show(melee, seconds);
    }

    /// What to send now, if anything.
    pub fn input(&mut self) -> Option<Input> {
        let last = self.forecast.game.clock;
        if self.seat.is_none() || last < self.settled + STEPS_PER_TICK {
            return None;
        }
        let first = (self.settled + 1).max((last + 1).saturating_sub(MOST_STEERS));
        let steer_at = |step| self.steered.get(step).unwrap_or(self.steer);
        let steers: Vec<Steer> = (first..=last).map(steer_at).collect();
        self.settled = last;
        let is_known = |(at, held)| last < at + HEARTBEAT && steers.iter().all(|&it| it == held);
        if self.sent.is_some_and(is_known) {
            return None;
        }
        self.sent = Some((last, steer_at(last)));
        Some(Input { first, lead: ((self.clock.lead() + 0.5) as u32).min(LONGEST_LEAD), steers })
    }

    /// Starts again from the last snapshot, and plays the steering since then over it.
    fn reconcile(&mut self) {
        let reached = self.forecast.game.clock;
        self.forecast.clone_from(&self.latest);
        self.forecast.game.events.clear();
        if let Some(seat) = self.seat {
            for step in self.latest.game.clock + 1..=reached {
                let steer = self.steered.get(step).unwrap_or(self.steer);
                forecast::step(&mut self.forecast, seat, steer);
            }
        }
        self.picture.correct(&self.compose(self.moment));
    }

    /// Rivals in the past, and all else in the present. A watcher sees everything in the past.
    fn compose(&self, (past, present): (f32, f32)) -> Melee {
        let mut melee = self.forecast.clone();
        let share = present - melee.game.clock as f32;
        for body in &mut melee.game.bodies {
            body.at += body.velocity * (share * STEP);
        }
        for (seat, hole) in melee.game.holes.iter_mut().enumerate() {
            if Some(seat) != self.seat {
                let body = &mut hole.body;
                let fix = self.trails.at(seat, past).unwrap_or((body.at, body.velocity));
                (body.at, body.velocity) = (confine(fix.0, body.radius), fix.1);
            } else if hole.is_alive() {
                // Part of the coming step, so that a frame between two steps answers too.
                self.steer.apply(hole);
                hole.advance();
                hole.body.at = hole.body.was.lerp(hole.body.at, share.max(0.0));
            }
        }
        melee
    }

    fn report(&mut self, event: Event) {
        if let Event::Eaten { prey, .. } = event {
            if self.tasted.iter().any(|&(id, _)| id == prey.id) {
                return;
            }
            if prey.role != Role::Hole && self.tasted.len() < MOST_EVENTS {
                self.tasted.push((prey.id, self.forecast.game.clock));
            }
        }
        if self.events.len() < MOST_EVENTS {
            self.events.push(event);
        }
    }
}
