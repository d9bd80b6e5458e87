//! The renderer: an element that is moved by its transform, which needs no layout and no paint.

use alloc::string::String;

use super::dom::Element;
use super::text::{join, push_css};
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

    fn looks_like(self, other: Self) -> bool {
        (self.at - other.at).length() < LEAST_MOVE
            && (self.scale - other.scale).length() < LEAST_SCALE
            && self.faces_like(other)
    }

    fn faces_like(self, other: Self) -> bool {
        (self.spin - other.spin).abs() < LEAST_TURN
    }
}

pub struct Sprite {
    pub element: Element,
    drawn: Option<Pose>,
}

impl Sprite {
    pub fn new(element: Element) -> Self {
        Self { element, drawn: None }
    }

    /// One write, or none if the sprite is there already.
    pub fn draw(&mut self, pose: Pose) {
        if self.drawn.is_some_and(|drawn| drawn.looks_like(pose)) {
            return;
        }
        let mut transform = String::with_capacity(128);
        push_css(&mut transform, "translate(", pose.at.x);
        push_css(&mut transform, "px,", pose.at.y);
        transform.push_str("px)");
        if pose.scale != vec2(1.0, 1.0) {
            push_css(&mut transform, "scale(", pose.scale.x);
            push_css(&mut transform, ",", pose.scale.y);
            transform.push(')');
        }
        // A new `--spin` makes the browser work out a planet's gradients again. A move need not.
        if let Some(drawn) = self.drawn.filter(|drawn| drawn.faces_like(pose)) {
            self.element.set_transform(&transform);
            self.drawn = Some(pose.spun(drawn.spin));
        } else {
            let mut spin = String::new();
            push_css(&mut spin, "--spin:", pose.spin);
            self.element.set_style(&join(&[&spin, "rad;transform:", &transform]));
            self.drawn = Some(pose);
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
