//! A run's seed and settings as a query string.

use alloc::string::String;
use alloc::vec::Vec;

use super::number;
use super::settings::{Setting, Settings};
use crate::codec::{decimal, push_decimal};

/// Rises whenever the same settings would give a different run.
pub const VERSION: u64 = 1;

/// A value in a link that had to be replaced.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Fault {
    Seed,
    /// The link is from a later model, or its version is not a number.
    Version,
    Setting(Setting),
}

impl Fault {
    /// The parameter's name.
    pub fn name(self) -> &'static str {
        match self {
            Self::Seed => "seed",
            Self::Version => "v",
            Self::Setting(setting) => setting.limits().name,
        }
    }
}

/// Every setting is written, so that a link outlives any change to the defaults.
pub fn write(settings: &Settings) -> String {
    let mut query = String::from("?seed=");
    push_decimal(&mut query, settings.seed);
    for setting in Setting::ALL {
        let limits = setting.limits();
        for part in ["&", limits.name, "=", &limits.text(settings.get(setting))] {
            query.push_str(part);
        }
    }
    query.push_str("&v=");
    push_decimal(&mut query, VERSION);
    query
}

/// Reads a link through `parameter`, which looks one up by name. Whatever is missing or bad takes
/// its default, which for the seed is `fresh_seed`.
pub fn read(parameter: &dyn Fn(&str) -> Option<String>, fresh_seed: u64) -> (Settings, Vec<Fault>) {
    let (mut settings, mut faults) = (Settings::new(fresh_seed), Vec::new());
    let whole = |fault: Fault| Some(decimal(parameter(fault.name())?.as_bytes().trim_ascii()));
    match whole(Fault::Seed) {
        Some(Some(seed)) => settings.seed = seed,
        Some(None) => faults.push(Fault::Seed),
        None => {}
    }
    for setting in Setting::ALL {
        let limits = setting.limits();
        let Some(text) = parameter(limits.name) else { continue };
        let allowed = u64::from(limits.least)..=u64::from(limits.most);
        match number::parse(&text, limits.places).filter(|value| allowed.contains(value)) {
            Some(value) => settings = settings.with(setting, value as u32),
            None => faults.push(Fault::Setting(setting)),
        }
    }
    if whole(Fault::Version).is_some_and(|version| version != Some(VERSION)) {
        faults.push(Fault::Version);
    }
    (settings, faults)
}
