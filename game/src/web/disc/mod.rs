//! The disc's page: a run, the controls that shape it, and all that shows it.

mod action;
mod address;
mod controls;
mod download;
mod readouts;
mod stage;

use wasm_bindgen::JsCast;
use web_sys::Event;

use super::app::{App, View};
use super::dom::{Element, now, window};
use super::input::{self, Press};
use super::slider;
use crate::disc::{Body, Following, Pace, Run, Setting, Settings, csv};
use crate::hooks::disc::*;
use crate::hooks::shell::GAME;
use action::Action;
use controls::Controls;
use readouts::Readouts;
use stage::Stage;

/// Milliseconds of a frame that steps may take. The rest is for drawing and for the controls.
const STEPPING_TIME: f64 = 10.0;

pub fn start() {
    let root = Element::page().part(GAME);
    let settings = address::read(&root);
    let calm = window().match_media("(prefers-reduced-motion)").ok().flatten();
    let mut page = Page {
        run: Run::new(&settings),
        settings,
        running: !calm.is_some_and(|query| query.matches()),
        pace: Pace::default(),
        stale: true,
        stage: Stage::find(&root),
        controls: Controls::find(&root),
        readouts: Readouts::find(&root),
        root: root.clone(),
    };
    page.stage.picture.begin(&page.run);
    page.controls.show(&settings);
    address::write(&root, &settings);

    let (app, field) = (App::run(page), root.part(FIELD));
    slider::ignore_scrolling_fingers();
    app.on(&root.0, &["input"], Page::on_input);
    // Not on each input: Safari refuses a page that changes its address as often as a slider moves.
    app.on(&root.0, &["change"], |page, _| address::write(&page.root, &page.settings));
    app.on(&root.0, &["click"], Page::on_click);
    app.on(&field.0, &["click"], Page::on_pick);
    app.on(&field.0, &["pointermove"], |page, event| page.stage.lean(event.unchecked_ref()));
    app.on(&window(), &["keydown"], Page::on_key);
    app.on(&window(), &["resize"], |page, _| page.stale = true);
}

struct Page {
    run: Run,
    settings: Settings,
    running: bool,
    pace: Pace,
    /// Something other than a step has changed what should be on show.
    stale: bool,
    stage: Stage,
    controls: Controls,
    readouts: Readouts,
    root: Element,
}

impl View for Page {
    fn frame(&mut self, seconds: f32) -> bool {
        if self.running {
            self.advance(seconds);
        }
        if self.stale || self.running {
            if self.stale || self.stage.is_in_view() {
                self.stage.draw(&self.run);
            }
            self.readouts.show(&self.run, self.pace.slowed_to.filter(|_| self.running));
            self.readouts.plot(&self.run, if self.stale { f32::INFINITY } else { seconds });
            self.root.set("data-state", self.state());
            self.stale = false;
        }
        self.running
    }
}

impl Page {
    fn advance(&mut self, seconds: f32) {
        let (run, picture) = (&mut self.run, &mut self.stage.picture);
        let deadline = now() + STEPPING_TIME;
        picture.cool(seconds);
        self.pace.advance(seconds, self.settings.get(Setting::Speed), || {
            run.step();
            picture.heat(run.disc.mergers());
            !run.disc.bodies.is_empty() && now() < deadline
        });
        if self.is_over() {
            (self.running, self.stale) = (false, true);
        }
    }

    fn is_over(&self) -> bool {
        self.run.disc.bodies.is_empty()
    }

    fn state(&self) -> &'static str {
        match self.running {
            true => "playing",
            false if self.is_over() => "over",
            false if self.run.disc.steps == 0 => "ready",
            false => "paused",
        }
    }

    /// Every change to the laws starts the run again, so that its link is all there is to it.
    fn restart(&mut self, settings: Settings) {
        self.running |= self.is_over();
        (self.settings, self.run, self.pace) = (settings, Run::new(&settings), Pace::default());
        self.stage.picture.begin(&self.run);
        self.controls.show(&settings);
    }

    fn on_input(&mut self, event: &Event) {
        let Some((setting, value)) = self.controls.changed(event) else { return };
        let settings = self.settings.with(setting, value);
        if setting.shapes_the_run() {
            self.restart(settings);
        } else {
            (self.settings, self.pace) = (settings, Pace::default());
            self.controls.show(&settings);
        }
        self.stale = true;
    }

    fn on_click(&mut self, click: &Event) {
        // After a click, Space should pause rather than press the same control again.
        let control = Element::target(click).closest(TAKES_SPACE);
        if let Some(control) = control.filter(|_| input::is_pointed(click)) {
            let _ = control.0.blur();
        }
        if let Some(action) = Action::of_click(click) {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        let (before, disc) = (self.settings, &self.run.disc);
        match action {
            Action::Run if self.is_over() => self.restart(before),
            Action::Run => self.running = !self.running,
            Action::Reset => self.restart(before.with_seed(address::fresh_seed())),
            Action::Rewind => self.restart(before),
            Action::FollowLargest => self.run.following = following(disc.largest()),
            Action::FollowNext => {
                let smaller = self.run.followed().and_then(|body| disc.largest_below(body.rank()));
                self.run.following = following(smaller.or(disc.largest()));
            }
            Action::FollowNobody => self.run.following = Following::Nobody,
            Action::CopyLink => address::copy(&self.root),
            Action::SaveBodies => download::save("bodies", before.seed, &csv::bodies(&self.run)),
            Action::SaveHistory => download::save("history", before.seed, &csv::history(&self.run)),
            Action::Dismiss => self.root.part(NOTICE).show(false),
            Action::Choose(preset) => self.restart(before.with_preset(*preset)),
        }
        if self.settings != before {
            address::write(&self.root, &self.settings);
        }
        self.stale = true;
    }

    fn on_pick(&mut self, click: &Event) {
        self.run.following = following(self.stage.pick(click.unchecked_ref(), &self.run.disc));
        self.stale = true;
    }

    fn on_key(&mut self, event: &Event) {
        // Once the reader has scrolled on, they will want their keys back.
        let Some(press) = Press::of(event).filter(|_| self.stage.is_in_view()) else { return };
        let Some(action) = Action::of_key(press.key) else { return };
        event.prevent_default();
        if !press.repeat {
            self.act(action);
        }
    }
}

fn following(body: Option<&Body>) -> Following {
    body.map_or(Following::Nobody, |body| Following::Body(body.id))
}
