//! What the merge game's page does not need before the first drop.
//!
//! This is a second program, which joins whichever one is playing. It is a spectator: it follows the
//! game through the marks on its root, above all `data-played`, which holds the replay so far.

mod habit;
mod played;
mod share;
mod slice;

use habit::Habit;
use played::Played;
use slice::Slice;
use web_sys::Event;

use super::app::{App, View};
use super::dom::{Element, document};
use super::input::action_name;
use super::later;
use crate::hooks::merge::COMPANION_STYLE;
use crate::hooks::shell::GAME;

struct Companion {
    played: Played,
    habit: Habit,
}

pub fn start() {
    later::style(&COMPANION_STYLE, || {
        let root = Element::page().part(GAME);
        let app =
            App::run(Companion { played: Played::find(root.clone()), habit: Habit::open(&root) });
        app.on(&document(), &["played"], |companion, _| companion.follow());
        // Whoever scrolls may be about to read of merges since their last drop.
        app.on(&document(), &["scroll"], |companion, _| _ = companion.played.refresh());
        app.on(&document(), &["click"], Companion::click);
        app.view().follow();
        root.set_flag("data-companion", true);
    });
}

impl View for Companion {
    fn frame(&mut self, seconds: f32) -> bool {
        let slice = Slice::of_frame(&self.played.root, seconds);
        !self.played.follower.has_caught_up() && slice.spend(&mut || self.advance())
    }
}

impl Companion {
    /// A game has begun, had a drop, been undone or ended. The copy has yet to catch up.
    fn follow(&mut self) {
        self.played.refresh();
        share::close(&self.played.root);
    }

    /// Moves the copy on by a drop or a step. Returns whether it has further to go.
    fn advance(&mut self) -> bool {
        let moved = self.played.follower.advance();
        if moved {
            self.see_events();
        } else {
            self.caught_up();
        }
        moved
    }

    /// The copy's `events()` are new. After a resume or an undo, they come again from the start.
    fn see_events(&mut self) {
        self.habit.see_events(&self.played);
    }

    /// The copy has come as far as the game is known to have.
    fn caught_up(&mut self) {
        self.habit.caught_up(&self.played);
    }

    fn click(&mut self, click: &Event) {
        if action_name(click).as_deref() == Some("share") {
            share::copy_link(&self.played.root);
        }
    }
}
