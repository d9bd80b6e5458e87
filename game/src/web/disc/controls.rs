//! The sliders, switches and presets. Each `[data-setting]` holds the input for one setting.

use alloc::string::String;
use alloc::vec::Vec;

use web_sys::{Event, HtmlInputElement};

use crate::disc::settings::PRESETS;
use crate::disc::{Setting, Settings, link};
use crate::hooks::disc::*;
use crate::web::dom::{Element, parameter};
use crate::web::slider;
use crate::web::text::{decimal, join, numeral};

pub struct Controls {
    root: Element,
    controls: Vec<Control>,
    /// The query of each experiment that the page suggests, and what it asks for.
    experiments: Vec<(String, Settings)>,
}

/// A slider's own value is the number of the stop that it is at.
struct Control {
    setting: Setting,
    row: Element,
    input: Element,
    stops: Vec<u32>,
}

impl Controls {
    pub fn find(root: &Element) -> Self {
        let mut controls = Vec::new();
        for (setting, hook) in Setting::ALL.into_iter().zip(SETTINGS) {
            let row = root.part(hook);
            controls.push(Control {
                setting,
                input: row.part(INPUT),
                row,
                stops: setting.limits().stops(),
            });
        }
        let mut experiments = Vec::new();
        for story in root.all(EXPERIMENT) {
            let query = story.get("data-story");
            let (settings, _) = link::read(&|name| parameter(&query, name), 0);
            experiments.push((query, settings));
        }
        Self { root: root.clone(), controls, experiments }
    }

    /// The setting that an `input` event changed, and its new value.
    pub fn changed(&self, event: &Event) -> Option<(Setting, u32)> {
        let name = Element::target(event).closest(SETTING)?.get("data-setting");
        let control = self.controls.iter().find(|it| it.setting.limits().name == name)?;
        let input: &HtmlInputElement = control.input.cast();
        let stop = match control.setting.limits().is_switch() {
            true => input.checked().into(),
            false => input.value_as_number() as usize,
        };
        Some((control.setting, *control.stops.get(stop)?))
    }

    pub fn show(&self, settings: &Settings) {
        for control in &self.controls {
            let (limits, value) = (control.setting.limits(), settings.get(control.setting));
            if limits.is_switch() {
                control.input.cast::<HtmlInputElement>().set_checked(value == 1);
                self.root.set_flag(&join(&["data-with-", limits.name]), value == 1);
            } else {
                control.slide_to(value);
            }
        }
        let solids = &self.controls[Setting::Solids as usize].input;
        solids.set_flag("disabled", !settings.is_on(Setting::Ice));

        let mut chosen = "custom";
        for ((name, preset), button) in PRESETS.into_iter().zip(PRESET_BUTTONS) {
            let is_chosen = settings.with_preset(preset) == *settings;
            self.root.part(button).set_pressed(is_chosen);
            chosen = if is_chosen { name } else { chosen };
        }
        for (query, suggested) in &self.experiments {
            chosen = if suggested.has_laws_of(settings) { query } else { chosen };
        }
        for story in self.root.all(STORY) {
            story.set_flag("data-told", story.get("data-story") == chosen);
        }
    }
}

impl Control {
    fn slide_to(&self, value: u32) {
        let text = numeral(&self.setting.limits().text(value));
        let stop = self.stops.iter().filter(|&&stop| stop < value).count();
        let last = decimal(self.stops.len() as u64 - 1);
        self.input.set("max", &last);
        slider::set_value(&self.input, stop as u32);
        self.input.set("aria-valuetext", &text);
        self.input.set_style(&join(&["--share:calc(", &decimal(stop as u64), "/", &last, ")"]));
        self.row.part(VALUE).set_text(&text);
    }
}
