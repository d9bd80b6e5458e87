//! `verify`: plays a replay link through the rules, to find the score that it really earns.

use accretion_game::accretion::Recording;
use accretion_game::accretion::bodies::LADDER;
use accretion_game::accretion::replay::{MOST_CHARACTERS, MOST_STEPS};
use accretion_game::codec::Unreadable;
use anyhow::{Error, Result};

use crate::problem;

pub fn report(link: &str) -> Result<String> {
    // People leave off the part before the fragment, and its mark with it.
    let link = link.replacen("replay=", "#replay=", 1);
    let game = Recording::from_link(&link).and_then(|replay| replay.play()).map_err(explain)?;
    Ok(format!(
        "Score: {}\nLargest body: {}\nDrops: {}\nSeed: {}\nRules: {:?}\n",
        game.score(),
        LADDER[usize::from(game.largest())].name,
        game.drops().len(),
        game.seed(),
        game.rules(),
    ))
}

fn explain(why: Unreadable) -> Error {
    let (cause, remedy) = match why {
        Unreadable::Damaged => (
            "it is cut short, altered, or not a replay".to_owned(),
            "copy the whole link again, and put it in quotes",
        ),
        Unreadable::Newer => (
            "it was played under newer rules than these".to_owned(),
            "install a newer accretion-site",
        ),
        Unreadable::TooLong => (
            format!("it is past the limit of {MOST_CHARACTERS} characters or {MOST_STEPS} steps"),
            "check that it is a single link, as the game shared it",
        ),
    };
    problem::in_file("the link", cause, remedy)
}
