//! The solver's figures, run at build time: their stills, and the outcomes that the prose quotes.

use std::collections::BTreeMap;

use accretion_game::accretion::bodies::{LADDER, Tier};
use accretion_game::figures::{
    Dial, EXPERIMENTS, Experiment, Inset, LENS_POWER, LENS_RADIUS, PLOT, Pen, Playback, Player,
    Trial,
};
use accretion_game::math::Vec2;
use accretion_game::physics::STEP;
use minijinja::value::Serde;
use minijinja::{Error, Value, context};

use super::plain;
use crate::render::errors::{mistake, unknown};

fn run_to_still(experiment: &'static Experiment) -> Player {
    Player::at(experiment, None, experiment.still_step())
}

/// Each trial, with whether it has the mechanism `on` or `off`.
fn named_trials(player: &Player) -> impl Iterator<Item = (&'static str, &Trial)> {
    ["off", "on"][2 - player.trials.len()..].iter().copied().zip(&player.trials)
}

pub fn still(experiment: &'static Experiment) -> Value {
    let player = run_to_still(experiment);
    let trial = |(name, trial): (&str, &Trial)| {
        let paths: BTreeMap<_, _> =
            Pen::NAMES.into_iter().zip(player.sketch(trial).paths).collect();
        let planets = trial.planets().map(|(tier, _)| planet_class(tier));
        let gauges = experiment.gauges.iter();
        let gauges = gauges.map(|it| {
            let number = it.plain(trial).parse::<f64>().ok();
            context! { name => it.name, value => it.read(trial), number, decimals => it.decimals }
        });
        context! {
            name,
            planets => planets.collect::<Vec<_>>(),
            paths => Serde(paths),
            gauges => gauges.collect::<Vec<_>>(),
        }
    };
    let (lens, plot) = match experiment.inset {
        Inset::None => (None, None),
        Inset::Lens(_) => {
            let [radius, power] = [LENS_RADIUS, LENS_POWER].map(|it| plain(it.into()));
            (Some(context! { radius, power }), None)
        }
        Inset::Plot(_, ceiling) => {
            let seconds = experiment.steps as f32 * STEP;
            (None, Some(context! { size => size(PLOT), ceiling, seconds }))
        }
    };
    let playback = match experiment.playback {
        Playback::Endless => "endless",
        Playback::Looped => "looped",
        Playback::Stepped(_) => "stepped",
        Playback::Settled => "settled",
    };
    context! {
        kind => "experiment",
        playback,
        size => size(experiment.view()),
        dial => experiment.dial.map(dial),
        timeline => dial(Dial { least: 0, most: experiment.steps, notch: 1, start: player.step() }),
        first_position => player.trials[0].planets().next().map(|(_, (at, _))| vec![at.x, at.y]),
        trials => named_trials(&player).map(trial).collect::<Vec<_>>(),
        lens,
        plot,
    }
}

pub fn planet_class(tier: Tier) -> String {
    LADDER[usize::from(tier)].name.to_lowercase()
}

pub fn dial(Dial { least, most, notch, start }: Dial) -> Value {
    context! { least, most, notch, start }
}

fn size(Vec2 { x, y }: Vec2) -> String {
    format!("{x} {y}")
}

/// What the gauges read at the end of a run, as `on.NAME` and `off.NAME`, and the run's `dial`.
pub fn outcome(name: &str, dial: Option<u32>) -> Result<Value, Error> {
    let experiment = Experiment::named(name)
        .ok_or_else(|| unknown("experiment", name, EXPERIMENTS.iter().map(|it| it.name)))?;
    match (dial, experiment.dial) {
        (Some(_), None) => {
            return Err(mistake(format!("`{name}` has no dial"), "give only its name"));
        }
        (Some(value), Some(Dial { least, most, .. })) if !(least..=most).contains(&value) => {
            let cause = format!("the dial of `{name}` does not go to {value}");
            return Err(mistake(cause, format!("choose from {least} to {most}")));
        }
        _ => {}
    }
    let player = Player::at(experiment, dial, experiment.steps);
    let read = |trial| -> BTreeMap<_, _> {
        experiment.gauges.iter().map(|gauge| (gauge.name, (gauge.measure)(trial))).collect()
    };
    let readings: BTreeMap<_, _> =
        named_trials(&player).map(|(it, trial)| (it, read(trial))).collect();
    let dial = dial.or(experiment.dial.map(|dial| dial.start));
    Ok(context! { dial, ..Value::from(Serde(readings)) })
}

/// The size and the dial of each scene, and where each planet of its still lies.
pub fn stylesheet() -> String {
    let mut css = String::new();
    for experiment in EXPERIMENTS {
        let figure = format!("[data-figure={}]", experiment.name);
        let (Vec2 { x, y }, floor) = (experiment.view(), experiment.well.y);
        let dial = experiment.dial.map_or(0, |dial| dial.start);
        css += &format!("{figure}{{--width:{x};--height:{y};--floor:{floor};--dial:{dial}}}");
        for (name, trial) in named_trials(&run_to_still(experiment)) {
            css += &placements(experiment.name, name, trial.planets().map(|(_, pose)| pose));
        }
    }
    css
}

/// A rule for each planet of one side of a figure.
pub fn placements(figure: &str, trial: &str, poses: impl Iterator<Item = (Vec2, f32)>) -> String {
    let rule = |(place, (Vec2 { x, y }, angle))| {
        format!(
            "[data-figure={figure}] [data-trial={trial}] .planet:nth-child({place})\
             {{--x:{x:.0};--y:{y:.0};--spin:{angle:.1}rad}}"
        )
    };
    (1..).zip(poses).map(rule).collect()
}
