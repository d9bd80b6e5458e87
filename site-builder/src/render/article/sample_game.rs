//! A whole game, played at build time to show how little there is to its link.

use std::sync::LazyLock;

use accretion_game::accretion::replay::{FRAGMENT, Replay};
use accretion_game::accretion::{FIELD, Game};
use accretion_game::random::Random;

use minijinja::{Value, context};

const SEED: u64 = 1;

/// Brisk, since every step adds to the time that a build takes.
const STEPS_BETWEEN_DROPS: u32 = 22;

static FACTS: LazyLock<Value> = LazyLock::new(|| {
    let (mut game, mut aim) = (Game::new(SEED), Random::new(!SEED));
    while !game.is_over() {
        game.drop_at(aim.below(FIELD.x as u32));
        (0..STEPS_BETWEEN_DROPS).for_each(|_| game.step());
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
