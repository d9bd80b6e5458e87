//! A small field. Everything in it is in shares of its size, so the stylesheet may give it any.

use alloc::string::String;

use crate::accretion::Rules;
use crate::accretion::bodies::radius;
use crate::accretion::glimpse::{Glimpse, Spot};
use crate::hooks::shell::SURFACE;
use crate::math::{Vec2, clamp, vec2};
use crate::web::accretion::planets::Planets;
use crate::web::dom::Element;
use crate::web::sprites::{Entry, Sprites};
use crate::web::text::push_css;

pub struct Miniature {
    planets: Planets,
    /// Each with where it was last drawn, and whether it was marked.
    bodies: Sprites<u32, Option<(Spot, bool)>>,
    /// The top left and the width of the part of the field that it shows.
    corner: Vec2,
    span: f32,
}

impl Miniature {
    pub fn whole(frame: Element, rules: Rules) -> Self {
        let field = rules.field();
        let span = rules.rings().map_or(field.x, |rings| 2.0 * rings.limit);
        let inset = (field.x - span) / 2.0;
        frame.clear();
        let (planets, bodies) = (Planets::find(), Sprites::new(frame));
        Self { planets, bodies, corner: vec2(inset, inset), span }
    }

    /// A square, which in a well is as nearly centred on `focus` as it can be.
    pub fn square(frame: Element, rules: Rules, focus: Vec2) -> Self {
        let mut square = Self::whole(frame, rules);
        let (highest, span) = (square.corner.y, square.span);
        square.corner.y = clamp(focus.y - span / 2.0, highest, rules.field().y - span - highest);
        square
    }

    pub fn draw(&mut self, glimpse: &Glimpse, marked: Option<u32>) {
        for &spot in &glimpse.spots {
            let Entry { sprite, state: drawn, .. } =
                self.bodies.get(spot.id, self.planets.stencil(spot.tier));
            let look = (spot, marked == Some(spot.id));
            if drawn.replace(look) == Some(look) {
                continue;
            }
            let (width, mut style) = (2.0 * radius(spot.tier), String::new());
            let offset = (spot.at - self.corner) * (100.0 / width);
            push_css(&mut style, "width:", 100.0 * width / self.span);
            push_css(&mut style, "%;transform:translate(", offset.x - 50.0);
            push_css(&mut style, "%,", offset.y - 50.0);
            style.push_str("%)");
            sprite.element.set_style(&style);
            sprite.element.set_flag("data-newborn", look.1);
            style.clear();
            push_css(&mut style, "rotate(", spot.angle);
            style.push_str("rad)");
            sprite.element.part(SURFACE).set_transform(&style);
        }
        self.bodies.sweep(&|_| false);
    }
}
