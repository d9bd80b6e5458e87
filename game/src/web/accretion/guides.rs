//! What shows the way that the held body will go, and where the bot would drop it.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use crate::accretion::{FIELD, Flight, Rules};
use crate::hooks::merge::{DOT, GUIDE, HINT, ORBIT_LABEL, RULES_LINK};
use crate::hooks::shell;
use crate::math::{Vec2, vec2};
use crate::web::dom::{Element, present};
use crate::web::sprite::{Pose, Sprite};
use crate::web::text::{join, push_css};

/// Between the dots of a curve, in units.
const DOT_SPACING: f32 = 46.0;

pub trait Guide {
    /// From the rim of the held body, which has this radius, to the rim of its mark.
    fn draw(&mut self, flight: &Flight, radius: f32);

    /// `at` is where the held body would hang.
    fn draw_hint(&mut self, at: Option<Vec2>);
}

/// A line straight down.
pub struct Plumb {
    line: Sprite,
    hint: Sprite,
}

impl Plumb {
    pub fn find(root: &Element) -> Box<dyn Guide> {
        Box::new(Self { line: Sprite::new(root.part(GUIDE)), hint: Sprite::new(root.part(HINT)) })
    }
}

impl Guide for Plumb {
    fn draw(&mut self, flight: &Flight, radius: f32) {
        let fall = flight.end.y - crate::accretion::HANG_Y;
        let scale = vec2(1.0, (fall - 2.0 * radius).max(0.0) / FIELD.y);
        self.line.draw(Pose { scale, ..Pose::at(vec2(0.0, radius)) });
    }

    fn draw_hint(&mut self, at: Option<Vec2>) {
        let x = at.map_or(0.0, |at| at.x);
        self.hint.draw(Pose::at(vec2(x, 0.0)).scaled(at.map_or(0.0, |_| 1.0)));
    }
}

/// Dots along a curve, in a round field.
pub struct Curve {
    dots: Vec<Sprite>,
    hint: Sprite,
}

impl Curve {
    /// Gives the stylesheet the field's circles, and keeps the page's links within these rules.
    pub fn dress(root: &Element) -> Box<dyn Guide> {
        let (rules, mut style) = (Rules::ORBIT, String::new());
        let rings = present(rules.rings());
        push_css(&mut style, "--breadth:", rules.field().x);
        push_css(&mut style, ";--core:", rings.core);
        push_css(&mut style, ";--limit:", rings.limit);
        push_css(&mut style, ";--launch:", rings.launch);
        root.set_style(&style);
        for link in root.all(RULES_LINK) {
            link.set("href", &join(&[&link.get("href"), "&mode=orbit"]));
        }
        if let Some(label) = root.search(ORBIT_LABEL) {
            root.part(shell::FIELD).set("aria-label", &label.get("data-orbit-label"));
        }
        let dots = root.all(DOT).into_iter().map(Sprite::new).collect();
        Box::new(Self { dots, hint: Sprite::new(root.part(HINT)) })
    }
}

impl Guide for Curve {
    fn draw(&mut self, flight: &Flight, radius: f32) {
        let mut dots = self.dots.iter_mut();
        // How far along this stretch the next dot is.
        let mut ahead = radius + DOT_SPACING / 2.0;
        for (&from, &to) in flight.path.iter().zip(flight.path.iter().skip(1)) {
            let length = (to - from).length();
            while ahead < length {
                let at = from.lerp(to, ahead / length);
                if (flight.end - at).length() > radius
                    && let Some(dot) = dots.next()
                {
                    dot.draw(Pose::at(at));
                }
                ahead += DOT_SPACING;
            }
            ahead -= length;
        }
        dots.for_each(|dot| dot.draw(Pose::at(Vec2::ZERO).scaled(0.0)));
    }

    fn draw_hint(&mut self, at: Option<Vec2>) {
        self.hint.draw(Pose::at(at.unwrap_or_default()).scaled(at.map_or(0.0, |_| 1.0)));
    }
}
