//! The numbers and texts that messages are made of.
//!
//! A number is LEB128: seven bits to a byte, lowest first, and the eighth says that more follow.

use alloc::vec::Vec;
use core::ops::RangeInclusive;

const MORE: u8 = 0x80;

/// Cut short, run on, or out of range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Malformed;

pub fn require(sound: bool) -> Result<(), Malformed> {
    if sound { Ok(()) } else { Err(Malformed) }
}

pub struct Writer<'a>(&'a mut Vec<u8>);

impl<'a> Writer<'a> {
    /// Appends to `bytes`.
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        Self(bytes)
    }

    pub fn byte(&mut self, value: u8) {
        self.0.push(value);
    }

    pub fn flag(&mut self, value: bool) {
        self.byte(value.into());
    }

    pub fn wide(&mut self, mut value: u64) {
        while value >= MORE.into() {
            self.byte(value as u8 | MORE);
            value >>= 7;
        }
        self.byte(value as u8);
    }

    pub fn number(&mut self, value: u32) {
        self.wide(value.into());
    }

    pub fn count(&mut self, value: usize) {
        self.wide(value as u64);
    }

    /// As 0, -1, 1, -2 and so on, so that small numbers of either sign are short.
    pub fn signed(&mut self, value: i32) {
        self.number((value << 1 ^ value >> 31) as u32);
    }

    /// Exactly, bit for bit.
    pub fn float(&mut self, value: f32) {
        self.raw(&value.to_le_bytes());
    }

    pub fn text(&mut self, text: &str) {
        self.count(text.len());
        self.raw(text.as_bytes());
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }
}

pub struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub fn byte(&mut self) -> Result<u8, Malformed> {
        self.0.split_off_first().copied().ok_or(Malformed)
    }

    pub fn flag(&mut self) -> Result<bool, Malformed> {
        Ok(self.below(2)? == 1)
    }

    /// Only in its shortest form, so that a value has one spelling.
    pub fn wide(&mut self) -> Result<u64, Malformed> {
        let mut value = 0;
        for shift in (0..u64::BITS).step_by(7) {
            let byte = self.byte()?;
            let bits = u64::from(byte & !MORE);
            require(bits << shift >> shift == bits && (byte != 0 || shift == 0))?;
            value |= bits << shift;
            if byte < MORE {
                return Ok(value);
            }
        }
        Err(Malformed)
    }

    pub fn number(&mut self) -> Result<u32, Malformed> {
        self.wide()?.try_into().map_err(|_| Malformed)
    }

    /// A number in `0..limit`.
    pub fn below(&mut self, limit: usize) -> Result<usize, Malformed> {
        Some(self.number()? as usize).filter(|&value| value < limit).ok_or(Malformed)
    }

    pub fn signed(&mut self) -> Result<i32, Malformed> {
        let folded = self.number()?;
        Ok((folded >> 1) as i32 ^ -((folded & 1) as i32))
    }

    /// A signed number in `range`.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> Result<i32, Malformed> {
        Some(self.signed()?).filter(|value| range.contains(value)).ok_or(Malformed)
    }

    /// Never infinite, nor NaN.
    pub fn float(&mut self) -> Result<f32, Malformed> {
        let (bytes, rest) = self.0.split_first_chunk().ok_or(Malformed)?;
        self.0 = rest;
        Some(f32::from_le_bytes(*bytes)).filter(|value| value.is_finite()).ok_or(Malformed)
    }

    pub fn text(&mut self) -> Result<&'a str, Malformed> {
        let length = self.number()? as usize;
        str::from_utf8(self.0.split_off(..length).ok_or(Malformed)?).map_err(|_| Malformed)
    }

    /// All that is left.
    pub fn rest(&mut self) -> &'a [u8] {
        core::mem::take(&mut self.0)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn finish(&self) -> Result<(), Malformed> {
        require(self.is_empty())
    }
}
