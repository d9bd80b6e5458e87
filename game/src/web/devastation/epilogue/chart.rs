//! The hole's size through a run, in the colour of each sector that it crossed.

use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;

use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::CssStyleDeclaration;

use crate::devastation::hole::BALANCE_RADIUS;
use crate::devastation::journey::Journey;
use crate::hooks::journey::{CHART, LEG, LEG_OUTLINE, LEG_WINDOW, LEGS, SIGIL};
use crate::math::{Vec2, vec2};
use crate::web::devastation::menace::set_share;
use crate::web::dom::Element;
use crate::web::text::push_css;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = getComputedStyle)]
    fn computed_style(element: &web_sys::HtmlElement) -> CssStyleDeclaration;
}

/// The page stretches it to fit.
const SIZE: Vec2 = vec2(1000.0, 100.0);

/// The outline closes this far outside the chart, where its stroke is not seen.
const BLEED: f32 = 40.0;

/// A leg as the page shows it, for the picture to copy.
pub struct Stretch {
    pub seconds: Range<u32>,
    /// The same, as shares of the chart's width.
    pub span: Range<f32>,
    pub colour: String,
    /// The path of the sign of the boss that opened it. The first has none.
    pub sigil: String,
}

/// Each leg is a window on the one outline.
pub fn draw(result: &Element, journey: &Journey) -> Vec<Stretch> {
    let (chart, stencils) = (result.part(CHART), result.part(LEGS).content().all(LEG));
    let (outline, mut stretches) = (outline(journey, SIZE), Vec::new());
    chart.clear();
    for leg in journey.legs() {
        let Some(stencil) = stencils.get(leg.sector) else { continue };
        let span = along(journey, leg.seconds.start)..along(journey, leg.seconds.end);
        let (element, mut window) = (chart.stamp(stencil), String::new());
        push_css(&mut window, "", span.start * SIZE.x);
        push_css(&mut window, " 0 ", (span.end - span.start) * SIZE.x);
        push_css(&mut window, " ", SIZE.y);
        set_share(&element, span.end - span.start);
        element.part(LEG_WINDOW).set("viewBox", &window);
        element.part(LEG_OUTLINE).set("d", &outline);
        let colour = computed_style(&element.0).get_property_value("color").unwrap_or_default();
        let sigil = element.part(SIGIL).get("d");
        stretches.push(Stretch { seconds: leg.seconds, span, colour, sigil });
    }
    stretches
}

/// As a closed SVG path, for a chart of this size.
pub fn outline(journey: &Journey, size: Vec2) -> String {
    let top = 1.06 * (journey.widest() as f32).max(BALANCE_RADIUS);
    let height = |radius: u32| size.y * (1.0 - radius as f32 / top);
    let mut path = String::new();
    push_css(&mut path, "M", -BLEED);
    push_css(&mut path, " ", size.y + BLEED);
    push_css(&mut path, "V", height(journey.moments[0].radius));
    for (second, moment) in (0..).zip(&journey.moments) {
        push_css(&mut path, "L", along(journey, second) * size.x);
        push_css(&mut path, " ", height(moment.radius));
    }
    push_css(&mut path, "H", size.x + BLEED);
    push_css(&mut path, "V", size.y + BLEED);
    path.push('Z');
    path
}

fn along(journey: &Journey, second: u32) -> f32 {
    second as f32 / journey.seconds().max(1) as f32
}
