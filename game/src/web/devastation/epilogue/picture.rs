//! The picture of a run that is sent on: every body that it ate, on its way into the hole.

use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{CanvasRenderingContext2d as Brush, HtmlCanvasElement as Canvas};

use super::chart::{self, Stretch};
use super::telling::Told;
use crate::math::{sqrt64, vec2};
use crate::random::Random;
use crate::web::companion::picture::{
    ACCENT, FAINT_INK, FONT, HEIGHT, INK, WIDTH, canvas, circle, glow,
};
use crate::web::text::{decimal, join, numeral};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Path2D)]
    type Path;
    #[wasm_bindgen(constructor, js_class = Path2D)]
    fn new(svg: &str) -> Path;

    /// A brush, as one that takes a `Path` and can tell the width of a text.
    type Pen;
    #[wasm_bindgen(method)]
    fn fill(this: &Pen, path: &Path);
    #[wasm_bindgen(method)]
    fn stroke(this: &Pen, path: &Path);
    #[wasm_bindgen(method, js_name = measureText)]
    fn measure(this: &Pen, text: &str) -> Metrics;

    type Metrics;
    #[wasm_bindgen(method, getter)]
    fn width(this: &Metrics) -> f64;

    #[wasm_bindgen(js_namespace = Math)]
    fn cos(angle: f64) -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    fn sin(angle: f64) -> f64;
}

const NIGHT: &str = "#070912";

/// In pixels: the middle of the hole and its radius, and the box of the chart.
const HOLE: (f64, f64) = (WIDTH / 2.0, 400.0);
const RADIUS: f64 = 140.0;
const MARGIN: f64 = 110.0;
const CHART_TOP: f64 = 920.0;
const CHART_HEIGHT: f64 = 130.0;

/// The disc's tilt in radians, and its height as a share of its width.
const TILT: f64 = -0.21;
const FLATNESS: f64 = 0.3;

const STARS: u32 = 240;

/// More bodies than this would only hide each other.
const MOST_BODIES: u32 = 600;

pub fn paint(run: &Told) -> Canvas {
    let (canvas, brush) = canvas(WIDTH, HEIGHT);
    sky(&brush, run);
    brush.save();
    let _ = (brush.translate(HOLE.0, HOLE.1), brush.rotate(TILT));
    hole(&brush, run);
    brush.restore();
    for stretch in &run.stretches {
        size_through(&brush, run, stretch);
    }
    for stretch in run.stretches.iter().filter(|stretch| !stretch.sigil.is_empty()) {
        sigil(&brush, stretch);
    }
    words(&brush, run);
    canvas
}

fn sky(brush: &Brush, run: &Told) {
    brush.set_fill_style_str(NIGHT);
    brush.fill_rect(0.0, 0.0, WIDTH, HEIGHT);
    let colour = run.stretches.last().map_or(INK, |stretch| &stretch.colour);
    brush.set_global_alpha(0.4);
    glow(brush, 0.0, 160.0, 820.0, &[(0.0, colour), (1.0, "#07091200")]);
    glow(brush, WIDTH, 640.0, 560.0, &[(0.0, "#5a3fd0"), (1.0, "#07091200")]);
    let mut random = Random::new(run.journey.seed);
    brush.set_fill_style_str(INK);
    for _ in 0..STARS {
        // They keep clear of the words.
        let (x, y) = (random.unit() * WIDTH, 140.0 + random.unit() * 520.0);
        let brightness = random.unit() * random.unit();
        brush.set_global_alpha(0.15 + 0.7 * brightness);
        circle(brush, x, y, 0.8 + 1.6 * brightness);
        brush.fill();
    }
    brush.set_global_alpha(1.0);
}

/// The far half of the disc, then the shadow in its halo, then the near half.
fn hole(brush: &Brush, run: &Told) {
    glow(
        brush,
        0.0,
        0.0,
        2.6 * RADIUS,
        &[(0.3, "#ff7b2e59"), (0.55, "#c4264a30"), (1.0, "#c4264a00")],
    );
    half_disc(brush, run, -1.0);
    let halo = [(0.62, "#fff8e6"), (0.68, "#ffc46b"), (0.77, "#ff7b2eb3"), (1.0, "#ff7b2e00")];
    glow(brush, 0.0, 0.0, 1.55 * RADIUS, &halo);
    glow(
        brush,
        0.0,
        0.0,
        RADIUS,
        &[(0.9, "#000"), (0.95, "#2c0e08"), (0.985, "#ff7b2e"), (1.0, "#fff")],
    );
    half_disc(brush, run, 1.0);
}

/// `side` is 1 for the near half, and -1 for the far one.
fn half_disc(brush: &Brush, run: &Told, side: f64) {
    brush.save();
    brush.begin_path();
    brush.rect(-WIDTH, 0.0, 2.0 * WIDTH, side * HEIGHT);
    brush.clip();
    let _ = brush.scale(1.0, FLATNESS);
    let gas = [
        (0.39, "#fff8e600"),
        (0.42, "#fff8e6"),
        (0.52, "#ffc46b"),
        (0.68, "#ff7b2eb3"),
        (1.0, "#c4264a00"),
    ];
    glow(brush, 0.0, 0.0, 2.6 * RADIUS, &gas);
    brush.restore();

    // The first that it ate are the nearest in, and each has the colour of its sector.
    let (mut random, score) = (Random::new(run.journey.seed), run.journey.end().score);
    let shown = score.min(MOST_BODIES);
    let size = (70.0 / sqrt64(f64::from(shown + 6))).max(4.5);
    for body in 0..shown {
        let share = (f64::from(body) + 0.5) / f64::from(shown);
        let (far, angle) = (RADIUS * (1.9 + 1.8 * share), 2.4 * f64::from(body) + 0.9);
        let (x, y) = (far * cos(angle), far * sin(angle) * FLATNESS * 1.25);
        let radius = size * (0.45 + random.unit() * random.unit());
        if y * side > 0.0 {
            world(brush, x, y, radius, colour_of(run, (share * f64::from(score)) as u32));
        }
    }
}

/// That of the sector where the body with this many before it was eaten.
fn colour_of(run: &Told, eaten_before: u32) -> &str {
    let score_after = |it: &Stretch| run.journey.moments[it.seconds.end as usize].score;
    run.stretches.iter().find(|it| score_after(it) > eaten_before).map_or(INK, |it| &it.colour)
}

fn world(brush: &Brush, x: f64, y: f64, radius: f64, colour: &str) {
    brush.save();
    circle(brush, x, y, radius);
    brush.clip();
    let lit = [(0.0, "#fff"), (0.35, colour), (1.0, "#140c24")];
    glow(brush, x - 0.35 * radius, y - 0.4 * radius, 1.6 * radius, &lit);
    brush.restore();
}

fn size_through(brush: &Brush, run: &Told, stretch: &Stretch) {
    let width = WIDTH - 2.0 * MARGIN;
    let path = Path::new(&chart::outline(&run.journey, vec2(width as f32, CHART_HEIGHT as f32)));
    let (from, to) = (f64::from(stretch.span.start), f64::from(stretch.span.end));
    brush.save();
    let _ = brush.translate(MARGIN, CHART_TOP);
    brush.begin_path();
    brush.rect(from * width, 0.0, (to - from) * width, CHART_HEIGHT);
    brush.clip();
    brush.set_fill_style_str(&stretch.colour);
    brush.set_stroke_style_str(&stretch.colour);
    brush.set_line_width(4.0);
    brush.set_line_join("round");
    brush.unchecked_ref::<Pen>().stroke(&path);
    brush.set_global_alpha(0.2);
    brush.unchecked_ref::<Pen>().fill(&path);
    brush.restore();
}

/// Its path is drawn in a square of 24.
fn sigil(brush: &Brush, stretch: &Stretch) {
    let x = MARGIN + f64::from(stretch.span.start) * (WIDTH - 2.0 * MARGIN);
    brush.save();
    circle(brush, x, CHART_TOP + CHART_HEIGHT, 27.0);
    brush.set_fill_style_str(&stretch.colour);
    brush.fill();
    let _ = brush.set_transform(1.75, 0.0, 0.0, 1.75, x - 21.0, CHART_TOP + CHART_HEIGHT - 21.0);
    brush.set_stroke_style_str(NIGHT);
    brush.set_line_width(2.0);
    brush.set_line_cap("round");
    brush.unchecked_ref::<Pen>().stroke(&Path::new(&stretch.sigil));
    brush.restore();
}

fn words(brush: &Brush, run: &Told) {
    let write = |text: &str, font, ink, side, x, y| {
        brush.set_font(&join(&[font, FONT]));
        brush.set_fill_style_str(ink);
        brush.set_text_align(side);
        let room = WIDTH - 2.0 * MARGIN;
        let _ = brush.fill_text_with_max_width(text, x, y, room);
    };
    let centre = |text: &str, font, ink, y| write(text, font, ink, "center", WIDTH / 2.0, y);
    centre(&run.title, "700 54", INK, 110.0);
    centre(&numeral(&decimal(run.journey.end().score.into())), "200 150", INK, 770.0);
    centre(&run.unit, "600 26", FAINT_INK, 814.0);
    centre(&run.fate, "400 44", ACCENT, 888.0);
    for (line, y) in run.lines.iter().zip([1136.0, 1180.0]) {
        centre(line, "30", INK, y);
    }
    let seed = decimal(run.journey.seed);
    brush.set_font(&join(&["600 32", FONT]));
    let width = |text| brush.unchecked_ref::<Pen>().measure(text).width();
    let between = (WIDTH + width(&run.seed_label) - width(&seed)) / 2.0;
    write(&run.seed_label, "600 32", FAINT_INK, "right", between - 7.0, 1256.0);
    write(&seed, "600 32", ACCENT, "left", between + 7.0, 1256.0);
    let site = run.link.trim_start_matches(|it| it != '/').trim_start_matches('/');
    centre(site, "26", FAINT_INK, 1300.0);
}
