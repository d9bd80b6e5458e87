//! The sky: four square SVGs that a page stacks, crops to its window and slides apart.

pub mod nebula;
pub mod stars;

use accretion_game::random::Random;
use base64::prelude::{BASE64_STANDARD, Engine};
use svg::Document;
use svg::node::element::Image;

use nebula::Nebula;
use stars::{Star, StarPath};

pub const DEFAULT_SEED: u64 = 1;

/// The side of each layer, in the units that stars are placed in.
pub const SIDE: f64 = 1000.0;

pub struct Sky {
    pub paths: Vec<StarPath>,
    pub stars: Vec<Star>,
    /// One for each of the farthest layers.
    pub nebulae: [Nebula; 2],
}

impl Sky {
    pub fn new(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let paths = stars::paths(&mut random);
        let stars = stars::scatter(&paths, &mut random);
        let nebulae = nebula::pair(&mut random);
        Self { paths, stars, nebulae }
    }

    fn layer(&self, depth: usize) -> String {
        let mut document = Document::new()
            .set("viewBox", (0.0, 0.0, SIDE, SIDE))
            .set("preserveAspectRatio", "xMidYMid slice");
        if let Some(nebula) = self.nebulae.get(depth) {
            document = document.add(image(nebula));
        }
        document.add(stars::draw(&self.stars, depth)).to_string()
    }
}

fn image(nebula: &Nebula) -> Image {
    let link = format!("data:image/png;base64,{}", BASE64_STANDARD.encode(nebula.png()));
    Image::new().set("width", SIDE).set("height", SIDE).set("href", link)
}

/// From far to near.
pub fn layers(seed: u64) -> [String; 4] {
    let sky = Sky::new(seed);
    std::array::from_fn(|depth| sky.layer(depth))
}
