//! A whole game, played at build time to show how little there is to its link.

use std::sync::LazyLock;

use accretion_game::accretion::Game;
use accretion_game::accretion::bot::RandomPlayer;
use accretion_game::accretion::replay::{FRAGMENT, Replay};

use minijinja::{Value, context};

const SEED: u64 = 1;

static FACTS: LazyLock<Value> = LazyLock::new(|| {
    let (mut game, mut player) = (Game::new(SEED), RandomPlayer::new(SEED));
    while !game.is_over() {
        player.advance(&mut game);
    }
    context! {
        fragment => FRAGMENT,
        code => Replay::of(&game).code(),
        drops => game.drops().len(),
        steps => game.clock(),

        score => game.score(),
    }
});

pub fn facts() -> Value {
    FACTS.clone()
}
