//! Whole numbers as short, URL-safe text: the frame of every link and everything stored.
//!
//! A text is `VERSION.NUMBERS` followed by a six-digit checksum. Each character of a number holds
//! five bits, lowest first; a sixth bit says that more follow.

use alloc::string::String;

/// The first half ends a number, so no text ends in a dash for a chat program to trim.
const DIGITS: &[u8; 64] = b"0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-_";
const MORE: u64 = 32;
const CHECKSUM_DIGITS: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Unreadable {
    /// Cut short, altered, or never one of ours.
    Damaged,
    /// Written by a later version than this one.
    Newer,
    /// Past a stated limit.
    TooLong,
}

pub struct Writer(String);

impl Writer {
    pub fn new(version: u32) -> Self {
        let mut text = String::new();
        push_decimal(&mut text, version.into());
        text.push('.');
        Self(text)
    }

    pub fn wide(&mut self, mut value: u64) {
        while value >= MORE {
            self.0.push(digit(MORE + value % MORE));
            value /= MORE;
        }
        self.0.push(digit(value));
    }

    pub fn number(&mut self, value: u32) {
        self.wide(value.into());
    }

    pub fn count(&mut self, value: usize) {
        self.wide(value as u64);
    }

    /// Exactly, bit for bit.
    pub fn floats(&mut self, values: &[f32]) {
        values.iter().for_each(|value| self.number(value.to_bits()));
    }

    pub fn text(&mut self, text: &str) {
        // Not `count()`, whose fast path is half a kilobyte.
        self.count(text.chars().map(|_| 1).sum());
        text.chars().for_each(|character| self.number(character.into()));
    }

    pub fn finish(mut self) -> String {
        for digit in checksum(self.0.as_bytes()) {
            self.0.push(digit.into());
        }
        self.0
    }
}

pub struct Reader<'a> {
    pub version: u32,
    rest: &'a [u8],
}

impl<'a> Reader<'a> {
    /// Checks the frame of a text that may be of any version up to `newest`.
    pub fn open(text: &'a str, newest: u32) -> Result<Self, Unreadable> {
        let text = text.as_bytes();
        let dot = text.iter().position(|&byte| byte == b'.').ok_or(Unreadable::Damaged)?;
        let version = decimal(&text[..dot]).filter(|&version| version > 0);
        let version = version.ok_or(Unreadable::Damaged)?;
        if version > newest.into() {
            return Err(Unreadable::Newer);
        }
        match text.split_last_chunk() {
            Some((framed, sum)) if checksum(framed) == *sum => {
                let rest = framed.get(dot + 1..).ok_or(Unreadable::Damaged)?;
                Ok(Self { version: version as u32, rest })
            }
            _ => Err(Unreadable::Damaged),
        }
    }

    pub fn wide(&mut self) -> Result<u64, Unreadable> {
        let mut value = 0;
        for shift in (0..u64::BITS).step_by(5) {
            let Some((character, rest)) = self.rest.split_first() else { break };
            let Some(digit) = DIGITS.iter().position(|digit| digit == character) else { break };
            self.rest = rest;
            value |= (digit as u64 % MORE) << shift;
            if (digit as u64) < MORE {
                return Ok(value);
            }
        }
        Err(Unreadable::Damaged)
    }

    pub fn number(&mut self) -> Result<u32, Unreadable> {
        self.wide()?.try_into().map_err(|_| Unreadable::Damaged)
    }

    /// A number in `0..limit`.
    pub fn below(&mut self, limit: usize) -> Result<usize, Unreadable> {
        Some(self.number()? as usize).filter(|&value| value < limit).ok_or(Unreadable::Damaged)
    }

    pub fn floats<const N: usize>(&mut self) -> Result<[f32; N], Unreadable> {
        let mut values = [0.0; N];
        for value in &mut values {
            *value = f32::from_bits(self.number()?);
            require(value.is_finite())?;
        }
        Ok(values)
    }

    pub fn text(&mut self) -> Result<String, Unreadable> {
        let mut text = String::new();
        for _ in 0..self.number()? {
            text.push(char::from_u32(self.number()?).ok_or(Unreadable::Damaged)?);
        }
        Ok(text)
    }

    pub fn finish(self) -> Result<(), Unreadable> {
        require(self.rest.is_empty())
    }
}

pub fn require(sound: bool) -> Result<(), Unreadable> {
    if sound { Ok(()) } else { Err(Unreadable::Damaged) }
}

fn digit(value: u64) -> char {
    (DIGITS[value as usize % DIGITS.len()] & 0x7f).into()
}

/// FNV-1a, folded to thirty bits.
fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_DIGITS] {
    let mix = |hash: u32, &byte: &u8| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193);
    let hash = bytes.iter().fold(0x811c_9dc5, mix);
    let folded = hash ^ (hash >> 30);
    core::array::from_fn(|place| DIGITS[(folded >> (5 * place)) as usize % 32])
}

/// Reads plain decimal digits, and nothing else.
pub fn decimal(digits: &[u8]) -> Option<u64> {
    digits.first()?;
    digits.iter().try_fold(0u64, |value, &digit| {
        value.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?.into())
    })
}

pub fn push_decimal(text: &mut String, value: u64) {
    if value >= 10 {
        push_decimal(text, value / 10);
    }
    text.push(digit(value % 10));
}
