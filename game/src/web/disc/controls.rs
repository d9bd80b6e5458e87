//! The sliders, switches and presets. Each `[data-setting]` holds the input for one setting.

use alloc::string::String;
use alloc::vec::Vec;

use web_sys::{Event, HtmlInputElement};

use crate::disc::link::Link;
use crate::disc::{Parameter, Settings, presets};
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
    setting: Parameter,
    row: Element,
    input: Element,
    stops: Vec<u32>,
}

impl Controls {
    pub fn find(root: &Element) -> Self {
        let mut controls = Vec::new();
        for (setting, hook) in Parameter::all().zip(SETTINGS) {
            let row = root.part(hook);
            controls.push(Control { setting, input: row.part(INPUT), row, stops: Vec::new() });
        }
        let mut experiments = Vec::new();
        for story in root.all(EXPERIMENT) {
            let query = story.get("data-story");
            let (link, _) = Link::read(&|name| parameter(&query, name), 0);
            experiments.push((query, link.settings));
        }
        Self { root: root.clone(), controls, experiments }
    }

    /// The setting that an `input` event changed, and its new value.
    pub fn changed(&self, event: &Event) -> Option<(Parameter, u32)> {
        let name = Element::target(event).closest(SETTING)?.get("data-setting");
        let control = self.controls.iter().find(|it| it.setting.limits().name == name)?;
        let input: &HtmlInputElement = control.input.cast();
        let stop = match control.setting.limits().is_switch() {
            true => input.checked().into(),
            false => input.value_as_number() as usize,
        };
        Some((control.setting, *control.stops.get(stop)?))
    }

    pub fn show(&mut self, settings: &Settings) {
        for control in &mut self.controls {
            let (limits, value) = (control.setting.limits(), settings.get(control.setting));
            control.stops = limits.stops_with(value);
            if limits.is_switch() {
                control.input.cast::<HtmlInputElement>().set_checked(value == 1);
                self.root.set_flag(&join(&["data-with-", limits.name]), value == 1);
            } else {
                control.slide_to(value);
            }
            let is_idle = settings.is_idle(control.setting);
            control.input.set_flag("disabled", is_idle);
        }

        let (preset, mut chosen) = (settings.preset(), "custom");
        for (name, hook) in presets::NAMES.into_iter().zip(PRESET_BUTTONS) {
            let Some(button) = self.root.search(hook) else { continue };
            button.set_pressed(preset == Some(name));
            chosen = if preset == Some(name) { name } else { chosen };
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
