//! Numbers as text, written the same way in a still, a readout and the prose.

use alloc::string::String;

use crate::codec::push_decimal;

/// A number to a fixed count of decimal places, without `core::fmt`.
pub fn fixed(value: f32, decimals: u32) -> String {
    let scale = 10u64.pow(decimals);
    let scaled = (f64::from(value.abs()) * scale as f64 + 0.5) as u64;
    let mut text = String::new();
    if value < 0.0 && scaled > 0 {
        text.push('-');
    }
    push_decimal(&mut text, scaled / scale);
    if decimals > 0 {
        text.push('.');
    }
    for place in (0..decimals).rev() {
        push_decimal(&mut text, scaled / 10u64.pow(place) % 10);
    }
    text
}

/// Puts commas between the thousands of a number that is already text.
pub fn grouped(number: &str) -> String {
    let digits = number.as_bytes();
    let whole = digits.iter().position(|&digit| digit == b'.').unwrap_or(digits.len());
    let mut text = String::new();
    for (index, &digit) in digits.iter().enumerate() {
        text.push(digit.into());
        if digit != b'-' && index + 1 < whole && (whole - index) % 3 == 1 {
            text.push(',');
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_rounded_and_padded() {
        let cases = [(0.049, 2, "0.05"), (9.96, 1, "10.0"), (-1.26, 1, "-1.3"), (-0.2, 0, "0")];
        for (value, decimals, text) in cases {
            assert_eq!(fixed(value, decimals), text);
        }
    }

    #[test]
    fn thousands_are_grouped() {
        for text in ["0", "999", "1,000", "-100", "-12,345.6789", "1,234,567"] {
            assert_eq!(grouped(&text.replace(',', "")), text);
        }
    }
}
