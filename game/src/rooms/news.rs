//! What a room says to a page: a byte of flags, and then each part that they announce.

use alloc::string::String;
use alloc::vec::Vec;

use super::wire::{Malformed, Reader, Writer, require};
use super::{MOST_GUESTS, Occupant, Placing, Presence, Strength};

pub(super) const BEAT: u8 = 1;
pub(super) const ROSTER: u8 = 2;
pub(super) const UPDATE: u8 = 4;
pub(super) const FIRST: u8 = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct News<'a> {
    /// To be answered with [`Request::Echo`](super::Request::Echo).
    pub beat: bool,
    pub roster: Option<Roster>,
    pub update: Option<Update<'a>>,
}

/// What [`Round::write`](super::Round::write) wrote.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Update<'a> {
    /// It is the first of this round on this connection, and so leans on nothing before it.
    pub first: bool,
    pub bytes: &'a [u8],
}

/// All about a room but the play. It is small, and is sent whole whenever any of it changes.
#[derive(Clone, Debug, PartialEq)]
pub struct Roster {
    pub stage: Stage,
    /// The number of the latest round. It wraps.
    pub round: u8,
    /// The reader's place among the members.
    pub you: usize,
    pub members: Vec<Member>,
    /// Of the latest round, and so empty before the first.
    pub seats: Vec<Seat>,
    /// The bots' share of the tally.
    pub bots_wins: u32,
}

/// Each number is of seconds left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    Gathering,
    /// Enough are ready, and the round will start without the rest.
    LastCall(u8),
    Countdown(u8),
    Playing,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: String,
    pub colour: u8,
    pub ready: bool,
    pub away: bool,
    pub wins: u32,
    /// In the latest round.
    pub seat: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Seat {
    /// A bot has none.
    pub name: String,
    pub colour: u8,
    pub occupant: Occupant,
    pub presence: Presence,
    /// Once the round has been played out.
    pub placing: Option<Placing>,
}

impl<'a> News<'a> {
    pub fn decode(bytes: &'a [u8]) -> Result<Self, Malformed> {
        let mut reader = Reader::new(bytes);
        let flags = reader.below(usize::from(FIRST) * 2)? as u8;
        let has = |flag| flags & flag != 0;
        let roster = has(ROSTER).then(|| Roster::read(&mut reader)).transpose()?;
        let update = has(UPDATE).then(|| Update { first: has(FIRST), bytes: reader.rest() });
        reader.finish()?;
        Ok(Self { beat: has(BEAT), roster, update })
    }
}

impl Roster {
    pub fn me(&self) -> &Member {
        &self.members[self.you]
    }

    pub(super) fn write(&self, out: &mut Writer) {
        out.raw(&match self.stage {
            Stage::Gathering => [0, 0],
            Stage::LastCall(left) => [1, left],
            Stage::Countdown(left) => [2, left],
            Stage::Playing => [3, 0],
        });
        out.byte(self.round);
        out.number(self.bots_wins);
        out.count(self.seats.len());
        self.seats.iter().for_each(|seat| seat.write(out));
        out.count(self.members.len());
        self.members.iter().for_each(|member| member.write(out));
        out.count(self.you);
    }

    fn read(reader: &mut Reader) -> Result<Self, Malformed> {
        let stage = match (reader.byte()?, reader.byte()?) {
            (0, 0) => Stage::Gathering,
            (1, left) => Stage::LastCall(left),
            (2, left) => Stage::Countdown(left),
            (3, 0) => Stage::Playing,
            _ => return Err(Malformed),
        };
        let (round, bots_wins) = (reader.byte()?, reader.number()?);
        let (mut seats, mut members) = (Vec::new(), Vec::new());
        for _ in 0..reader.below(MOST_GUESTS + 1)? {
            seats.push(Seat::read(reader)?);
        }
        for _ in 0..reader.below(MOST_GUESTS + 1)? {
            members.push(Member::read(reader, seats.len())?);
        }
        Ok(Self { stage, round, you: reader.below(members.len())?, members, seats, bots_wins })
    }
}

impl Member {
    fn write(&self, out: &mut Writer) {
        out.text(&self.name);
        out.raw(&[self.colour, self.ready.into(), self.away.into()]);
        out.number(self.wins);
        out.count(self.seat.map_or(0, |seat| seat + 1));
    }

    fn read(reader: &mut Reader, seats: usize) -> Result<Self, Malformed> {
        Ok(Self {
            name: reader.text()?.into(),
            colour: reader.below(MOST_GUESTS)? as u8,
            ready: reader.flag()?,
            away: reader.flag()?,
            wins: reader.number()?,
            seat: reader.below(seats + 1)?.checked_sub(1),
        })
    }
}

impl Seat {
    fn write(&self, out: &mut Writer) {
        let occupant = match self.occupant {
            Occupant::Person => 0,
            Occupant::Bot(strength) => strength as u8 + 1,
        };
        out.text(&self.name);
        out.raw(&[self.colour, occupant, self.presence as u8, self.placing.is_some().into()]);
        if let Some(placing) = self.placing {
            out.byte(placing.place);
            out.number(placing.score);
        }
    }

    fn read(reader: &mut Reader) -> Result<Self, Malformed> {
        let (name, colour) = (reader.text()?.into(), reader.below(MOST_GUESTS)? as u8);
        let occupant = match reader.below(Strength::ALL.len() + 1)? {
            0 => Occupant::Person,
            strength => Occupant::Bot(Strength::ALL[strength - 1]),
        };
        let presence = [Presence::Here, Presence::Away, Presence::Gone][reader.below(3)?];
        let mut placing = None;
        if reader.flag()? {
            let place = reader.byte()?;
            require(usize::from(place) < MOST_GUESTS)?;
            placing = Some(Placing { place, score: reader.number()? });
        }
        Ok(Self { name, colour, occupant, presence, placing })
    }
}
