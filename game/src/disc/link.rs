//! A run's seed and settings, and a moment in it, as a query string.

use alloc::string::String;
use alloc::vec::Vec;

use super::number;
use super::settings::{Parameter, Setting, Settings};
use crate::codec::{decimal, push_decimal};

/// Rises whenever a page that knows only the last version would give a different run. Version 2
/// added the gas, and a link with none is still written as version 1.
pub const VERSION: u64 = 2;
/// The latest step that a link can stop at, which is weeks away at full Speed.
pub const LAST_STOP: u64 = 1_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Link {
    pub settings: Settings,
    /// The step at which the run pauses.
    pub stop: Option<u64>,
}

/// A value in a link that had to be replaced.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Flaw {
    Seed,
    Parameter(Parameter),
    Stop,
    /// The link is from a later model, or its version is not a number.
    Version,
}

impl Flaw {
    /// The parameter's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Seed => "seed",
            Self::Parameter(parameter) => parameter.limits().name,
            Self::Stop => "stop",
            Self::Version => "v",
        }
    }
}

impl Link {
    /// Reads a link through `look_up`, which finds a parameter by name. Whatever is missing or bad
    /// takes its default, which for the seed is `fresh_seed`.
    pub fn read(look_up: &dyn Fn(&str) -> Option<String>, fresh_seed: u64) -> (Self, Vec<Flaw>) {
        let mut flaws = Vec::new();
        let mut value = |flaw: Flaw, places: Option<u32>, least: u64, most: u64| {
            let text = look_up(flaw.name())?;
            let value = match places {
                Some(places) => number::parse(&text, places),
                None => decimal(text.as_bytes().trim_ascii()),
            };
            let value = value.filter(|value| (least..=most).contains(value));
            if value.is_none() {
                flaws.push(flaw);
            }
            value
        };
        let mut settings =
            Settings::new(value(Flaw::Seed, None, 0, u64::MAX).unwrap_or(fresh_seed));
        for parameter in Parameter::all() {
            let (flaw, limits) = (Flaw::Parameter(parameter), parameter.limits());
            let given = value(flaw, Some(limits.places), limits.least.into(), limits.most.into());
            settings = settings.with(parameter, given.map_or(limits.default, |it| it as u32));
        }
        let stop = value(Flaw::Stop, Some(0), 0, LAST_STOP);
        value(Flaw::Version, None, 1, VERSION);
        (Self { settings, stop }, flaws)
    }

    /// Every setting of its version is written, so that a link outlives any change to the defaults.
    pub fn query(&self) -> String {
        let is_changed = |it: Parameter| self.settings.get(it) != it.limits().default;
        let has_gas = is_changed(Parameter::GAS) || is_changed(Parameter::LIFETIME);
        let mut query = String::from("?seed=");
        push_decimal(&mut query, self.settings.seed);
        for parameter in Parameter::all().filter(|it| has_gas || it.setting().is_some()) {
            let limits = parameter.limits();
            for part in ["&", limits.name, "=", &limits.text(self.settings.get(parameter))] {
                query.push_str(part);
            }
        }
        if let Some(stop) = self.stop {
            query.push_str("&stop=");
            push_decimal(&mut query, stop);
        }
        query.push_str(if has_gas { "&v=2" } else { "&v=1" });
        query
    }
}

/// The [`Flaw`]s that a version 1 link can have.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Seed,
    Version,
    Setting(Setting),
}

impl Fault {
    /// The parameter's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Seed => Flaw::Seed.name(),
            Self::Version => Flaw::Version.name(),
            Self::Setting(setting) => setting.limits().name,
        }
    }
}

/// The query of a link with no stop.
pub fn write(settings: &Settings) -> String {
    Link { settings: *settings, stop: None }.query()
}

/// [`Link::read`], for the settings alone.
pub fn read(parameter: &dyn Fn(&str) -> Option<String>, fresh_seed: u64) -> (Settings, Vec<Fault>) {
    let (link, flaws) = Link::read(parameter, fresh_seed);
    let fault = |flaw| match flaw {
        Flaw::Seed => Some(Fault::Seed),
        Flaw::Version => Some(Fault::Version),
        Flaw::Parameter(parameter) => parameter.setting().map(Fault::Setting),
        Flaw::Stop => None,
    };
    (link.settings, flaws.into_iter().filter_map(fault).collect())
}
