//! What an article can draw on: figures, the game's own source, and the recorded benchmark.
//! templates/macros/ turns these into markup.

mod benchmark;
mod constants;
mod contest;
mod excerpts;
mod experiments;
mod kept;
mod netcode;
mod paint;
mod passage;
mod sample_game;
mod sky;

use std::sync::Arc;

use accretion_game::figures::{Contest, EXPERIMENTS, Experiment, Netcode};
use anyhow::Result;
use minijinja::value::Serde;
use minijinja::{Environment, Error, Value};
use toml::Table;

use super::errors::unknown;
use crate::art::planets::Colours;
use crate::load::Sources;
use crate::parse::words::overlay;
use crate::parse::{Page, Settings};

/// The page whose front matter holds the figures' words, wherever they are placed.
const ARTICLE: &str = "how-it-is-built";

/// The figures that are not experiments on the solver.
const OTHERS: [&str; 5] = [Contest::NAME, Netcode::NAME, "planet", "sky", "octaves"];

pub fn register(env: &mut Environment, settings: &Settings, sources: &Arc<Sources>) -> Result<()> {
    env.add_global("figure_words", Serde(words(sources)?));
    env.add_global("solver", constants::solver());
    env.add_global("disc", constants::disc());
    env.add_global("devastation", constants::devastation());
    let (seed, colours) = (settings.sky_seed, settings.planets.clone());
    env.add_function("figure_data", move |name: &str| figure(name, seed, &colours));
    env.add_function("outcome", |name: &str, dial: Option<u32>| {
        kept::value(&format!("outcome {dial:?} {name}"), || experiments::outcome(name, dial))
    });
    excerpts::register(env, sources);
    env.add_function("benchmark", benchmark::scene);
    env.add_function("sample_game", || kept::value("sample", || Ok(sample_game::facts())));
    Ok(())
}

/// What the stills need that no style attribute may say under the site's security policy.
pub fn stylesheet(colours: &Colours) -> String {
    let places = kept::text("stylesheet", || {
        let (experiments, contest) = rayon::join(experiments::stylesheet, contest::stylesheet);
        experiments + &contest
    });
    places + &paint::stylesheet(colours)
}

/// A site's own article need only give the words that it changes.
fn words(sources: &Sources) -> Result<Table> {
    let mut words = Table::new();
    for version in sources.versions(&format!("content/{ARTICLE}.md")) {
        overlay(&mut words, Page::parse(ARTICLE, version)?.front.words);
    }
    Ok(words)
}

fn figure(name: &str, seed: u64, colours: &Colours) -> Result<Value, Error> {
    let still = format!("still {name}");
    match (name, Experiment::named(name)) {
        (_, Some(experiment)) => kept::value(&still, || Ok(experiments::still(experiment))),
        (Contest::NAME, _) => kept::value(&still, || Ok(contest::still())),
        (Netcode::NAME, _) => kept::value(&still, || Ok(netcode::still())),
        ("planet", _) => Ok(paint::layers(colours)),
        ("sky", _) => Ok(sky::layers(seed)),
        ("octaves", _) => Ok(sky::octaves(seed)),
        _ => Err(unknown("figure", name, EXPERIMENTS.iter().map(|it| it.name).chain(OTHERS))),
    }
}

/// A value that prints without a needless `.0`.
fn plain(number: f64) -> Value {
    if number.fract() == 0.0 { Value::from(number as i64) } else { Value::from(number) }
}
