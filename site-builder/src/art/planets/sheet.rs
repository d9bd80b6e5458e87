//! All ten planets in one picture, for a program that draws them on a canvas.
//!
//! Surfaces are in the upper half and lights in the lower, so that one can turn under the other.
//! Each column is as wide as its planet is large, so the radii alone say where everything is.

use svg::Document;

use super::{Colours, likenesses};

/// A column's width, in radii. It leaves room for a ring or a corona.
const COLUMN: f32 = 3.2;

pub fn svg(colours: &Colours) -> String {
    let bodies = likenesses(colours);
    let row = COLUMN * bodies.iter().fold(0.0, |most, body| body.planet.radius.max(most));
    let (mut sheet, mut left) = (Document::new(), 0.0);
    for body in &bodies {
        let (radius, width) = (body.planet.radius, COLUMN * body.planet.radius);
        for (part, middle) in body.surface_and_light().into_iter().zip([row / 2.0, row * 1.5]) {
            let (x, y) = (left + width / 2.0 - radius, middle - radius);
            let place = format!("translate({x} {y}) scale({})", radius / 50.0);
            sheet = sheet.add(part.set("transform", place));
        }
        left += width;
    }
    sheet.set("width", left.round()).set("height", (2.0 * row).round()).to_string()
}
