//! The figure of a slow link. It is a program of its own, fetched as the reader comes near it.

use alloc::vec::Vec;

use wasm_bindgen::JsCast;
use web_sys::{Event, HtmlInputElement, PointerEvent};

use super::transport::{Cue, Transport};
use super::{is_calm, is_on_screen, screen_height};
use crate::devastation::arena::ARENA;
use crate::figures::{Conditions, Netcode, Pen, Readings};
use crate::hooks::article::*;
use crate::math::{Vec2, vec2};
use crate::web::app::{App, View};
use crate::web::dom::{Element, window};
use crate::web::slider;

/// Once the reader has not pointed for this many seconds, the figure steers by itself again.
const HOLD: f32 = 3.0;

pub fn start() {
    for root in Element::page().all(NETCODE) {
        let view = NetcodeView::new(Element::wrap(root.0.clone()));
        let frame = view.live.part(FRAME);
        let app = App::run(view);
        // These need only a frame, which reads the controls and sees what is on screen.
        app.on(&window(), &["scroll", "resize", "input"], |_, _| {});
        app.on(&root.0, &["reset"], |view, _| view.reset());
        app.on(&root.part(PAUSE).0, &["click"], |view, _| view.transport.playing ^= true);
        app.on(&frame.0, &["pointerdown", "pointermove"], NetcodeView::point);
    }
}

struct NetcodeView {
    root: Element,
    live: Element,
    /// For each pen that the figure has.
    paths: Vec<(usize, Element)>,
    transport: Transport,
    /// None until the first frame, and after a reset.
    run: Option<(Netcode, Conditions)>,
    /// Where the reader last pointed, and for how much longer that holds.
    pointer: (Vec2, f32),
}

impl NetcodeView {
    fn new(root: Element) -> Self {
        let live = root.part(PICTURES).stamp(&root.part(STILL));
        live.set("class", "live");
        root.set_flag("data-live", true);
        let with_pen = |path: Element| {
            let name = path.get("data-pen");
            Some((Pen::NAMES.iter().position(|it| *it == name)?, path))
        };
        let paths = live.all(PEN).into_iter().filter_map(with_pen).collect();
        let transport = Transport::new(&root, is_calm());
        let mut view = Self { root, live, paths, transport, run: None, pointer: (Vec2::ZERO, 0.0) };
        view.reset();
        view
    }

    fn reset(&mut self) {
        (self.run, self.pointer.1, self.transport.playing) = (None, 0.0, !self.transport.calm);
    }

    fn point(&mut self, event: &Event) {
        let pointer: &PointerEvent = event.unchecked_ref();
        let bounds = self.live.part(FRAME).0.get_bounding_client_rect();
        let across = f64::from(pointer.client_x()) - bounds.left();
        let down = f64::from(pointer.client_y()) - bounds.top();
        self.pointer = (vec2(across as f32, down as f32) * (ARENA.x / bounds.width() as f32), HOLD);
    }

    fn conditions(&self) -> Conditions {
        // A site's own controls may be older than the switches.
        let is_on = |switch| {
            self.root.search(switch).is_none_or(|it| it.cast::<HtmlInputElement>().checked())
        };
        Conditions {
            lag: slider::value(&self.root.part(DIAL)),
            prediction: is_on(PREDICTION),
            interpolation: is_on(INTERPOLATION),
        }
    }

    fn follow_controls(&mut self) {
        let conditions = self.conditions();
        match &mut self.run {
            Some((_, shown)) if *shown == conditions => return,
            Some((netcode, shown)) if self.transport.playing => {
                netcode.change(conditions);
                *shown = conditions;
            }
            // At rest, only a new still can show what has changed.
            _ => self.run = Some((Netcode::still(conditions), conditions)),
        }
        self.root.part(DIAL_VALUE).set_number(conditions.lag);
        for (gauge, value) in self.live.all(GAUGE).iter().zip(Readings::take(conditions).values()) {
            gauge.set_number(value);
        }
        self.draw();
    }

    fn draw(&self) {
        let Some((netcode, _)) = &self.run else { return };
        let sketch = netcode.sketch();
        for (pen, path) in &self.paths {
            path.set("d", &sketch.paths[*pen]);
        }
    }
}

impl View for NetcodeView {
    fn frame(&mut self, seconds: f32) -> bool {
        let seconds = is_on_screen(&self.root, screen_height()).then_some(seconds);
        self.follow_controls();
        let Some((netcode, conditions)) = &mut self.run else { return false };
        // There is no outcome to rest on, so one run leads straight into the next.
        if netcode.is_finished() {
            *netcode = Netcode::new(*conditions);
            self.transport.playing &= !self.transport.calm;
        }
        let cue = self.transport.cue(seconds, false, true);
        if let Cue::Play(seconds) = cue {
            let (at, left) = &mut self.pointer;
            *left -= seconds;
            netcode.play(seconds, (*left > 0.0).then_some(*at));
            self.draw();
        }
        self.root.set_flag("data-running", cue != Cue::Stop);
        cue != Cue::Stop
    }
}
