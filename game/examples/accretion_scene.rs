//! Prints a save of the merge game with these bodies in it, for the browser tests to open.
//!
//!     cargo run -p accretion-game --example accretion_scene TIER X Y [TIER X Y]...

use std::num::ParseIntError;

use accretion_game::accretion::{Game, save};
use accretion_game::math::{Vec2, vec2};

fn main() -> Result<(), ParseIntError> {
    let numbers: Vec<u16> =
        std::env::args().skip(1).map(|arg| arg.parse()).collect::<Result<_, _>>()?;
    let mut game = Game::new(1);
    for &[tier, x, y] in numbers.as_chunks().0 {
        game.place(tier as u8, vec2(x.into(), y.into()), Vec2::ZERO);
    }
    println!("{}", save::write(&game));
    Ok(())
}
