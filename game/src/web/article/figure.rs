//! One figure and its controls. The builder's still stays as it is, for print, and a copy of it
//! comes to life.

use alloc::string::String;

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::contest::ContestView;
use super::simulation::Simulation;
use super::{readout, width};
use crate::codec::decimal;
use crate::figures::{Contest, Experiment, Playback};
use crate::hooks::article::*;
use crate::web::dom::Element;
use crate::web::slider;
use crate::web::text::{self, join};

pub struct Figure {
    pub root: Element,
    pub on_screen: bool,
    live: Element,
    dial: Option<Element>,
    /// The dial's value and the chosen option, as last shown. None once they must be shown afresh.
    shown: Option<(u32, String)>,
    /// For a figure that runs the solver.
    simulation: Option<Simulation>,
    /// For the one that plays Orbit.
    contest: Option<ContestView>,
    pressed: bool,
}

impl Figure {
    /// A `calm` reader has asked for less motion.
    pub fn new(root: Element, calm: bool) -> Self {
        let live = root.part(PICTURES).stamp(&root.part(STILL));
        live.set("class", "live");
        root.set_flag("data-live", true);
        let name = root.get("data-figure");
        let contest = (name == Contest::NAME).then(|| ContestView::new(&root, &live, calm));
        let experiment = Experiment::named(&name);
        let simulation =
            experiment.map(|experiment| Simulation::new(experiment, &root, &live, calm));
        if experiment.is_some_and(|experiment| experiment.playback == Playback::Settled) {
            width::watch(&live);
        }
        let dial = root.search(DIAL);
        Self {
            root,
            on_screen: false,
            live,
            dial,
            shown: None,
            simulation,
            contest,
            pressed: false,
        }
    }

    pub fn handle(&mut self, event: &Event, target: &Element) {
        let (kind, pointer) = (event.type_(), event.unchecked_ref::<PointerEvent>());
        match (kind.as_str(), &mut self.contest) {
            ("reset", Some(contest)) => contest.reset(),
            ("click", Some(contest)) if target.closest(PAUSE).is_some() => contest.toggle_pause(),
            _ => {}
        }
        match (kind.as_str(), &mut self.simulation) {
            ("reset", Some(simulation)) => simulation.reset(),
            ("click", Some(simulation)) if target.closest(POKE).is_some() => simulation.poke(),
            ("click", Some(simulation)) if target.closest(PAUSE).is_some() => {
                simulation.toggle_pause()
            }
            ("click", _) => {
                if let Some(option) = target.closest(DIAL_SHORTCUT) {
                    self.turn_dial(number(&option.get("data-dial")));
                }
            }
            ("pointerdown", Some(simulation)) if pointer.button() == 0 && !self.pressed => {
                let Some(grip) = target.closest(GRIP) else { return };
                self.pressed = self.dial.is_some() || simulation.grab(pointer);
                if self.pressed {
                    let _ = grip.0.set_pointer_capture(pointer.pointer_id());
                }
            }
            // Where there is a dial, a drag turns it. Where there is none, it moves a planet.
            ("pointermove", Some(simulation)) if self.pressed && pointer.is_primary() => {
                if self.dial.is_some() {
                    self.turn_dial(width::dragged_to(&self.live, pointer));
                } else {
                    simulation.drag(pointer);
                }
            }
            ("pointerup" | "pointercancel", Some(simulation)) if pointer.is_primary() => {
                self.pressed = false;
                simulation.let_go(kind == "pointerup");
            }
            _ => {}
        }
    }

    fn turn_dial(&self, value: u32) {
        if let Some(dial) = &self.dial {
            slider::set_value(dial, value);
        }
    }

    /// Returns whether anything is still moving.
    pub fn frame(&mut self, seconds: f32) -> bool {
        self.follow_controls();
        let dial = self.shown.as_ref().map_or(0, |(dial, _)| *dial);
        let seconds = self.on_screen.then_some(seconds);
        let moving =
            self.simulation.as_mut().is_some_and(|simulation| simulation.frame(dial, seconds))
                || self.contest.as_mut().is_some_and(|contest| contest.frame(dial, seconds));
        self.root.set_flag("data-running", moving);
        moving
    }

    /// Tells the stylesheet of the dial, and shows the parts that belong to it and to the choice.
    fn follow_controls(&mut self) {
        let Some(dial) = &self.dial else { return };
        let chosen = self.root.search(CHOSEN);
        let choice = chosen.as_ref().map(|option| option.get("value")).unwrap_or_default();
        if let Some(option) = chosen {
            dial.set("max", &option.get("data-most"));
        }
        let now = (slider::value(dial), choice);
        if self.shown.as_ref() == Some(&now) {
            return;
        }
        let (value, choice) = self.shown.insert(now);
        self.root.part(DIAL_VALUE).set_text(&readout(&text::decimal((*value).into())));
        self.live.set_style(&join(&["--dial:", &text::decimal((*value).into())]));
        for part in self.live.all(FOR_CHOICE) {
            part.show(part.get("data-choice") == *choice);
        }
        for part in self.live.all(FOR_DIAL) {
            let at = number(&part.get("data-at"));
            part.set_flag("data-current", at == *value);
            part.set_flag("data-ahead", at > *value);
        }
    }
}

fn number(text: &str) -> u32 {
    decimal(text.as_bytes()).unwrap_or(0) as u32
}
