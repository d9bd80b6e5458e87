//! The solver and the rules behind a handful of plain wasm exports, for the benchmarks and for the
//! test that browsers compute the same bits as native code.
#![cfg_attr(target_arch = "wasm32", no_std, no_main)]

#[cfg(target_arch = "wasm32")]
#[path = "../tests/accretion/fingerprint.rs"]
mod fingerprint;

#[cfg(target_arch = "wasm32")]
mod exports {
    extern crate alloc;

    use accretion_game::accretion::replay::Replay;
    use accretion_game::accretion::{Recording, save};
    use accretion_game::math::vec2;
    use accretion_game::physics::{Body, Settings, World};
    use alloc::boxed::Box;

    const GOLDEN_LINKS: [&str; 2] = [
        include_str!("../../tests/fixtures/accretion/link-1.txt"),
        include_str!("../../tests/fixtures/accretion/link-101.txt"),
    ];

    #[unsafe(no_mangle)]
    extern "C" fn create(width: f32, height: f32, gravity: f32, friction: f32) -> Box<World> {
        let settings = Settings { gravity, friction, sleeping: false, ..Settings::GAME };
        Box::new(World::new(vec2(width, height), settings))
    }

    #[unsafe(no_mangle)]
    extern "C" fn add(world: &mut World, x: f32, y: f32, radius: f32) {
        world.add(Body::new(vec2(x, y), radius));
    }

    #[unsafe(no_mangle)]
    extern "C" fn step(world: &mut World) {
        world.step();
    }

    #[unsafe(no_mangle)]
    extern "C" fn x_of(world: &World, index: usize) -> f32 {
        world.bodies()[index].position.x
    }

    #[unsafe(no_mangle)]
    extern "C" fn y_of(world: &World, index: usize) -> f32 {
        world.bodies()[index].position.y
    }

    /// Plays the golden link. A save's checksum, its last six digits, is a hash of the exact state.
    #[unsafe(no_mangle)]
    extern "C" fn golden_hash() -> u32 {
        let link = GOLDEN_LINKS[0];
        let Ok(game) = Replay::from_link(link).and_then(|replay| replay.play()) else { return 0 };
        let save = save::write(&game);
        u32::from_str_radix(&save[save.len() - 6..], 32).unwrap_or(0)
    }

    /// Plays Classic's golden link or Orbit's, and hashes the solver's state at every step.
    #[unsafe(no_mangle)]
    extern "C" fn states_hash(index: usize) -> u32 {
        let Ok(golden) = Recording::from_link(GOLDEN_LINKS[index]) else { return 0 };
        super::fingerprint::of_game(golden.new_game(), |game| golden.advance(game) == Ok(true))
    }

    #[unsafe(no_mangle)]
    extern "C" fn destroy(_: Box<World>) {}
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    eprintln!("This is a wasm module for bench/solver.mjs: `make solver-module` builds it.");
}
