//! The disc behind a handful of plain wasm exports, for bench/disc.mjs.
#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

#[cfg(target_arch = "wasm32")]
mod exports {
    extern crate alloc;

    use accretion_game::disc::{Disc, Setting, Settings};
    use alloc::boxed::Box;

    /// The default disc, with so many grains.
    #[unsafe(no_mangle)]
    extern "C" fn seed_disc(seed: u32, grains: u32) -> Box<Disc> {
        Box::new(Disc::seeded(&Settings::new(seed.into()).with(Setting::Grains, grains)))
    }

    #[unsafe(no_mangle)]
    extern "C" fn advance(disc: &mut Disc, steps: u32) {
        (0..steps).for_each(|_| disc.step());
    }

    #[unsafe(no_mangle)]
    extern "C" fn body_count(disc: &Disc) -> usize {
        disc.bodies.len()
    }

    #[unsafe(no_mangle)]
    extern "C" fn star_gm(disc: &Disc) -> f64 {
        disc.laws.star
    }

    /// Columns 0 to 4 are x, y, vx, vy and radius.
    #[unsafe(no_mangle)]
    extern "C" fn body_column(disc: &Disc, index: usize, column: usize) -> f64 {
        let body = &disc.bodies[index];
        [body.position.x, body.position.y, body.velocity.x, body.velocity.y, body.radius][column]
    }

    #[unsafe(no_mangle)]
    extern "C" fn free_disc(_: Box<Disc>) {}
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This is a wasm module for bench/disc.mjs: run `make bench-disc`.");
}
