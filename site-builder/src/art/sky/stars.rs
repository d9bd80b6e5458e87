//! Three hundred stars, strung loosely along a few curves.

use accretion_game::math::{Vec2, vec2};
use accretion_game::random::Random;
use svg::node::element::{Circle, Group, Path, RadialGradient};

use super::SIDE;
use crate::art::colour::Colour;

/// How many stars each layer holds, from far to near, and their least and greatest radius.
pub const DEPTHS: [(usize, f32, f32); 4] =
    [(140, 0.45, 0.7), (95, 0.55, 0.9), (45, 0.7, 1.1), (20, 1.0, 1.7)];

/// The nearest layer, whose stars are bright enough to have a halo.
const NEAREST: usize = DEPTHS.len() - 1;

/// A halo's radius, in radii of its star.
const HALO: f32 = 6.0;

/// A star of a greater radius than this has a glint.
const GLINTING: f32 = 1.4;

/// From hot to cool, as `0xRRGGBBAA`.
const TINTS: [u32; 5] = [0x9cbcffff, 0xc8d8ffff, 0xf6f6ffff, 0xffe0b4ff, 0xffbc88ff];

/// Where each path starts and ends, as shares of the side. A phone sees an upright strip of the
/// square and a laptop a level one, so some run each way.
const ROUTES: [(Vec2, Vec2); 5] = [
    (vec2(0.0, 0.74), vec2(1.0, 0.26)),
    (vec2(0.0, 0.24), vec2(1.0, 0.52)),
    (vec2(0.0, 0.48), vec2(1.0, 0.8)),
    (vec2(0.2, 0.0), vec2(0.7, 1.0)),
    (vec2(0.72, 0.0), vec2(0.24, 1.0)),
];

/// The control points of a cubic Bézier curve.
pub struct StarPath(pub [Vec2; 4]);

pub struct Star {
    /// Which path it belongs to, and what share of the way along.
    pub path: usize,
    pub along: f32,
    /// From that point on the path.
    pub stray: Vec2,
    pub depth: usize,
    radius: f32,
    tint: usize,
    opacity: f32,
}

pub struct Starfield {
    pub paths: [StarPath; ROUTES.len()],
    pub stars: Vec<Star>,
}

impl StarPath {
    fn wandering(from: Vec2, to: Vec2, random: &mut Random) -> Self {
        let sideways = vec2(from.y - to.y, to.x - from.x);
        Self([(0.0, 0.04), (0.33, 0.25), (0.67, 0.25), (1.0, 0.04)].map(|(share, sway)| {
            (from.lerp(to, share) + sideways * random.between(-sway, sway)) * SIDE
        }))
    }

    pub fn at(&self, share: f32) -> Vec2 {
        let [a, b, c, d] = self.0;
        let (ab, bc, cd) = (a.lerp(b, share), b.lerp(c, share), c.lerp(d, share));
        ab.lerp(bc, share).lerp(bc.lerp(cd, share), share)
    }
}

impl Star {
    /// Stars are dealt to the paths in turn, each a little farther along, so none is left bare.
    fn new(depth: usize, index: usize, random: &mut Random) -> Self {
        let (count, least, greatest) = DEPTHS[depth];
        let [size, looseness] = [(); 2].map(|()| random.between(0.0, 1.0));
        // Most keep near their path, and a few wander far enough to fill the gaps.
        let reach = 18.0 + 190.0 * looseness * looseness * looseness;
        Self {
            path: index % ROUTES.len(),
            along: (index as f32 + random.between(-2.0, 3.0)) / count as f32,
            stray: vec2(random.between(-reach, reach), random.between(-reach, reach)),
            depth,
            radius: least + (greatest - least) * size * size,
            tint: random.below(TINTS.len() as u32) as usize,
            opacity: random.between(0.4, 0.7) + 0.1 * depth as f32,
        }
    }
}

impl Starfield {
    pub fn new(random: &mut Random) -> Self {
        let paths = ROUTES.map(|(from, to)| StarPath::wandering(from, to, random));
        let mut stars = Vec::new();
        for (depth, (count, ..)) in DEPTHS.into_iter().enumerate() {
            stars.extend((0..count).map(|index| Star::new(depth, index, random)));
        }
        Self { paths, stars }
    }

    /// A star that strays over one edge comes back at the other.
    pub fn centre(&self, star: &Star) -> Vec2 {
        let Vec2 { x, y } = self.paths[star.path].at(star.along) + star.stray;
        vec2(x.rem_euclid(SIDE).round(), y.rem_euclid(SIDE).round())
    }

    /// The stars of one layer, a circle each.
    pub fn draw(&self, depth: usize) -> Group {
        let mut layer = Group::new();
        for (tint, colour) in TINTS.map(Colour).into_iter().enumerate() {
            let mut group = Group::new().set("fill", colour.to_string());
            if depth == NEAREST {
                layer = layer.add(halo(colour).set("id", format!("halo{tint}")));
                group = group.set("fill", format!("url(#halo{tint})"));
            }
            for star in self.stars.iter().filter(|star| (star.depth, star.tint) == (depth, tint)) {
                let centre = self.centre(star);
                let radius = if depth == NEAREST { star.radius * HALO } else { star.radius };
                let circle = Circle::new().set("cx", centre.x).set("cy", centre.y);
                let circle = circle.set("r", tenths(radius));
                group = group.add(circle.set("fill-opacity", tenths(star.opacity)));
                if star.radius > GLINTING {
                    group = group.add(glint(centre));
                }
            }
            layer = layer.add(group);
        }
        layer
    }
}

fn halo(tint: Colour) -> RadialGradient {
    let core = RadialGradient::new().add(Colour(0xffffffff).svg_stop(8));
    let falloff = [(15, 0xe6), (22, 0x40), (50, 0x10), (100, 0)];
    falloff
        .into_iter()
        .fold(core, |halo, (at, alpha)| halo.add(tint.with_alpha(alpha).svg_stop(at)))
}

/// The four spikes that a telescope gives the brightest stars.
fn glint(Vec2 { x, y }: Vec2) -> Path {
    const SPIKES: &str = "m0-16 .4 15.6 15.6.4-15.6.4-.4 15.6-.4-15.6-15.6-.4 15.6-.4z";
    Path::new().set("d", format!("M{x} {y}{SPIKES}"))
}

fn tenths(value: f32) -> f32 {
    (value * 10.0).round() / 10.0
}
