//! The elements in the arena. Each frame names those it wants, by key: a new key gets a copy of a
//! stencil, and one that is not named again loses its element. So nothing can be left behind.

use alloc::vec::Vec;

use crate::devastation::arena::across;
use crate::math::{Vec2, lerp, vec2};
use crate::web::dom::Element;
use crate::web::sprite::Sprite;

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

struct Actor {
    key: Key,
    sprite: Sprite,
    /// As drawn, and as laid out.
    radius: f32,
    layout: f32,
    named: bool,
}

pub struct Cast {
    /// On a tall screen the arena stands on end: its x runs down the page and its y across.
    pub portrait: bool,
    world: Element,
    stencils: Vec<Element>,
    actors: Vec<Actor>,
    /// The share of the way to its true radius that each goes in this frame.
    easing: f32,
}

impl Cast {
    pub fn new(world: Element, stencils: Vec<Element>) -> Self {
        Self { portrait: false, world, stencils, actors: Vec::new(), easing: 0.0 }
    }

    /// From the arena's axes to the page's, or back.
    pub fn turned(&self, vector: Vec2) -> Vec2 {
        if self.portrait { vec2(vector.y, vector.x) } else { vector }
    }

    pub fn begin_frame(&mut self, seconds: f32) {
        self.easing = EASING * seconds / (1.0 + EASING * seconds);
    }

    pub fn draw(&mut self, key: Key, stencil: usize, shape: Shape) -> &Element {
        let (at, stretch) = (self.turned(shape.at), self.turned(shape.stretch));
        let heading = shape.heading.map_or(vec2(1.0, 0.0), |heading| self.turned(heading));
        let index = self.actors.iter().position(|actor| actor.key == key).unwrap_or_else(|| {
            let sprite = Sprite::new(self.world.stamp(&self.stencils[stencil]));
            self.actors.push(Actor { key, sprite, radius: 0.0, layout: 1.0, named: true });
            self.actors.len() - 1
        });
        let actor = &mut self.actors[index];
        actor.named = true;
        actor.radius =
            lerp(actor.radius, shape.radius, if shape.eases { self.easing } else { 1.0 });
        if shape.radius > actor.layout {
            actor.layout = shape.radius * ROOM_TO_GROW;
        }
        let scale = actor.radius / actor.layout;
        let axes = [heading, across(heading)].map(|axis| stretched(axis, stretch) * scale);
        actor.sprite.warp(actor.layout, at, axes);
        &actor.sprite.element
    }

    /// Removes whatever has not been drawn since it was last called.
    pub fn end_frame(&mut self) {
        self.actors.retain_mut(|actor| {
            if !actor.named {
                actor.sprite.element.remove();
            }
            core::mem::take(&mut actor.named)
        });
    }
}

/// Keeps areas, and turns nothing.
fn stretched(vector: Vec2, stretch: Vec2) -> Vec2 {
    let amount = stretch.length().max(1e-4);
    let along = stretch * (stretch.dot(vector) / (amount * amount));
    along * (1.0 + amount) + (vector - along) * (1.0 / (1.0 + amount))
}
