//! The picture that goes with a shared link: the ladder, coiled across the sky at true scale.

use accretion_game::math::{Vec2, vec2};
use anyhow::Result;
use svg::Document;

use super::planets::{self, Colours};
use super::raster::Canvas;
use super::sky::{PaintedSky, SIDE, stars};

/// In pixels, as link previews expect.
const WIDTH: u32 = 1200;
const HEIGHT: u32 = 630;

/// Pixels to a world unit.
const SCALE: f32 = 0.7;

/// Between neighbours, in pixels.
const GAP: f32 = 16.0;

/// The Sun sits in the upper left, where the light on the others comes from.
const SUN_CENTRE: Vec2 = vec2(160.0, 170.0);

/// Which way each body lies from the one before, from Jupiter down to the Moon.
const HEADINGS: [Vec2; 9] = [
    vec2(0.8, 0.6),
    vec2(1.0, 0.2),
    vec2(1.0, 0.1),
    vec2(0.2, -1.0),
    vec2(-0.45, -0.9),
    vec2(-1.0, -0.1),
    vec2(-0.85, 0.55),
    vec2(0.1, 1.0),
    vec2(1.0, 0.35),
];

pub fn png(sky: &PaintedSky, colours: &Colours) -> Result<Vec<u8>> {
    let (backdrop, planets) =
        rayon::join(|| backdrop(sky), || Canvas::clear(WIDTH, HEIGHT)?.with_drawing(coil(colours)));
    backdrop?.covered_by(&planets?).png()
}

fn backdrop(PaintedSky { sky, clouds: [far, near] }: &PaintedSky) -> Result<Canvas> {
    // Enlarging is slow, so the clouds are joined while they are small.
    let mut clouds = Canvas::new(near.side, near.side)?;
    for cloud in [far, near] {
        clouds = clouds.covered_by(&Canvas::of(cloud)?);
    }
    let frame = Document::new()
        .set("viewBox", (0.0, 0.0, SIDE, SIDE))
        .set("preserveAspectRatio", "xMidYMid slice");
    let depths = 0..stars::DEPTHS.len();
    let stars = depths.map(|depth| sky.starfield.draw(depth)).fold(frame, Document::add);
    Canvas::new(WIDTH, HEIGHT)?.covered_by(&clouds).with_drawing(stars)
}

fn coil(colours: &Colours) -> Document {
    let mut document = Document::new().set("viewBox", (0, 0, WIDTH, HEIGHT));
    let (mut centre, mut last_radius) = (SUN_CENTRE, 0.0);
    let headings = [None].into_iter().chain(HEADINGS.map(Some));
    for (body, heading) in planets::likenesses(colours).iter().rev().zip(headings) {
        let radius = body.planet.radius * SCALE;
        if let Some(heading) = heading {
            centre += heading * ((last_radius + GAP + radius) / heading.length());
        }
        let Vec2 { x, y } = centre - vec2(radius, radius);
        let place = format!("translate({x} {y}) scale({})", radius / 50.0);
        document = document.add(body.svg().set("transform", place));
        last_radius = radius;
    }
    document
}
