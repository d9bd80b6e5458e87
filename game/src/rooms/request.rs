//! What a page says to a room.

use alloc::string::String;
use alloc::vec::Vec;

use super::names::is_player_name;
use super::wire::{Reader, Writer};
use super::{LONGEST_MESSAGE, MOST_GUESTS, Refusal, Strength, VERSION};

/// A connection's first message.
#[derive(Clone, Debug, PartialEq)]
pub struct Hello {
    /// A secret of the page's own making. Whoever brings it again gets the same place.
    pub token: u64,
    pub name: String,
    /// The one that is wanted. If it is taken, the room gives the next.
    pub colour: u8,
}

impl Hello {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut out = Writer::new(&mut bytes);
        out.byte(VERSION);
        out.wide(self.token);
        out.byte(self.colour);
        out.text(&self.name);
        bytes
    }

    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        // Before all else, since another version may have other limits.
        if bytes.first().is_some_and(|&version| version != VERSION) {
            return Err(Refusal::Version);
        }
        let mut reader = open(bytes)?;
        reader.byte()?;
        let token = reader.wide()?;
        let (colour, name) = read_profile(&mut reader)?;
        reader.finish()?;
        Ok(Self { token, name: name.into(), colour })
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Request<'a> {
    /// For the round with this number, and ignored in any other.
    Input {
        round: u8,
        input: &'a [u8],
    },
    /// The answer to a beat.
    Echo,
    Profile {
        name: &'a str,
        colour: u8,
    },
    Ready(bool),
    /// Ready, and will play bots rather than wait if there is nobody else.
    Bots(Strength),
    /// For good: no place is kept.
    Leave,
}

impl<'a> Request<'a> {
    pub fn encode(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let mut out = Writer::new(&mut bytes);
        match *self {
            Self::Input { round, input } => {
                out.raw(&[0, round]);
                out.raw(input);
            }
            Self::Echo => out.byte(1),
            Self::Profile { name, colour } => {
                out.raw(&[2, colour]);
                out.text(name);
            }
            Self::Ready(ready) => out.raw(&[3, ready.into()]),
            Self::Bots(strength) => out.raw(&[4, strength as u8]),
            Self::Leave => out.byte(5),
        }
        bytes
    }

    pub fn decode(bytes: &'a [u8]) -> Result<Self, Refusal> {
        let mut reader = open(bytes)?;
        let request = match reader.byte()? {
            0 => Self::Input { round: reader.byte()?, input: reader.rest() },
            1 => Self::Echo,
            2 => read_profile(&mut reader).map(|(colour, name)| Self::Profile { name, colour })?,
            3 => Self::Ready(reader.flag()?),
            4 => Self::Bots(Strength::ALL[reader.below(Strength::ALL.len())?]),
            5 => Self::Leave,
            _ => return Err(Refusal::Malformed),
        };
        reader.finish()?;
        Ok(request)
    }
}

fn open(bytes: &[u8]) -> Result<Reader<'_>, Refusal> {
    if bytes.len() > LONGEST_MESSAGE { Err(Refusal::TooLong) } else { Ok(Reader::new(bytes)) }
}

fn read_profile<'a>(reader: &mut Reader<'a>) -> Result<(u8, &'a str), Refusal> {
    let (colour, name) = (reader.below(MOST_GUESTS)? as u8, reader.text()?);
    if is_player_name(name) { Ok((colour, name)) } else { Err(Refusal::BadName) }
}
