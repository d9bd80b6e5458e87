//! Decimal fractions to and from text, without the kilobytes of float formatting.

use alloc::string::String;

use crate::codec::{decimal, push_decimal};

/// Appends `value`, rounded to exactly `places` decimals.
pub fn push_fixed(text: &mut String, value: f64, places: u32) {
    let units = (value.abs() * 10u64.pow(places) as f64 + 0.5) as u64;
    if value < 0.0 && units > 0 {
        text.push('-');
    }
    push_units(text, units, places);
}

pub fn fixed(value: f64, places: u32) -> String {
    let mut text = String::new();
    push_fixed(&mut text, value, places);
    text
}

/// `units` of the last of `places` decimals, with no trailing zeros: 150 at two places is "1.5".
pub fn shortest(mut units: u64, mut places: u32) -> String {
    while places > 0 && units.is_multiple_of(10) {
        (units, places) = (units / 10, places - 1);
    }
    let mut text = String::new();
    push_units(&mut text, units, places);
    text
}

fn push_units(text: &mut String, units: u64, places: u32) {
    let mut place = 10u64.pow(places);
    push_decimal(text, units / place);
    if places > 0 {
        text.push('.');
    }
    while place > 1 {
        place /= 10;
        push_decimal(text, units / place % 10);
    }
}

/// Reads "1.5", ".5" or "2e-5" as units of the last of `places` decimals. None if it is anything
/// else, or is finer than that, or is too large to count.
pub fn parse(text: &str, places: u32) -> Option<u64> {
    let (mantissa, exponent) = split(text.as_bytes().trim_ascii(), b'e');
    let (whole, fraction) = split(mantissa, b'.');
    let mut fraction = fraction.unwrap_or_default();
    if whole.is_empty() && fraction.is_empty() {
        return None;
    }
    while let [kept @ .., b'0'] = fraction {
        fraction = kept;
    }
    let digits = |part: &[u8]| if part.is_empty() { Some(0) } else { decimal(part) };
    let power = |exponent: i64| 10u64.checked_pow(exponent.unsigned_abs().try_into().ok()?);
    let decimals = fraction.len() as i64;
    let units = digits(whole)?.checked_mul(power(decimals)?)?.checked_add(digits(fraction)?)?;

    let small = |part: &[u8]| Some(i64::from(u8::try_from(decimal(part)?).ok()?));
    let exponent = match exponent {
        None => 0,
        Some([b'-', size @ ..]) => -small(size)?,
        // A plus sign in a query arrives as a space.
        Some([b'+' | b' ', size @ ..] | size) => small(size)?,
    };
    let shift = i64::from(places) + exponent - decimals;
    let scale = power(shift)?;
    if shift >= 0 {
        units.checked_mul(scale)
    } else {
        units.is_multiple_of(scale).then_some(units / scale)
    }
}

/// What comes before a mark, and what comes after if the mark is there.
fn split(text: &[u8], mark: u8) -> (&[u8], Option<&[u8]>) {
    let mut parts = text.splitn(2, |byte| byte.to_ascii_lowercase() == mark);
    (parts.next().unwrap_or_default(), parts.next())
}
