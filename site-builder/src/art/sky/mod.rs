//! The sky: four square SVGs that a page stacks, crops to its window and slides apart. Only
//! exactly rounded arithmetic goes into it, so a seed gives the same bytes on any machine.

pub mod fractal;
pub mod nebula;
pub mod picture;
pub mod stars;

use accretion_game::random::Random;
use svg::Document;
use svg::node::element::{Group, Pattern, Rectangle};

use super::colour::Colour;
use nebula::Nebula;
use picture::Picture;
use stars::Starfield;

/// What the sky is drawn to lie over.
pub const PAGE: Colour = Colour(0x070912ff);

/// The side of each layer, in the units that stars are placed in.
pub const SIDE: f32 = 1000.0;

/// The side of the tile of dust, in the same units.
const DUST_TILE: f32 = 140.0;

pub struct Sky {
    pub starfield: Starfield,
    /// One for each of the two farthest layers.
    pub nebulae: [Nebula; 2],
    dust: Picture,
}

/// A sky with the pictures of its nebulae, which are nearly all of its cost.
pub struct PaintedSky {
    pub sky: Sky,
    pub clouds: [Picture; 2],
}

impl Sky {
    pub fn new(seed: u64) -> Self {
        let random = &mut Random::new(seed);
        Self {
            starfield: Starfield::new(random),
            nebulae: nebula::pair(random),
            dust: nebula::dust(random),
        }
    }

    pub fn paint(self) -> PaintedSky {
        PaintedSky { clouds: self.nebulae.each_ref().map(Nebula::picture), sky: self }
    }
}

impl PaintedSky {
    /// From far to near.
    pub fn layers(&self) -> [String; 4] {
        std::array::from_fn(|depth| self.layer(depth))
    }

    fn layer(&self, depth: usize) -> String {
        let mut document = Document::new()
            .set("viewBox", (0.0, 0.0, SIDE, SIDE))
            .set("preserveAspectRatio", "xMidYMid slice");
        if let Some(cloud) = self.clouds.get(depth) {
            document = document.add(cloud.image(SIDE));
        }
        if depth + 1 == self.clouds.len() {
            document = document.add(self.veil_of_dust());
        }
        document.add(self.sky.starfield.draw(depth)).to_string()
    }

    /// The tiles are slanted and stretched to stream the way the near cloud does.
    fn veil_of_dust(&self) -> Group {
        let tiles = Pattern::new()
            .set("id", "dust")
            .set("width", DUST_TILE)
            .set("height", DUST_TILE)
            .set("patternUnits", "userSpaceOnUse")
            .set("patternTransform", "rotate(-31) scale(1.5 1)")
            .add(self.sky.dust.image(DUST_TILE));
        let veil = Rectangle::new().set("width", SIDE).set("height", SIDE);
        Group::new().add(tiles).add(veil.set("fill", "url(#dust)"))
    }
}
