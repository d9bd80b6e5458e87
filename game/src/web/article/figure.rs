//! One figure and its controls. The builder's still stays as it is, for print, and a copy of it
//! comes to life.

use alloc::string::String;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, PointerEvent};

use super::bench::Bench;
use super::width;
use crate::codec::decimal;
use crate::figures::{Experiment, Playback};
use crate::web::dom::Element;
use crate::web::input::action_name as action;
use crate::web::text::{self, join};

pub struct Figure {
    pub root: Element,
    pub on_screen: bool,
    live: Element,
    dial: Option<Element>,
    /// The dial's value and the chosen option, as last shown. None once they must be shown afresh.
    shown: Option<(u32, String)>,
    /// For a figure that runs the solver.
    bench: Option<Bench>,
    pressed: bool,
}

impl Figure {
    /// A `calm` reader has asked for less motion.
    pub fn new(root: Element, calm: bool) -> Self {
        let live = root.named("pictures").stamp(&root.find(".still"));
        live.set("class", "live");
        root.set_flag("data-live", true);
        let experiment = Experiment::named(&root.get("data-figure"));
        let bench = experiment.map(|experiment| Bench::new(experiment, &root, &live, calm));
        if experiment.is_some_and(|experiment| experiment.playback == Playback::Settled) {
            width::watch(&live);
        }
        let dial = root.select_all("[name=dial]").pop();
        Self { root, on_screen: false, live, dial, shown: None, bench, pressed: false }
    }

    pub fn handle(&mut self, event: &Event, target: &Element) {
        let (kind, pointer) = (event.type_(), event.unchecked_ref::<PointerEvent>());
        match (kind.as_str(), &mut self.bench) {
            ("reset", Some(bench)) => bench.reset(),
            ("click", bench) => {
                if let Some((bench, action)) = bench.as_mut().zip(action(event)) {
                    bench.act(&action);
                }
                if let Some(option) = target.nearest("[data-dial]") {
                    self.turn_dial(&option.get("data-dial"));
                }
            }
            ("pointerdown", Some(bench)) if pointer.button() == 0 && !self.pressed => {
                let Some(grip) = target.nearest("[data-grip]") else { return };
                self.pressed = self.dial.is_some() || bench.grab(pointer);
                if self.pressed {
                    let _ = grip.0.set_pointer_capture(pointer.pointer_id());
                }
            }
            // Where there is a dial, a drag turns it. Where there is none, it moves a planet.
            ("pointermove", Some(bench)) if self.pressed && pointer.is_primary() => {
                if self.dial.is_some() {
                    self.turn_dial(&text::decimal(width::dragged_to(&self.live, pointer).into()));
                } else {
                    bench.drag(pointer);
                }
            }
            ("pointerup" | "pointercancel", Some(bench)) if pointer.is_primary() => {
                self.pressed = false;
                bench.let_go(kind == "pointerup");
            }
            _ => {}
        }
    }

    fn turn_dial(&self, value: &str) {
        if let Some(dial) = &self.dial {
            dial.cast::<HtmlInputElement>().set_value(value);
        }
    }

    /// Returns whether anything is still moving.
    pub fn frame(&mut self, seconds: f32) -> bool {
        self.follow_controls();
        let dial = self.shown.as_ref().map_or(0, |(dial, _)| *dial);
        let seconds = self.on_screen.then_some(seconds);
        let moving = self.bench.as_mut().is_some_and(|bench| bench.frame(dial, seconds));
        self.root.set_flag("data-running", moving);
        moving
    }

    /// Tells the stylesheet of the dial, and shows the parts that belong to it and to the choice.
    fn follow_controls(&mut self) {
        let Some(dial) = &self.dial else { return };
        let chosen = self.root.select_all("[name=choice]:checked").pop();
        let choice = chosen.as_ref().map(|option| option.get("value")).unwrap_or_default();
        if let Some(option) = chosen {
            dial.set("max", &option.get("data-most"));
        }
        let now = (value_of(dial), choice);
        if self.shown.as_ref() == Some(&now) {
            return;
        }
        let (value, choice) = self.shown.insert(now);
        self.root.named("dial-value").set_text(&grouped(*value));
        self.live.set_style(&join(&["--dial:", &text::decimal((*value).into())]));
        for part in self.live.select_all("[data-choice]") {
            part.show(part.get("data-choice") == *choice);
        }
        for part in self.live.select_all("[data-at]") {
            let at = number(&part.get("data-at"));
            part.set_flag("data-current", at == *value);
            part.set_flag("data-ahead", at > *value);
        }
    }
}

fn grouped(value: u32) -> String {
    crate::figures::grouped(&text::decimal(value.into()))
}

pub fn value_of(slider: &Element) -> u32 {
    number(&slider.cast::<HtmlInputElement>().value())
}

fn number(text: &str) -> u32 {
    decimal(text.as_bytes()).unwrap_or(0) as u32
}
