//! A server, a page and the link between them, on one clock.

use alloc::vec::Vec;

use super::Conditions;
use super::wire::Wire;
use crate::devastation::arena::{CENTRE, turn};
use crate::devastation::body::Body;
use crate::devastation::hole::Hole;
use crate::devastation::melee::{Melee, Steer};
use crate::devastation::net::{Client, Host, Input};
use crate::math::{Vec2, vec2};
use crate::rooms::wire::{Reader, Writer};
use crate::rooms::{Occupant, Round};

pub const YOU: usize = 0;
const SEATS: usize = 3;

const SEED: u64 = 1;

/// The rivals lap an ellipse, by this many radians a tick. Bots would hunt the reader down.
const LAP: Vec2 = vec2(600.0, 320.0);
const LAP_PACE: f32 = 0.04;

/// In seconds. Stills and readings are for a screen with frames of this length.
pub const FRAME: f32 = 1.0 / 60.0;
const TICK: f32 = 1.0 / Host::TICKS_PER_SECOND as f32;

pub struct Session {
    pub conditions: Conditions,
    pub time: f32,
    pub host: Host,
    pub up: Wire,
    pub down: Wire,
    next_tick: f32,
    /// From the centre towards the first rival's place on the lap.
    bearing: Vec2,
    seen: <Host as Round>::Seen,
    player: Client,
    /// Hears the same, but has no seat and so predicts nothing.
    watcher: Client,
}

impl Session {
    pub fn new(conditions: Conditions) -> Self {
        let mut session = Self {
            conditions,
            time: 0.0,
            host: Host::start(SEED, &[Occupant::Person; SEATS]),
            up: Wire::new(1),
            down: Wire::new(2),
            // Between two frames, so that no rounding decides which it falls in.
            next_tick: TICK - FRAME / 2.0,
            bearing: vec2(1.0, 0.0),
            seen: None,
            player: Client::new(Some(YOU)),
            watcher: Client::new(None),
        };
        // A page hears of a round during its countdown.
        session.tell(0.0, 0.0);
        session.play(0.0, Steer::STILL);
        session
    }

    /// Neither end is sent anything that it could refuse.
    pub fn play(&mut self, seconds: f32, steer: Steer) {
        self.time += seconds;
        let one_way = self.conditions.lag as f32 / 2000.0;
        while self.next_tick <= self.time {
            while let Some(input) = self.up.receive(self.next_tick) {
                let _ = self.host.input(YOU, &mut Reader::new(&input));
            }
            self.steer_rivals();
            self.host.tick();
            self.tell(self.next_tick, one_way);
            self.next_tick += TICK;
        }
        while let Some(news) = self.down.receive(self.time) {
            let _ = self.player.receive(&mut Reader::new(&news));
            let _ = self.watcher.receive(&mut Reader::new(&news));
        }
        self.player.frame(seconds, steer);
        self.watcher.frame(seconds, Steer::STILL);
        if let Some(input) = self.player.input() {
            self.up.send(encode(&input), self.time, one_way);
        }
    }

    /// They sit beside the server, and have no lag.
    fn steer_rivals(&mut self) {
        self.bearing = turn(self.bearing, LAP_PACE);
        let offset = vec2(self.bearing.x * LAP.x, self.bearing.y * LAP.y);
        for (seat, goal) in [(1, CENTRE + offset), (2, CENTRE - offset)] {
            let game = &self.host.melee().game;
            let input = Input::holding(game.clock + 1, Steer::towards(&game.holes[seat], goal));
            let _ = self.host.input(seat, &mut Reader::new(&encode(&input)));
        }
    }

    fn tell(&mut self, now: f32, delay: f32) {
        let mut news = Vec::new();
        self.host.write(Some(YOU), &mut self.seen, &mut Writer::new(&mut news));
        self.down.send(news, now, delay);
    }

    /// A seat's hole as it is on the screen.
    pub fn hole(&self, seat: usize) -> Option<&Hole> {
        self.source(seat == YOU).game.holes.get(seat)
    }

    pub fn living(&self) -> impl Iterator<Item = (usize, Body)> {
        let holes = (0..SEATS).filter_map(|seat| Some((seat, self.hole(seat)?)));
        holes.filter(|(_, hole)| hole.is_alive()).map(|(seat, hole)| (seat, hole.body))
    }

    pub fn planets(&self) -> &[Body] {
        &self.source(true).game.bodies
    }

    /// Where the screen gets something from. With both switches on, that is all as in the game.
    fn source(&self, can_be_predicted: bool) -> &Melee {
        let Conditions { prediction, interpolation, .. } = self.conditions;
        match (prediction, interpolation) {
            (true, true) => self.player.shown(),
            (true, false) if can_be_predicted => self.player.shown(),
            (false, true) => self.watcher.shown(),
            _ => self.player.latest(),
        }
    }
}

fn encode(input: &Input) -> Vec<u8> {
    let mut bytes = Vec::new();
    input.write(&mut Writer::new(&mut bytes));
    bytes
}
