//! The canvas, with one pixel of the picture to each pixel of the screen.

use alloc::string::String;

use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData, MouseEvent};

use crate::disc::laws::LEFT;
use crate::disc::picture::{Colour, Picture, locate};
use crate::disc::{Body, Disc, Run, Vector};
use crate::hooks::disc::*;
use crate::math::vec2;
use crate::web::dom::{Element, present, window};
use crate::web::sky::Sky;
use crate::web::text::push_css;

/// In CSS pixels: how far a click may miss a body. They move, and fingers are wide.
const PICKING_REACH: f64 = 24.0;

pub struct Stage {
    pub picture: Picture,
    scene: Element,
    canvas: Element,
    context: CanvasRenderingContext2d,
    sky: Sky,
}

impl Stage {
    pub fn find(root: &Element) -> Self {
        let (scene, canvas) = (root.part(SCENE), root.part(CANVAS));
        let context = canvas.cast::<HtmlCanvasElement>().get_context("2d");
        let context = present(context.ok().flatten()).unchecked_into();
        // The spectrum's bars have the stages' colours, as `#rrggbb`.
        let colours = BARS.map(|bars| {
            let digits = root.part(bars).get("fill");
            Colour::hex(present(u32::from_str_radix(digits.trim_start_matches('#'), 16).ok()))
        });
        Self { picture: Picture::new(colours), scene, canvas, context, sky: Sky::find() }
    }

    pub fn is_in_view(&self) -> bool {
        self.scene.0.get_bounding_client_rect().bottom() > 0.0
    }

    pub fn draw(&mut self, run: &Run) {
        let side = self.fit();
        self.picture.paint(run, side as usize);
        let pixels = Clamped(self.picture.raster.pixels.as_flattened());
        let image = present(ImageData::new_with_u8_clamped_array(pixels, side).ok());
        let _ = self.context.put_image_data(&image, 0.0, 0.0);
    }

    /// Makes the canvas a whole number of the screen's pixels across, and returns that number.
    fn fit(&self) -> u32 {
        let ratio = window().device_pixel_ratio();
        let side = ((self.scene.0.get_bounding_client_rect().width() * ratio) as u32).max(1);
        let canvas: &HtmlCanvasElement = self.canvas.cast();
        if canvas.width() != side || canvas.height() != side {
            canvas.set_width(side);
            canvas.set_height(side);
            let mut style = String::new();
            push_css(&mut style, "width:", (f64::from(side) / ratio) as f32);
            style.push_str("px");
            self.canvas.set_style(&style);
        }
        side
    }

    pub fn pick<'a>(&self, click: &MouseEvent, disc: &'a Disc) -> Option<&'a Body> {
        let units_per_pixel = 2.0 * LEFT / self.scene.0.get_bounding_client_rect().width();
        disc.nearest(self.locate(click), PICKING_REACH * units_per_pixel)
    }

    pub fn lean(&mut self, pointer: &MouseEvent) {
        let lean = self.locate(pointer) * (0.5 / LEFT);
        self.sky.lean(vec2(lean.x as f32, -lean.y as f32));
    }

    fn locate(&self, pointer: &MouseEvent) -> Vector {
        let bounds = self.scene.0.get_bounding_client_rect();
        let across = f64::from(pointer.client_x()) - bounds.left();
        let down = f64::from(pointer.client_y()) - bounds.top();
        locate(across / bounds.width(), down / bounds.height())
    }
}
