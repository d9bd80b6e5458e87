//! What Devastation does not need until a run is over: its story, its picture, and the daily streak.
//!
//! This is a second program. The game leaves its [`Journey`] in `data-played` at each pause and end.

mod chart;
mod daily;
mod picture;
mod sender;
mod telling;

use daily::Daily;
use sender::Sender;
use web_sys::Event;

use crate::devastation::journey::Journey;
use crate::hooks::devastation::RESULT;
use crate::hooks::journey::{JOINED, OVER, SHARE};
use crate::hooks::sharing::{LINK, SHARED};
use crate::hooks::shell::GAME;
use crate::web::app::{App, View};
use crate::web::companion::outlets::Replies;
use crate::web::dom::{Element, document};
use crate::web::input::Key;

struct Epilogue {
    root: Element,
    daily: Option<Daily>,
    sender: Sender,
}

pub fn start() {
    let root = Element::page().part(GAME);
    // The game sends again if the first is slow to come.
    if root.closest(JOINED).is_some() {
        return;
    }
    let (daily, sender) = (Daily::open(&root), Sender::open(&root));
    let app = App::run(Epilogue { root: root.clone(), daily, sender });
    let ready = app.listener(|epilogue, _| epilogue.sender.proceed());
    let refused = app.listener(|epilogue, error| epilogue.sender.refused(error));
    app.view().sender.connect(Replies { ready, refused });
    app.on(&document(), &["played"], |epilogue, _| epilogue.follow());
    app.on(&root.0, &["click"], Epilogue::click);
    // Painting waits until the result has come in, so as not to hold up the last moment of play.
    app.on(&root.part(RESULT).0, &["animationend"], |epilogue, _| epilogue.sender.paint());
    app.on(&root.part(SHARED).0, &["keydown"], |epilogue, event| {
        if Key::of(event) == Some(Key::Escape) {
            epilogue.sender.close();
            epilogue.root.part(SHARE).focus();
        }
    });
    app.view().follow();
    root.set_flag("data-epilogue", true);
}

impl View for Epilogue {
    fn frame(&mut self, _: f32) -> bool {
        false
    }
}

impl Epilogue {
    fn follow(&mut self) {
        let Ok(journey) = Journey::read(&self.root.get("data-played")) else { return };
        if let Some(daily) = &mut self.daily {
            daily.note(&journey);
        }
        if self.root.closest(OVER).is_some() {
            let told = telling::tell(&self.root, journey);
            self.sender.take(told);
        }
    }

    fn click(&mut self, click: &Event) {
        let target = Element::target(click);
        if target.closest(SHARE).is_some() {
            self.sender.press();
        } else if target.closest(LINK).is_none() {
            self.sender.close();
        }
    }
}
