//! Colours, and the little arithmetic that the art does on them.

use std::fmt;

use palette::{FromColor, Hsl, IntoColor, Srgb, Srgba, WithAlpha};
use serde::Deserialize;
use svg::node::element::Stop;

use crate::problem::BEFORE_REMEDY;

/// `0xRRGGBBAA`, in sRGB with straight alpha. Settings write it as `"#rrggbb"` or `"#rgb"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Colour(pub u32);

/// The range of lightness that a chosen colour is held to, so that a black planet still shows
/// against the page and a white one keeps its markings.
const USABLE_LIGHTNESS: (f64, f64) = (0.3, 0.88);

impl Colour {
    pub fn channels(self) -> [u8; 4] {
        self.0.to_be_bytes()
    }

    pub fn alpha(self) -> u8 {
        self.channels()[3]
    }

    pub fn with_alpha(self, alpha: u8) -> Self {
        Self(self.0 & !0xff | u32::from(alpha))
    }

    pub fn mix(self, other: Self, share: f64) -> Self {
        let [from, to] = [self, other].map(|colour| colour.channels().map(f64::from));
        let mixed = std::array::from_fn(|i| (from[i] + (to[i] - from[i]) * share).round() as u8);
        Self(u32::from_be_bytes(mixed))
    }

    /// As a stop `at` per cent of the way along an SVG gradient.
    pub fn svg_stop(self, at: u8) -> Stop {
        let stop = Stop::new().set("offset", f32::from(at) / 100.0);
        let stop = stop.set("stop-color", self.with_alpha(0xff).to_string());
        match self.alpha() {
            0xff => stop,
            alpha => stop.set("stop-opacity", (f32::from(alpha) / 2.55).round() / 100.0),
        }
    }

    /// Moves this colour as `from` must move to become `to`. A palette moved this way keeps its
    /// contrasts: hues turn together, and lighter stays lighter.
    pub fn shifted(self, from: Self, to: Self) -> Self {
        let [own, from, to] = [self, from, to].map(|colour| -> Hsl<_, f64> {
            Srgba::<u8>::from(colour.0).color.into_format().into_color()
        });
        let lightness = to.lightness.clamp(USABLE_LIGHTNESS.0, USABLE_LIGHTNESS.1);
        let saturation = if to.saturation < from.saturation {
            own.saturation * to.saturation / from.saturation
        } else {
            bend(own.saturation, from.saturation, to.saturation)
        };
        let lightness = bend(own.lightness, from.lightness, lightness);
        let shifted = Hsl::new_srgb(own.hue + to.hue - from.hue, saturation, lightness);
        let Srgb { red, green, blue, .. } = Srgb::from_color(shifted);
        let [red, green, blue] = [red, green, blue].map(|share| (share * 255.0).round() as u8);
        Self(u32::from_be_bytes([red, green, blue, self.alpha()]))
    }
}

/// Maps 0 to 1 onto itself in two straight pieces, so that `from` lands on `to`.
fn bend(value: f64, from: f64, to: f64) -> f64 {
    if value == from {
        to
    } else if value < from {
        value * to / from
    } else {
        1.0 - (1.0 - value) * (1.0 - to) / (1.0 - from)
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let is_hex = |digits: &&str| digits.chars().all(|c| c.is_ascii_hexdigit());
        let colour =
            text.strip_prefix('#').filter(is_hex).and_then(|it| it.parse::<Srgb<u8>>().ok());
        colour.map(|it| Self(it.with_alpha(0xff).into())).ok_or_else(|| {
            format!("{text:?} is not a colour{BEFORE_REMEDY}write it like \"#2f6fd0\"")
        })
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.alpha() {
            0xff => write!(formatter, "#{:06x}", self.0 >> 8),
            _ => write!(formatter, "#{:08x}", self.0),
        }
    }
}
