//! The picture of a game that is sent on. Its canvases are never on the page.

use core::f64::consts::TAU;

use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d as Brush, HtmlCanvasElement as Canvas};

use crate::accretion::bodies::{LADDER, radius};
use crate::accretion::{Game, LINE_Y, Rings};
use crate::math::Vec2;
use crate::random::Random;
use crate::web::dom::{Element, present};
use crate::web::text::{decimal, join, numeral};

/// In pixels: four by five, the tallest shape that feeds and chats show whole.
pub const WIDTH: f64 = 1080.0;
pub const HEIGHT: f64 = 1350.0;

/// Pixels to a world unit, and where the middle of a round field and the floor of a well are.
const SCALE: f64 = 0.66;
const MIDDLE: f64 = 745.0;
const FLOOR: f64 = 1230.0;

/// From the sides to the words, which line up with a well's walls.
const MARGIN: f64 = 144.0;

const STARS: u32 = 260;

pub const FONT: &str = "px system-ui,-apple-system,'Segoe UI',Roboto,sans-serif";
pub const INK: &str = "#eceffb";
pub const FAINT_INK: &str = "#8f97b8";
pub const ACCENT: &str = "#ffcf7d";
const LINE: &str = "#aab6e859";

pub struct Caption<'a> {
    pub title: &'a str,
    pub dare: &'a str,
    pub site: &'a str,
}

/// The builder's planets.svg, turned into pixels once. It has a column for each body, as wide as
/// the body is large, with the surface in its upper half and the light in its lower.
pub struct Sheet(Canvas);

impl Sheet {
    /// None until the image has loaded.
    pub fn of(image: &Element) -> Option<Self> {
        let size = |name: &str| js_sys::Reflect::get(&image.0, &name.into()).ok()?.as_f64();
        let (width, height) = (size("naturalWidth")? * SCALE, size("naturalHeight")? * SCALE);
        if width == 0.0 {
            return None;
        }
        let (canvas, brush) = canvas(width, height);
        // An image is drawn by the same call as a canvas.
        let drawn = brush.draw_image_with_html_canvas_element_and_dw_and_dh(
            image.cast(),
            0.0,
            0.0,
            width,
            height,
        );
        drawn.ok().map(|()| Self(canvas))
    }

    /// Draws one half of a body's column about the origin, in world units.
    fn stamp(&self, brush: &Brush, tier: u8, half: f64) {
        let radii = |count| LADDER[..count].iter().map(|it| f64::from(it.radius)).sum::<f64>();
        let per_radius = f64::from(self.0.width()) / radii(LADDER.len());
        let (left, side) = (radii(tier.into()) * per_radius, f64::from(radius(tier)) * per_radius);
        let top = f64::from(self.0.height()) * (0.25 + 0.5 * half) - side / 2.0;
        let (corner, span) = (-side / SCALE / 2.0, side / SCALE);
        let _ = brush
            .draw_image_with_html_canvas_element_and_sw_and_sh_and_dx_and_dy_and_dw_and_dh(
                &self.0, left, top, side, side, corner, corner, span, span,
            );
    }
}

pub fn paint(game: &Game, sheet: &Sheet, caption: &Caption) -> Canvas {
    let (canvas, brush) = canvas(WIDTH, HEIGHT);
    sky(&brush, game.seed());
    brush.save();
    let field = game.rules().field();
    let (width, height) = (f64::from(field.x), f64::from(field.y));
    let top =
        game.rules().rings().map_or(FLOOR - height * SCALE, |_| MIDDLE - height * SCALE / 2.0);
    let _ = brush.set_transform(SCALE, 0.0, 0.0, SCALE, (WIDTH - width * SCALE) / 2.0, top);
    match game.rules().rings() {
        Some(rings) => disc(&brush, width / 2.0, rings),
        None => well(&brush, width, height),
    }
    pile(&brush, game, sheet);
    brush.restore();
    words(&brush, game.score(), caption);
    canvas
}

pub fn canvas(width: f64, height: f64) -> (Canvas, Brush) {
    let canvas: Canvas = Element::create("canvas").0.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let brush = present(canvas.get_context("2d").ok().flatten()).unchecked_into();
    (canvas, brush)
}

fn sky(brush: &Brush, seed: u64) {
    brush.set_fill_style_str("#070912");
    brush.fill_rect(0.0, 0.0, WIDTH, HEIGHT);
    glow(brush, 60.0, 380.0, 760.0, &[(0.0, "#3b2f8f59"), (1.0, "#3b2f8f00")]);
    glow(brush, WIDTH, 1000.0, 700.0, &[(0.0, "#1d5a8a4d"), (1.0, "#1d5a8a00")]);
    let mut random = Random::new(seed);
    brush.set_fill_style_str(INK);
    for _ in 0..STARS {
        // They keep clear of the words.
        let (x, y) = (random.unit() * WIDTH, 230.0 + random.unit() * (FLOOR - 230.0));
        let brightness = random.unit() * random.unit();
        brush.set_global_alpha(0.15 + 0.7 * brightness);
        circle(brush, x, y, 0.8 + 1.6 * brightness);
        brush.fill();
    }
    brush.set_global_alpha(1.0);
}

/// It leaves the brush clipped to the walls, as the page's pile is.
fn well(brush: &Brush, width: f64, height: f64) {
    let line = f64::from(LINE_Y);
    for (colours, overlap) in [(["#8ea0e000", "#8ea0e066"], 4.0), (["#090c1b00", "#090c1b"], 0.0)] {
        let fade = brush.create_linear_gradient(0.0, line - 160.0, 0.0, line + 60.0);
        let _ = (fade.add_color_stop(0.0, colours[0]), fade.add_color_stop(1.0, colours[1]));
        brush.set_fill_style_canvas_gradient(&fade);
        brush.begin_path();
        brush.rect(-overlap, -height, width + 2.0 * overlap, 2.0 * height + overlap);
        if overlap > 0.0 {
            // Wound the other way, this cuts out all but the walls and the floor.
            brush.rect(width, -height, -width, 2.0 * height);
        }
        brush.fill();
    }
    brush.clip();
    glow(brush, width / 2.0, height, height - line, &[(0.0, "#1c2450"), (1.0, "#1c245000")]);
    brush.begin_path();
    brush.move_to(8.0, line);
    brush.line_to(width, line);
    dash(brush);
}

fn disc(brush: &Brush, middle: f64, rings: Rings) {
    let dust = [(0.0, "#7c6cff73"), (0.3, "#2a2670b3"), (0.6, "#14163ad9"), (1.0, "#070916e6")];
    glow(brush, middle, middle, rings.limit.into(), &dust);
    dash(brush);
    let iron = [(0.55, "#05040f"), (0.8, "#241a5e"), (0.95, "#8f7dff"), (1.0, "#efeaff")];
    glow(brush, middle, middle, rings.core.into(), &iron);
}

/// The largest go first, so that rings and coronas pass behind the rest.
fn pile(brush: &Brush, game: &Game, sheet: &Sheet) {
    for tier in (0..LADDER.len() as u8).rev() {
        for (_, body) in game.pieces().filter(|(piece, _)| piece.tier == tier) {
            let Vec2 { x, y } = body.position;
            for (half, angle) in [(0.0, body.angle), (1.0, 0.0)] {
                brush.save();
                let _ = (brush.translate(x.into(), y.into()), brush.rotate(angle.into()));
                sheet.stamp(brush, tier, half);
                brush.restore();
            }
        }
    }
}

fn words(brush: &Brush, score: u32, caption: &Caption) {
    let (right, room) = (WIDTH - MARGIN, WIDTH / 2.0 - MARGIN - 16.0);
    for (text, font, ink, side, x, y) in [
        (&*numeral(&decimal(score.into())), "300 136", INK, "left", MARGIN - 6.0, 184.0),
        (caption.title, "300 50", INK, "right", right, 124.0),
        (caption.dare, "600 34", ACCENT, "right", right, 182.0),
    ] {
        brush.set_font(&join(&[font, FONT]));
        brush.set_fill_style_str(ink);
        brush.set_text_align(side);
        let _ = brush.fill_text_with_max_width(text, x, y, room);
    }
    brush.set_font(&join(&["30", FONT]));
    brush.set_fill_style_str(FAINT_INK);
    brush.set_text_align("center");
    let _ =
        brush.fill_text_with_max_width(caption.site, WIDTH / 2.0, HEIGHT - 48.0, right - MARGIN);
}

pub fn circle(brush: &Brush, x: f64, y: f64, radius: f64) {
    brush.begin_path();
    let _ = brush.arc(x, y, radius, 0.0, TAU);
}

/// Fills a circle with colours from its middle out, and leaves it as the brush's path.
pub fn glow(brush: &Brush, x: f64, y: f64, radius: f64, stops: &[(f32, &str)]) {
    let gradient = present(brush.create_radial_gradient(x, y, 0.0, x, y, radius).ok());
    for &(share, colour) in stops {
        let _ = gradient.add_color_stop(share, colour);
    }
    brush.set_fill_style_canvas_gradient(&gradient);
    circle(brush, x, y, radius);
    brush.fill();
}

fn dash(brush: &Brush) {
    let _ = brush.set_line_dash(&Array::of1(&16.into()));
    brush.set_line_width(4.0);
    brush.set_stroke_style_str(LINE);
    brush.stroke();
}
