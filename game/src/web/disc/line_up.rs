//! The planets that have formed, in the page's row of places above the Solar System's.

use alloc::string::String;

use super::readouts::KINDS;
use crate::disc::line_up::{self, Planet};
use crate::disc::number::fixed as digits;
use crate::disc::{Following, Run};
use crate::hooks::disc::*;
use crate::web::dom::Element;
use crate::web::text::{decimal, fill, join, numeral, push_css};

pub fn show(root: &Element, run: &Run) {
    let section = root.part(LINE_UP);
    for (planets, side) in line_up::of(run).iter().zip([INSIDE, BEYOND]) {
        for (index, place) in section.part(side).all(PLANET).iter().enumerate() {
            place.show(index < planets.len());
            if let Some(planet) = planets.get(index) {
                put(planet, place, &section);
                place.set_pressed(run.following == Following::Body(planet.id));
            }
        }
    }
}

fn put(planet: &Planet, place: &Element, section: &Element) {
    let (kind, au) = (KINDS[planet.kind as usize], digits(planet.au, 1));
    let earths = digits(planet.earths, u32::from(planet.earths < 10.0));
    let mut style = String::new();
    push_css(&mut style, "--size:", libm::cbrt(planet.earths) as f32);
    place.set_style(&style);
    place.set("data-planet", &decimal(planet.id.into()));
    place.set("data-kind", kind);
    place.set("title", &fill(&section.get(&join(&["data-say-", kind])), &[&au, &earths]));
    place.part(PLANET_AXIS).set_text(&numeral(&au));
    place.part(PLANET_MASS).set_text(&numeral(&earths));
}

/// The id of the planet that a click landed on.
pub fn picked(target: &Element) -> Option<u32> {
    let id = target.closest(PLANET)?.get("data-planet");
    Some(crate::codec::decimal(id.as_bytes())? as u32)
}
