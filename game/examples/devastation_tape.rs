//! Records the careful bot's game as JSON, for the browser tests to play again on the keyboard.
//!
//!     cargo run -p accretion-game --example devastation_tape SEED SECONDS

use accretion_game::devastation::bot::{Bot, STEPS_PER_CHOICE};
use accretion_game::devastation::{Game, STEPS_PER_SECOND};

fn main() {
    let numbers: Result<Vec<u32>, _> = std::env::args().skip(1).map(|arg| arg.parse()).collect();
    let Ok(&[seed, seconds]) = numbers.as_deref() else {
        eprintln!("Give a seed and a number of seconds.");
        std::process::exit(2);
    };
    let (mut game, mut keys) = (Game::new(seed.into(), 1), Vec::new());
    while !game.is_over() && game.clock < seconds * STEPS_PER_SECOND {
        keys.push(Bot::Careful.choose(&game, &game.holes[0]));
        (0..STEPS_PER_CHOICE).for_each(|_| Bot::Careful.step(&mut game));
    }
    let hole = &game.holes[0];
    println!(
        r#"{{"keys":{keys:?},"score":{},"bosses":{},"radius":{},"over":{}}}"#,
        hole.score,
        hole.bosses_beaten,
        hole.body.radius,
        game.is_over()
    );
}
