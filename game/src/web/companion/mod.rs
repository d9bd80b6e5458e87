//! What the merge game's page does not need before the first drop.
//!
//! This is a second program, which joins whichever one is playing. It is a spectator: it follows the
//! game through the marks on its root, above all `data-played`, which holds the replay so far.

mod share;

use web_sys::Event;

use super::app::{App, View};
use super::dom::{Element, document};
use super::input::action_name;
use super::later;
use crate::hooks::merge::COMPANION_STYLE;
use crate::hooks::shell::GAME;

struct Companion {
    root: Element,
}

pub fn start() {
    later::style(&COMPANION_STYLE, || {
        let root = Element::page().part(GAME);
        let app = App::run(Companion { root: root.clone() });
        app.on(&document(), &["played"], |companion, _| companion.follow());
        app.on(&document(), &["click"], Companion::click);
        app.view().follow();
        root.set_flag("data-companion", true);
    });
}

impl View for Companion {
    fn frame(&mut self, _: f32) -> bool {
        false
    }
}

impl Companion {
    /// A game has begun, had a drop, or ended.
    fn follow(&mut self) {
        share::close(&self.root);
    }

    fn click(&mut self, click: &Event) {
        if action_name(click).as_deref() == Some("share") {
            share::copy_link(&self.root);
        }
    }
}
