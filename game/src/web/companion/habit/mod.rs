//! What a player comes back for: the daily sky's medals, the atlas, the music, and a backup of it all.
//!
//! These go by timers, so that the page's frames still stop over a settled pile.

mod atlas;
mod backup;
mod calendar;
mod daily;
mod day_result;
mod music;
mod stored;

use alloc::boxed::Box;
use core::cell::RefCell;

use js_sys::Function;
use wasm_bindgen::JsCast;
use web_sys::{Event, EventTarget};

use self::atlas::AtlasView;
use self::backup::BackupView;
use self::daily::Daily;
use self::music::Music;
use super::played::Played;
use super::slice::Slice;
use crate::hooks::habit::IMPORT;
use crate::web::app::{callback, listen};
use crate::web::dom::{Element, document, window};
use crate::web::input::action_name;
use crate::web::shell::storage;

/// In milliseconds: between two looks at the clock, and between two slices of long work.
const TICK: i32 = 200;
const BREATHER: i32 = 12;

#[derive(Clone, Copy)]
pub struct Habit(&'static RefCell<Parts>);

struct Parts {
    root: Element,
    daily: Daily,
    atlas: AtlasView,
    music: Music,
    backup: BackupView,
    /// Does a slice of the long work, and whether one is booked.
    worker: Option<Function>,
    is_working: bool,
    /// Something is known that the page does not show yet.
    is_behind: bool,
    /// The page has been scrolled since the last drop.
    is_browsing: bool,
}

impl Habit {
    pub fn open(root: &Element) -> Self {
        storage::leave_warning_to_another_program();
        let habit = Self(Box::leak(Box::new(RefCell::new(Parts {
            root: root.clone(),
            daily: Daily::open(root),
            atlas: AtlasView::open(),
            music: Music::open(root),
            backup: BackupView::open(),
            worker: None,
            is_working: false,
            is_behind: false,
            is_browsing: false,
        }))));
        habit.on(&document(), "played", Parts::follow);
        habit.on(&document(), "click", Parts::click);
        habit.on(&document(), "scroll", |parts, _| parts.is_browsing = true);
        habit.on(&window(), "storage", |parts, _| parts.refresh());
        habit.on(&Element::page().part(IMPORT).0, "change", |parts, _| parts.backup.choose());
        let tick = habit.listener(|parts, _| parts.tick());
        let _ = window().set_interval_with_callback_and_timeout_and_arguments_0(&tick, TICK);

        let mut parts = habit.0.borrow_mut();
        parts.worker = Some(habit.listener(|parts, _| parts.work()));
        parts.backup.on_read(&habit.listener(|parts, _| {
            parts.backup.import();
            parts.refresh();
        }));
        parts.refresh();
        habit
    }

    /// The events of the companion's copy of the game are new.
    pub fn see_events(self, played: &Played) {
        let parts = &mut *self.0.borrow_mut();
        parts.is_behind |= is_scored(&parts.root) && parts.atlas.see(played.game());
    }

    pub fn caught_up(self, played: &Played) {
        let parts = &mut *self.0.borrow_mut();
        if played.is_over() && is_scored(&parts.root) {
            parts.daily.finish(played.game(), played.score());
            parts.backup.keep_if_new_best();
            parts.show();
            parts.book_work();
        }
    }

    fn on(self, target: &EventTarget, event: &str, handler: fn(&mut Parts, &Event)) {
        listen(target, &[event], &self.listener(handler), false);
    }

    fn listener(self, handler: fn(&mut Parts, &Event)) -> Function {
        callback(Box::new(move |event| {
            // An event that comes from inside a handler is one that the handler caused.
            if let Ok(mut parts) = self.0.try_borrow_mut() {
                handler(&mut parts, event.unchecked_ref());
            }
        }))
    }
}

impl Parts {
    /// A game has begun, had a drop or ended.
    fn follow(&mut self, _: &Event) {
        self.is_browsing = false;
        self.daily.show_progress();
        if self.is_behind {
            self.show();
        }
    }

    fn click(&mut self, click: &Event) {
        match action_name(click).as_deref() {
            Some("music") => self.music.toggle(),
            Some("export") => self.backup.export(),
            Some(action) => self.daily.act(action, &Element::target(click)),
            None => {}
        }
    }

    /// Takes up what is stored now.
    fn refresh(&mut self) {
        self.daily.refresh();
        self.atlas.refresh();
        self.music.refresh();
        self.show();
        self.book_work();
    }

    fn tick(&mut self) {
        self.music.tick();
        self.daily.tick();
        // During play the page is written to only along with a drop, when it is laid out anyway.
        if self.is_behind && (self.is_browsing || self.root.get("data-state") != "playing") {
            self.show();
        }
    }

    fn show(&mut self) {
        self.is_behind = false;
        self.daily.show();
        self.atlas.show();
    }

    fn book_work(&mut self) {
        if let Some(worker) = &self.worker
            && !core::mem::replace(&mut self.is_working, true)
        {
            let _ =
                window().set_timeout_with_callback_and_timeout_and_arguments_0(worker, BREATHER);
        }
    }

    fn work(&mut self) {
        self.is_working = false;
        let has_more = Slice::of_frame(&self.root, 0.0).spend(&mut || {
            let work = self.daily.work().or_else(|| self.atlas.work());
            self.is_behind |= work == Some(Work::Finished);
            work.is_some()
        });
        if has_more {
            self.book_work();
        }
    }
}

/// What became of a job in a step of it.
#[derive(Clone, Copy, PartialEq)]
enum Work {
    Continues,
    Finished,
}

/// Practice, puzzles and replays earn nothing.
fn is_scored(root: &Element) -> bool {
    matches!(root.get("data-mode").as_str(), "open" | "seed" | "daily")
}
