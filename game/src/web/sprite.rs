//! The renderer: an element that is moved by its transform, which needs no layout and no paint.

use alloc::string::String;

use super::dom::Element;
use super::text::push_css;
use crate::hooks::shell::SURFACE;
use crate::math::{Vec2, vec2};

/// The smallest changes worth a write: in world units, as a share of the size, and in radians.
const LEAST_MOVE: f32 = 0.02;
const LEAST_SCALE: f32 = 0.0005;
const LEAST_TURN: f32 = 0.004;

#[derive(Clone, Copy)]
pub struct Pose {
    pub at: Vec2,
    pub scale: Vec2,
    /// In radians. The stylesheet turns a planet's surface by it, and leaves its light alone.
    pub spin: f32,
}

impl Pose {
    pub fn at(at: Vec2) -> Self {
        Self { at, scale: vec2(1.0, 1.0), spin: 0.0 }
    }

    pub fn scaled(self, scale: f32) -> Self {
        Self { scale: vec2(scale, scale), ..self }
    }

    pub fn spun(self, spin: f32) -> Self {
        Self { spin, ..self }
    }

    fn push_transform(self, style: &mut String) {
        push_css(style, "translate(", self.at.x);
        push_css(style, "px,", self.at.y);
        push_css(style, "px)scale(", self.scale.x);
        push_css(style, ",", self.scale.y);
        style.push(')');
    }

    fn lies_like(self, other: Self) -> bool {
        (self.at - other.at).length() < LEAST_MOVE
            && (self.scale - other.scale).length() < LEAST_SCALE
    }

    fn faces_like(self, other: Self) -> bool {
        (self.spin - other.spin).abs() < LEAST_TURN
    }
}

pub struct Sprite {
    pub element: Element,
    /// The child that holds a planet's surface, if its stencil has one.
    surface: Option<Element>,
    drawn: Option<Pose>,
}

impl Sprite {
    pub fn new(element: Element) -> Self {
        Self { surface: element.search(SURFACE), element, drawn: None }
    }

    /// One write to each element at most, and none if the sprite is there already.
    pub fn draw(&mut self, pose: Pose) {
        let turned = !self.drawn.is_some_and(|drawn| drawn.faces_like(pose));
        let moved = !self.drawn.is_some_and(|drawn| drawn.lies_like(pose));
        let drawn = self.drawn.get_or_insert(pose);
        let mut style = String::with_capacity(128);
        if turned {
            drawn.spin = pose.spin;
            let Some(surface) = &self.surface else {
                // This makes the browser work out the planet's gradients again.
                *drawn = pose;
                push_css(&mut style, "--spin:", pose.spin);
                style.push_str("rad;transform:");
                pose.push_transform(&mut style);
                return self.element.set_style(&style);
            };
            push_css(&mut style, "rotate(", pose.spin);
            style.push_str("rad)");
            surface.set_transform(&style);
            style.clear();
        }
        if moved {
            *drawn = pose.spun(drawn.spin);
            pose.push_transform(&mut style);
            self.element.set_transform(&style);
        }
    }

    /// For what changes its size and shape: lays it out at a `--radius`, and takes its own x and y
    /// axes to these two.
    pub fn warp(&mut self, radius: f32, at: Vec2, [x, y]: [Vec2; 2]) {
        self.drawn = None;
        let mut style = String::with_capacity(128);
        push_css(&mut style, "--radius:", radius);
        push_css(&mut style, ";transform:matrix(", x.x);
        for term in [x.y, y.x, y.y, at.x, at.y] {
            push_css(&mut style, ",", term);
        }
        style.push(')');
        self.element.set_style(&style);
    }
}
