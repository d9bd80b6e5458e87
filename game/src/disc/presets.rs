//! The discs that a visitor can choose by name. Tests hold each to its caption on the page.

use super::settings::{PRESETS, Parameter, Preset, Setting, Settings};

/// The classic presets, and then the one with ice and gas.
pub const NAMES: [&str; 5] = ["dense", "sparse", "beyond-snowline", "inner-system", "solar-system"];

const SOLAR_SYSTEM: Preset = [4000, 300, 300, 2];

impl Settings {
    /// A preset is a classic disc: it sets the four sliders, and turns the switches off. Its
    /// caption tells of what happens at the default Speed, so it does not keep a slower one.
    pub fn with_preset(self, preset: Preset) -> Self {
        let speed = self.get(Setting::Speed).max(Setting::Speed.limits().default);
        let kept = Self::new(self.seed)
            .with(Setting::Solids, self.get(Setting::Solids))
            .with(Setting::ShowSnowline, self.get(Setting::ShowSnowline))
            .with(Setting::Speed, speed);
        let sliders = Setting::ALL.into_iter().zip(preset);
        sliders.fold(kept, |settings, (setting, value)| settings.with(setting, value))
    }

    /// These settings with the preset that has this name, if any does.
    pub fn with_preset_named(self, name: &str) -> Option<Self> {
        let place = NAMES.iter().position(|&known| known == name)?;
        Some(match PRESETS.get(place) {
            Some(&(_, classic)) => self.with_preset(classic),
            None => self
                .with_preset(SOLAR_SYSTEM)
                .with(Setting::Ice, 1)
                .with(Setting::Solids, Setting::Solids.limits().most)
                .with(Parameter::GAS, 1),
        })
    }

    /// The name of the preset that this disc is, if it is one.
    pub fn preset(&self) -> Option<&'static str> {
        let is_chosen =
            |name: &&str| self.with_preset_named(name).is_some_and(|it| it.has_laws_of(self));
        NAMES.into_iter().find(is_chosen)
    }
}
