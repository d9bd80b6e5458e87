//! Three hundred stars, strung loosely along a few curves.

use accretion_game::math::{Vec2, vec2};
use accretion_game::random::Random;
use svg::node::element::{Circle, Group, Path, RadialGradient, Stop};

use super::SIDE;
use crate::art::colour::Colour;

/// How many stars each layer holds, from far to near, and their least and greatest radius.
const DEPTHS: [(usize, f32, f32); 4] =
    [(140, 0.4, 0.7), (95, 0.55, 0.9), (50, 0.8, 1.2), (15, 1.1, 1.7)];

/// The nearest layer, whose stars are bright enough to have a halo.
const NEAREST: usize = DEPTHS.len() - 1;

/// A halo's radius, in radii of its star.
const HALO: f32 = 6.0;

/// From hot to cool.
const TINTS: [Colour; 5] = [
    Colour(0xa8c4ffff),
    Colour(0xd4e0ffff),
    Colour(0xf6f6ffff),
    Colour(0xffe8c4ff),
    Colour(0xffc490ff),
];

/// The control points of a cubic Bézier curve.
pub struct StarPath(pub [Vec2; 4]);

pub struct Star {
    pub centre: Vec2,
    pub radius: f32,
    pub depth: usize,
    tint: usize,
    opacity: f32,
}

impl StarPath {
    fn at(&self, share: f32) -> Vec2 {
        let [a, b, c, d] = self.0;
        let (ab, bc, cd) = (a.lerp(b, share), b.lerp(c, share), c.lerp(d, share));
        ab.lerp(bc, share).lerp(bc.lerp(cd, share), share)
    }
}

/// A phone sees an upright strip of the square and a laptop a level one, so some paths run each way.
pub fn paths(random: &mut Random) -> Vec<StarPath> {
    const ROUTES: [(Vec2, Vec2); 5] = [
        (vec2(0.0, 0.72), vec2(1.0, 0.28)),
        (vec2(0.0, 0.24), vec2(1.0, 0.52)),
        (vec2(0.0, 0.52), vec2(1.0, 0.8)),
        (vec2(0.28, 0.0), vec2(0.66, 1.0)),
        (vec2(0.74, 0.0), vec2(0.3, 1.0)),
    ];
    let wander = |&(from, to): &(Vec2, Vec2)| {
        let sideways = vec2(from.y - to.y, to.x - from.x);
        StarPath([(0.0, 0.04), (0.33, 0.25), (0.67, 0.25), (1.0, 0.04)].map(|(share, sway)| {
            (from.lerp(to, share) + sideways * random.between(-sway, sway)) * SIDE as f32
        }))
    };
    ROUTES.iter().map(wander).collect()
}

pub fn scatter(paths: &[StarPath], random: &mut Random) -> Vec<Star> {
    let mut stars = Vec::new();
    for (depth, (count, least, greatest)) in DEPTHS.into_iter().enumerate() {
        for (index, path) in paths.iter().cycle().take(count).enumerate() {
            let along = (index as f32 + random.between(0.0, 1.0)) / count as f32;
            let size = random.between(0.0, 1.0);
            stars.push(Star {
                centre: stray(path.at(along), random),
                radius: least + (greatest - least) * size * size,
                depth,
                tint: ((random.below(5) + random.below(6)) / 2) as usize,
                opacity: random.between(0.35, 0.7) + 0.1 * depth as f32,
            });
        }
    }
    stars
}

/// Most stars keep near their path, and a few wander far enough to fill the gaps between paths.
fn stray(from: Vec2, random: &mut Random) -> Vec2 {
    let looseness = random.between(0.0, 1.0);
    let reach = 22.0 + 170.0 * looseness * looseness * looseness;
    let mut near = |value: f32| (value + random.between(-reach, reach)).rem_euclid(SIDE as f32);
    vec2(near(from.x).round(), near(from.y).round())
}

/// The stars of one layer, a circle each.
pub fn draw(stars: &[Star], depth: usize) -> Group {
    let mut layer = Group::new();
    for (tint, colour) in TINTS.into_iter().enumerate() {
        let mut group = Group::new().set("fill", colour.to_string());
        if depth == NEAREST {
            layer = layer.add(glow(colour).set("id", format!("star{tint}")));
            group = group.set("fill", format!("url(#star{tint})"));
        }
        for star in stars.iter().filter(|star| (star.depth, star.tint) == (depth, tint)) {
            let radius = if depth == NEAREST { star.radius * HALO } else { star.radius };
            let circle = Circle::new()
                .set("cx", star.centre.x)
                .set("cy", star.centre.y)
                .set("r", tenths(radius))
                .set("fill-opacity", tenths(star.opacity));
            group = group.add(circle);
            if depth == NEAREST && star.radius > 1.35 {
                group = group.add(glint(star));
            }
        }
        layer = layer.add(group);
    }
    layer
}

fn glow(tint: Colour) -> RadialGradient {
    let stops = [
        (0.08, Colour(0xffffffff), 1.0),
        (0.15, tint, 0.9),
        (0.22, tint, 0.25),
        (0.5, tint, 0.06),
        (1.0, tint, 0.0),
    ];
    stops.into_iter().fold(RadialGradient::new(), |gradient, (offset, colour, opacity)| {
        let stop = Stop::new().set("offset", offset).set("stop-color", colour.to_string());
        gradient.add(stop.set("stop-opacity", opacity))
    })
}

/// The four spikes that a telescope gives the brightest stars.
fn glint(Star { centre: Vec2 { x, y }, .. }: &Star) -> Path {
    Path::new()
        .set("d", format!("M{x} {y}m0-13 .5 12.5 12.5.5-12.5.5-.5 12.5-.5-12.5-12.5-.5 12.5-.5z"))
}

fn tenths(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}
