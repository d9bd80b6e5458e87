//! A host and its pages, joined by links that delay as TCP does: unevenly, but in order.

use std::collections::VecDeque;

use accretion_game::devastation::Event;
use accretion_game::devastation::melee::{Melee, Steer};
use accretion_game::devastation::net::{Client, Host};
use accretion_game::math::Vec2;
use accretion_game::random::Random;
use accretion_game::rooms::wire::{Reader, Writer};
use accretion_game::rooms::{Occupant, Round, Strength};

/// In seconds. Each way takes half the round trip, and up to half the jitter more or less.
#[derive(Clone, Copy)]
pub struct Line {
    pub round_trip: f64,
    pub jitter: f64,
}

pub const NEAR: Line = Line { round_trip: 0.01, jitter: 0.0 };
pub const FAR: Line = Line { round_trip: 0.15, jitter: 0.03 };

#[derive(Default)]
pub struct Pipe {
    queue: VecDeque<(f64, Vec<u8>)>,
    pub bytes: usize,
    pub messages: usize,
}

impl Pipe {
    fn send(&mut self, due: f64, write: impl FnOnce(&mut Writer)) {
        let mut message = Vec::new();
        write(&mut Writer::new(&mut message));
        if !message.is_empty() {
            (self.bytes, self.messages) = (self.bytes + message.len(), self.messages + 1);
            self.queue.push_back((due, message));
        }
    }

    fn arrival(&mut self, now: f64) -> Option<Vec<u8>> {
        self.queue.pop_front_if(|message| message.0 <= now).map(|message| message.1)
    }
}

pub struct Page {
    pub client: Client,
    pub seat: Option<usize>,
    pub steer: Steer,
    pub events: Vec<Event>,
    pub up: Pipe,
    pub down: Pipe,
    pub seen: Option<u32>,
    /// The host does not write to it, as to a slow reader.
    pub skipped: bool,
    /// Nothing is lost, but nothing arrives.
    pub stalled: bool,
}

impl Page {
    pub fn new(seat: Option<usize>) -> Self {
        Self {
            client: Client::new(seat),
            seat,
            steer: Steer::STILL,
            events: Vec::new(),
            up: Pipe::default(),
            down: Pipe::default(),
            seen: None,
            skipped: false,
            stalled: false,
        }
    }

    /// Whatever was on its way is lost, and a new connection starts from nothing.
    pub fn reconnect(&mut self) {
        (self.up, self.down, self.seen) = Default::default();
        (self.skipped, self.stalled) = (false, false);
    }

    pub fn shown(&self) -> &Melee {
        self.client.shown()
    }

    pub fn drawn(&self, seat: usize) -> Vec2 {
        self.shown().game.holes[seat].body.at
    }
}

pub struct Network {
    pub host: Host,
    pub pages: Vec<Page>,
    pub line: Line,
    pub hertz: f64,
    now: f64,
    ticks: u32,
    random: Random,
}

impl Network {
    /// A round of four, with bots in the seats that `people` leave.
    pub fn new(seed: u64, people: usize, line: Line) -> Self {
        let mut seats = [Occupant::Bot(Strength::Fair); 4];
        seats[..people].fill(Occupant::Person);
        let (host, pages) = (Host::start(seed, &seats), (0..people).map(Some).map(Page::new));
        let random = Random::new(seed);
        Self { host, pages: pages.collect(), line, hertz: 60.0, now: 0.0, ticks: 0, random }
    }

    pub fn run(&mut self, seconds: f64) {
        (0..(seconds * self.hertz).round() as u32).for_each(|_| self.frame());
    }

    pub fn frame(&mut self) {
        self.now += 1.0 / self.hertz;
        let (line, random) = (self.line, &mut self.random);
        let mut due = |now: f64| now + line.round_trip / 2.0 + line.jitter * (random.unit() - 0.5);
        while let time = f64::from(self.ticks + 1) / f64::from(Host::TICKS_PER_SECOND)
            && time <= self.now
        {
            self.ticks += 1;
            for page in self.pages.iter_mut().filter(|page| !page.stalled) {
                while let Some((input, seat)) = page.up.arrival(time).zip(page.seat) {
                    assert_eq!(self.host.input(seat, &mut Reader::new(&input)), Ok(()));
                }
            }
            self.host.tick();
            for page in self.pages.iter_mut().filter(|page| !page.skipped) {
                page.down.send(due(time), |out| self.host.write(page.seat, &mut page.seen, out));
            }
        }
        for page in &mut self.pages {
            while let Some(update) = page.down.arrival(if page.stalled { 0.0 } else { self.now }) {
                assert_eq!(page.client.receive(&mut Reader::new(&update)), Ok(()));
            }
            page.client.frame(1.0 / self.hertz as f32, page.steer);
            page.events.extend(page.client.take_events());
            if let Some(input) = page.client.input() {
                page.up.send(due(self.now), |out| input.write(out));
            }
        }
    }
}
