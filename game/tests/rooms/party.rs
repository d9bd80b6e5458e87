//! A race to ten, and a room of it with pages that remember what they are told.

use std::ops::RangeInclusive;

use accretion_game::rooms::wire::{Malformed, Reader, Writer};
use accretion_game::rooms::{
    Guest, Hello, News, Occupant, Placing, Presence, Refusal, Request, Room, Roster, Round,
    Strength, seconds,
};

pub const GOAL: u32 = 10;

/// An input is a number of steps. An update is each seat's steps since the last, and its presence.
pub struct Race(Vec<(u32, Presence)>, Vec<Occupant>);

impl Round for Race {
    const GAME: &'static str = "race";
    const SEATS: RangeInclusive<usize> = 2..=3;
    const TICKS_PER_SECOND: u32 = 2;
    type Seen = Vec<(u32, Presence)>;

    fn start(_: u64, seats: &[Occupant]) -> Self {
        Self(vec![(0, Presence::Here); seats.len()], seats.to_vec())
    }

    fn input(&mut self, seat: usize, input: &mut Reader) -> Result<(), Malformed> {
        self.0[seat].0 += input.below(GOAL as usize + 1)? as u32;
        input.finish()
    }

    fn attend(&mut self, seat: usize, presence: Presence) {
        self.0[seat].1 = presence;
    }

    /// Only the best bots move.
    fn tick(&mut self) {
        for (runner, &occupant) in self.0.iter_mut().zip(&self.1) {
            runner.0 += u32::from(occupant == Occupant::Bot(Strength::Hard));
        }
    }

    fn write(&self, _: Option<usize>, seen: &mut Self::Seen, out: &mut Writer) {
        if *seen != self.0 {
            for (seat, &(steps, presence)) in self.0.iter().enumerate() {
                out.number(steps - seen.get(seat).map_or(0, |it| it.0));
                out.byte(presence as u8);
            }
            seen.clone_from(&self.0);
        }
    }

    fn result(&self) -> Option<Vec<Placing>> {
        let scores = || self.0.iter().map(|runner| runner.0);
        let placing =
            |score| Placing { place: scores().filter(|&it| it > score).count() as u8, score };
        scores().any(|score| score >= GOAL).then(|| scores().map(placing).collect())
    }
}

pub struct Page {
    pub guest: Guest,
    pub roster: Option<Roster>,
    /// By seat, as the updates have added up.
    pub steps: Vec<u32>,
    pub presence: Vec<u8>,
    pub messages: u32,
    pub is_reading: bool,
    pub closed: Option<Refusal>,
}

pub struct Party {
    pub room: Room<Race>,
    pub pages: Vec<Page>,
}

pub fn hello(token: u64) -> Vec<u8> {
    Hello { token, name: format!("P{token}"), colour: 0 }.encode()
}

impl Party {
    /// Each has their index for a token.
    pub fn of(people: u64) -> Self {
        let mut party = Self { room: Room::new(1), pages: Vec::new() };
        (0..people).for_each(|token| _ = party.join(token).expect("there is room"));
        party
    }

    /// All of them, just past the countdown.
    pub fn playing(people: u64) -> Self {
        let mut party = Self::of(people);
        party.begin(0..people as usize);
        party
    }

    pub fn begin(&mut self, pages: impl IntoIterator<Item = usize>) {
        pages.into_iter().for_each(|page| self.say(page, Request::Ready(true)));
        self.tick();
        self.wait(seconds::COUNTDOWN);
    }

    /// Gives the index of the new page.
    pub fn join(&mut self, token: u64) -> Result<usize, Refusal> {
        let guest = self.room.join(&hello(token))?;
        let (steps, presence) = Default::default();
        let page = Page {
            guest,
            roster: None,
            steps,
            presence,
            messages: 0,
            is_reading: true,
            closed: None,
        };
        self.pages.push(page);
        self.read();
        Ok(self.pages.len() - 1)
    }

    pub fn say(&mut self, page: usize, request: Request) {
        self.room.receive(self.pages[page].guest, &request.encode()).expect("it is taken");
        self.read();
    }

    pub fn run(&mut self, page: usize, steps: u32) {
        let round = self.roster(page).round;
        self.say(page, Request::Input { round, input: &[steps as u8] });
    }

    pub fn win(&mut self, page: usize) {
        self.run(page, GOAL);
        self.tick();
    }

    pub fn cut(&mut self, page: usize) {
        self.pages[page].is_reading = false;
        self.room.disconnect(self.pages[page].guest);
        self.read();
    }

    pub fn tick(&mut self) {
        self.room.tick();
        self.read();
    }

    pub fn wait(&mut self, seconds: u32) {
        (0..seconds * Race::TICKS_PER_SECOND).for_each(|_| self.tick());
    }

    pub fn roster(&self, page: usize) -> &Roster {
        self.pages[page].roster.as_ref().expect("a roster comes first")
    }

    /// The names in the seats.
    pub fn seated(&self, page: usize) -> Vec<&str> {
        self.roster(page).seats.iter().map(|seat| seat.name.as_str()).collect()
    }

    pub fn wins(&self, page: usize) -> Vec<u32> {
        self.roster(page).members.iter().map(|member| member.wins).collect()
    }

    pub fn read(&mut self) {
        for page in self.pages.iter_mut().filter(|page| page.is_reading) {
            let mut message = Vec::new();
            if let Err(refusal) = self.room.poll(page.guest, &mut message) {
                (page.closed, page.is_reading) = (Some(refusal), false);
                self.room.disconnect(page.guest);
            } else if !message.is_empty() && page.take(&message).expect("a room is readable") {
                self.room.receive(page.guest, &Request::Echo.encode()).expect("it is taken");
            }
        }
    }
}

impl Page {
    /// Returns whether there was a beat.
    fn take(&mut self, message: &[u8]) -> Result<bool, Malformed> {
        let news = News::decode(message)?;
        self.messages += 1;
        self.roster = news.roster.or(self.roster.take());
        if let Some(update) = news.update {
            let seats = self.roster.as_ref().ok_or(Malformed)?.seats.len();
            if update.first {
                (self.steps, self.presence) = (vec![0; seats], vec![0; seats]);
            }
            let mut reader = Reader::new(update.bytes);
            for seat in 0..seats {
                self.steps[seat] += reader.number()?;
                self.presence[seat] = reader.byte()?;
            }
            reader.finish()?;
        }
        Ok(news.beat)
    }
}
