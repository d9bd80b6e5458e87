use std::collections::BTreeSet;

use accretion_game::random::Random;
use sha2::{Digest, Sha256};

use super::gzipped;
use crate::art::sky::fractal::Fractal;
use crate::art::sky::{SIDE, Sky};

const DEFAULT_SEED: u64 = 8;
const SEEDS: [u64; 4] = [DEFAULT_SEED, 0, 1, u64::MAX];

fn layers(seed: u64) -> [String; 4] {
    Sky::new(seed).paint().layers()
}

#[test]
fn any_seed_gives_300_stars_and_no_filter_within_the_budget() {
    for seed in SEEDS {
        let layers = layers(seed);
        let stars = layers.each_ref().map(|layer| layer.matches("<circle").count());
        assert_eq!(stars.iter().sum::<usize>(), 300);
        assert!(!stars.contains(&0));
        assert!(!layers.concat().contains("filter"));
        let bytes: usize = layers.iter().map(|layer| gzipped(layer)).sum();
        assert!(bytes <= 24_000, "seed {seed} weighs {bytes} bytes");
    }
}

#[test]
fn a_seed_gives_the_same_bytes_everywhere() {
    let digest = Sha256::digest(layers(DEFAULT_SEED).concat());
    assert_eq!(digest[..4], [143, 165, 147, 19]);
}

#[test]
fn another_seed_changes_every_layer() {
    assert!(layers(1).iter().zip(&layers(2)).all(|(one, other)| one != other));
}

#[test]
fn stars_stay_in_view_and_most_keep_near_their_paths() {
    for seed in SEEDS {
        let field = Sky::new(seed).starfield;
        let mut near = 0;
        for star in &field.stars {
            let centre = field.centre(star);
            assert!([centre.x, centre.y].iter().all(|value| (0.0..=SIDE).contains(value)));
            let on_path = field.paths[star.path].at(star.along);
            near += usize::from((centre - on_path).length() < SIDE / 20.0);
        }
        assert!(near > 150, "only {near} stars of seed {seed} follow a path");
    }
}

#[test]
fn nebulae_use_many_shades_and_stay_faint() {
    for nebula in SEEDS.into_iter().flat_map(|seed| Sky::new(seed).nebulae) {
        let alphas: Vec<u8> = nebula.picture().pixels().map(|pixel| pixel.alpha()).collect();
        assert!(alphas.iter().collect::<BTreeSet<_>>().len() > 30);
        let mean = alphas.iter().map(|&alpha| usize::from(alpha)).sum::<usize>() / alphas.len();
        assert!((6..20).contains(&mean), "mean alpha {mean}");
    }
}

#[test]
fn tiling_noise_meets_itself_at_the_edges() {
    let fractal = Fractal::new(&mut Random::new(1), 4.5, 4);
    assert_eq!(fractal.tiling_at([0.0, 0.3]), fractal.tiling_at([1.0, 0.3]));
    assert_eq!(fractal.tiling_at([0.3, 0.0]), fractal.tiling_at([0.3, 1.0]));
    assert_ne!(fractal.tiling_at([0.0, 0.3]), fractal.tiling_at([0.5, 0.3]));
}
