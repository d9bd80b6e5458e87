//! Draws shapes in the arena: turned to suit the screen, eased to their size, and stretched.

use crate::devastation::arena::across;
use crate::hooks::Stencil;
use crate::hooks::devastation::STENCIL_COUNT;
use crate::math::{Vec2, lerp, vec2};
use crate::web::dom::Element;
use crate::web::sprites::{Entry, Sprites};

/// A drawn radius closes on the true one at this rate, per second.
const EASING: f32 = 11.0;

/// An enlarged layer blurs and a new layout repaints, so a sprite is laid out with room to grow.
const ROOM_TO_GROW: f32 = 1.2;

/// What an element shows, and the id of the body, boss or flourish that it belongs to.
#[derive(Clone, Copy, PartialEq)]
pub struct Key(pub Part, pub u32);

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Body,
    Aura,
    Tether,
    Omen,
    Flourish,
}

/// Where and how to draw, in the arena's own axes.
#[derive(Clone, Copy)]
pub struct Shape {
    pub at: Vec2,
    pub radius: f32,
    /// The way that it points. None for a planet, whose light must stay at the upper left.
    pub heading: Option<Vec2>,
    /// It is drawn out along this, by its length as a share of its size, and thinned to match.
    pub stretch: Vec2,
    /// False to take the radius at once.
    pub eases: bool,
}

impl Shape {
    pub fn round(at: Vec2, radius: f32) -> Self {
        Self { at, radius, heading: None, stretch: Vec2::ZERO, eases: true }
    }

    pub fn pointing(self, heading: Vec2) -> Self {
        Self { heading: Some(heading), ..self }
    }
}

/// A sprite's radius as drawn, and as laid out.
#[derive(Default)]
struct Size {
    radius: f32,
    layout: f32,
}

pub struct Painter {
    /// On a tall screen the arena stands on end: its x runs down the page and its y across.
    pub portrait: bool,
    template: Element,
    /// Each that has been looked up in the template, by its number.
    stencils: [Option<Element>; STENCIL_COUNT],
    sprites: Sprites<Key, Size>,
    /// The share of the way to its true radius that each goes in this frame.
    easing: f32,
}

impl Painter {
    pub fn new(world: Element, template: Element) -> Self {
        let stencils = [const { None }; _];
        Self { portrait: false, template, stencils, sprites: Sprites::new(world), easing: 0.0 }
    }

    /// From the arena's axes to the page's, or back.
    pub fn turned(&self, vector: Vec2) -> Vec2 {
        if self.portrait { vec2(vector.y, vector.x) } else { vector }
    }

    pub fn begin_frame(&mut self, seconds: f32) {
        self.easing = EASING * seconds / (1.0 + EASING * seconds);
    }

    pub fn draw(&mut self, key: Key, stencil: &Stencil, shape: Shape) -> &Element {
        self.draw_as(key, None, stencil, shape)
    }

    /// What is new is a copy of `guise`, if there is one. What is there already keeps its looks.
    pub fn draw_as(
        &mut self,
        key: Key,
        guise: Option<&Element>,
        stencil: &Stencil,
        shape: Shape,
    ) -> &Element {
        let (at, stretch) = (self.turned(shape.at), self.turned(shape.stretch));
        let heading = shape.heading.map_or(vec2(1.0, 0.0), |heading| self.turned(heading));
        let stencil =
            self.stencils[stencil.nth].get_or_insert_with(|| self.template.stencil(*stencil));
        let Entry { sprite, state: size, .. } = self.sprites.get(key, guise.unwrap_or(stencil));
        size.radius = lerp(size.radius, shape.radius, if shape.eases { self.easing } else { 1.0 });
        if shape.radius >= size.layout {
            size.layout = (shape.radius * ROOM_TO_GROW).max(1.0);
        }
        let scale = size.radius / size.layout;
        let axes = [heading, across(heading)].map(|axis| stretched(axis, stretch) * scale);
        sprite.warp(size.layout, at, axes);
        &sprite.element
    }

    /// What was last drawn for `key`, if it is still there.
    pub fn element(&self, key: Key) -> Option<&Element> {
        self.sprites.element(key)
    }

    /// Removes whatever has not been drawn since it was last called.
    pub fn end_frame(&mut self) {
        self.sprites.sweep(&|_| false);
    }
}

/// Keeps areas, and turns nothing.
fn stretched(vector: Vec2, stretch: Vec2) -> Vec2 {
    let amount = stretch.length().max(1e-4);
    let along = stretch * (stretch.dot(vector) / (amount * amount));
    along * (1.0 + amount) + (vector - along) * (1.0 / (1.0 + amount))
}
