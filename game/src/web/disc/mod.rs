//! The disc's page: a run, the controls that shape it, and all that shows it.

mod action;
mod address;
mod controls;
mod download;
mod line_up;
mod playback;
mod readouts;
mod stage;

use wasm_bindgen::JsCast;
use web_sys::Event;

use super::app::{App, View};
use super::dom::{Element, window};
use super::input::{self, Press};
use super::slider;
use crate::disc::link::Link;
use crate::disc::{Body, Following, Run, Setting, Settings, csv};
use crate::hooks::disc::*;
use crate::hooks::shell::GAME;
use action::Action;
use controls::Controls;
use playback::Playback;
use readouts::Readouts;
use stage::Stage;

pub fn start() {
    let root = Element::page().part(GAME);
    let link = address::read(&root);
    let calm = window().match_media("(prefers-reduced-motion)").ok().flatten();
    let mut page = Page {
        run: Run::new(&link.settings),
        link,
        playback: Playback::default(),
        stale: true,
        stage: Stage::find(&root),
        controls: Controls::find(&root),
        readouts: Readouts::find(&root),
        root: root.clone(),
    };
    page.begin(!calm.is_some_and(|query| query.matches()));
    address::write(&root, &link);

    let (app, field) = (App::run(page), root.part(FIELD));
    slider::ignore_scrolling_fingers();
    app.on(&root.0, &["input"], Page::on_input);
    // Not on each input: Safari refuses a page that changes its address as often as a slider moves.
    app.on(&root.0, &["change"], |page, _| address::write(&page.root, &page.link));
    app.on(&root.0, &["click"], Page::on_click);
    app.on(&field.0, &["click"], Page::on_pick);
    app.on(&field.0, &["pointermove"], |page, event| page.stage.lean(event.unchecked_ref()));
    app.on(&window(), &["keydown"], Page::on_key);
    app.on(&window(), &["resize"], |page, _| page.stale = true);
    app.on(&window(), &["popstate"], |page, _| page.follow_address());
    app.on(&window(), &["beforeprint"], |page, _| page.prepare_for_print());
}

struct Page {
    run: Run,
    link: Link,
    playback: Playback,
    /// Something other than a step has changed what should be on show.
    stale: bool,
    stage: Stage,
    controls: Controls,
    readouts: Readouts,
    root: Element,
}

impl View for Page {
    fn frame(&mut self, seconds: f32) -> bool {
        if self.playback.running {
            let (speed, stop) = (self.link.settings.get(Setting::Speed), self.link.stop);
            self.playback.advance((&mut self.run, &mut self.stage.picture), seconds, speed, stop);
            self.stale |= !self.playback.running;
        }
        if self.stale || self.playback.running {
            self.show(seconds);
        }
        self.playback.running
    }
}

impl Page {
    fn show(&mut self, seconds: f32) {
        if self.stale || self.stage.is_in_view() {
            self.stage.draw(&self.run);
        }
        self.readouts.show(&self.run, self.playback.slowed_to());
        self.readouts.show_stop(self.stop_ahead());
        self.readouts.plot(&self.run, if self.stale { f32::INFINITY } else { seconds });
        self.root.set("data-state", self.state());
        self.stale = false;
    }

    fn is_over(&self) -> bool {
        self.run.disc.bodies.is_empty()
    }

    fn stop_ahead(&self) -> Option<u64> {
        self.link.stop.filter(|&stop| stop > self.run.disc.steps && !self.is_over())
    }

    fn present_moment(&self) -> Link {
        Link { stop: Some(self.run.disc.steps), ..self.link }
    }

    fn state(&self) -> &'static str {
        match self.playback.running {
            true => "playing",
            false if self.is_over() => "over",
            false if self.run.disc.steps == 0 => "ready",
            false => "paused",
        }
    }

    /// Every change to the laws starts the run again, so that its link is all there is to it.
    fn restart(&mut self, link: Link) {
        let running = self.playback.running || self.is_over();
        (self.link, self.run) = (link, Run::new(&link.settings));
        self.begin(running);
    }

    fn begin(&mut self, running: bool) {
        self.playback.set_running(running && self.link.stop != Some(0));
        self.stage.picture.begin(&self.run);
        self.controls.show(&self.link.settings);
    }

    /// A stop is a moment in one run, and means nothing in another.
    fn start_another(&mut self, settings: Settings) {
        self.restart(Link { settings, stop: None });
    }

    /// Back and Forward can change the address without loading the page again.
    fn follow_address(&mut self) {
        let (link, shown) = (address::read(&self.root), self.link.settings);
        let is_on_show = link.settings.seed == shown.seed && link.settings.has_laws_of(&shown);
        let names_a_past_moment =
            link.stop != self.link.stop && link.stop.is_some_and(|it| it < self.run.disc.steps);
        if is_on_show && !names_a_past_moment {
            self.link = link;
            self.controls.show(&link.settings);
        } else {
            self.restart(link);
        }
        address::show(&self.root, &link);
        self.stale = true;
    }

    fn prepare_for_print(&mut self) {
        address::print(&self.root, &self.present_moment());
        self.stale = true;
        self.show(0.0);
    }

    fn on_input(&mut self, event: &Event) {
        let Some((setting, value)) = self.controls.changed(event) else { return };
        let settings = self.link.settings.with(setting, value);
        if setting.shapes_the_run() {
            self.start_another(settings);
        } else {
            self.link.settings = settings;
            self.playback.set_running(self.playback.running);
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
        } else if let Some(id) = line_up::picked(&Element::target(click)) {
            (self.run.following, self.stale) = (Following::Body(id), true);
            self.root.0.scroll_into_view();
        }
    }

    fn act(&mut self, action: Action) {
        let (before, settings, disc) = (self.link, self.link.settings, &self.run.disc);
        match action {
            Action::Run if self.is_over() => self.restart(before),
            Action::Run => self.playback.set_running(!self.playback.running),
            Action::Step if self.is_over() => {}
            Action::Step => {
                self.playback.set_running(false);
                self.run.step();
            }
            Action::Skip if self.stop_ahead().is_none() => {}
            Action::Skip => self.playback.skip(),
            Action::Reset => self.start_another(settings.with_seed(address::fresh_seed())),
            Action::Rewind => self.restart(before),
            Action::FollowLargest => self.run.following = following(disc.largest()),
            Action::FollowNext => {
                let smaller = self.run.followed().and_then(|body| disc.largest_below(body.rank()));
                self.run.following = following(smaller.or(disc.largest()));
            }
            Action::FollowNobody => self.run.following = Following::Nobody,
            Action::CopyLink => {
                self.link = self.present_moment();
                self.stale = true;
                return address::copy(&self.root, &self.link);
            }
            Action::SaveBodies => download::save("bodies", settings.seed, &csv::bodies(&self.run)),
            Action::SaveHistory => {
                download::save("history", settings.seed, &csv::history(&self.run))
            }
            Action::Dismiss => self.root.part(NOTICE).show(false),
            Action::Choose(name) => {
                self.start_another(settings.with_preset_named(name).unwrap_or(settings));
            }
        }
        if self.link != before {
            address::write(&self.root, &self.link);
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
        if !press.repeat || action == Action::Step {
            self.act(action);
        }
    }
}

fn following(body: Option<&Body>) -> Following {
    body.map_or(Following::Nobody, |body| Following::Body(body.id))
}
