//! Fits a world to the page. Everything in the world is laid out in world units, as pixels, and one
//! scale on one element does the rest: nothing else ever hears of a resize.

use alloc::boxed::Box;
use alloc::string::String;

use web_sys::{DomRect, PointerEvent};

use super::app::on_resize;
use super::dom::Element;
use super::text::push_css;
use crate::hooks::shell::WORLD;
use crate::math::{Vec2, vec2};

#[derive(Clone)]
pub struct Field {
    /// Sized by the stylesheet, to the world's proportions.
    pub frame: Element,
    pub world: Element,
    breadth: f32,
}

impl Field {
    /// `frame` holds a `[data-world]` whose shorter side is `breadth` world units long.
    pub fn fit(frame: Element, breadth: f32) -> Self {
        let world = frame.part(WORLD);
        let (measured, scaled) = (frame.clone(), world.clone());
        let rescale = move || {
            let mut transform = String::new();
            let pixels = shorter_side(&measured.0.get_bounding_client_rect());
            push_css(&mut transform, "scale(", pixels / breadth);
            transform.push(')');
            scaled.set_transform(&transform);
        };
        // The observer first reports at the next paint, and the page is ready before that.
        rescale();
        on_resize(&frame, Box::new(move |_| rescale()));
        Self { frame, world, breadth }
    }

    /// Where a pointer is, in world units.
    pub fn locate(&self, pointer: &PointerEvent) -> Vec2 {
        let bounds = self.frame.0.get_bounding_client_rect();
        let x = f64::from(pointer.client_x()) - bounds.left();
        let y = f64::from(pointer.client_y()) - bounds.top();
        vec2(x as f32, y as f32) * (self.breadth / shorter_side(&bounds))
    }

    /// Whether the stylesheet has made it taller than it is wide.
    pub fn is_portrait(&self) -> bool {
        let bounds = self.frame.0.get_bounding_client_rect();
        bounds.height() > bounds.width()
    }

    /// False once the reader has scrolled on, and will want their keys back.
    pub fn is_in_view(&self) -> bool {
        let bounds = self.frame.0.get_bounding_client_rect();
        bounds.top() > -bounds.height() / 2.0
    }
}

fn shorter_side(bounds: &DomRect) -> f32 {
    let (width, height) = (bounds.width(), bounds.height());
    (if width < height { width } else { height }) as f32
}
