//! What the merge game's page does not need before the first drop.
//!
//! This is a second program, which joins whichever one is playing. It is a spectator: it follows the
//! game through the marks on its root, above all `data-played`, which holds the replay so far.

mod challenge;
mod habit;
mod miniature;
pub(super) mod outlets;
pub(super) mod parcel;
pub(super) mod picture;
mod played;
mod result;
mod share;
mod slice;
mod tidying;
pub(super) mod words;

use challenge::Challenge;
use habit::Habit;
use outlets::Replies;
use played::Played;
use result::ResultCard;
use share::Sharer;
use slice::Slice;
use web_sys::Event;

use super::app::{App, View};
use super::dom::{Element, document, window};
use super::input::Key;
use super::later;
use crate::hooks::merge::{COMPANION_STYLE, JOINED, RECORDS};
use crate::hooks::sharing::{CARD, LINK, SHARE, SHARED};
use crate::hooks::shell::GAME;

struct Companion {
    played: Played,
    habit: Habit,
    result: ResultCard,
    challenge: Option<Challenge>,
    sharer: Sharer,
}

pub fn start() {
    later::style(&COMPANION_STYLE, || {
        let root = Element::page().part(GAME);
        // The game may have sent for a second, taking some other failure for this one's.
        if root.closest(JOINED).is_some() {
            return;
        }
        let app = App::run(Companion {
            played: Played::find(root.clone()),
            result: ResultCard::open(&root),
            challenge: Challenge::open(&root),
            sharer: Sharer::open(&root),
            habit: Habit::open(&root),
        });
        app.on(&document(), &["played"], |companion, _| companion.follow());
        // Whoever scrolls may be about to read of merges since their last drop.
        app.on(&document(), &["scroll"], |companion, _| _ = companion.played.refresh());
        app.on(&document(), &["click"], Companion::click);
        app.on(&window(), &["resize"], |it, _| it.result.follow_screen(&it.played));
        // The viewer does not say that it has reached the end, but the card's entrance does.
        app.on(&root.part(CARD).0, &["animationstart"], |_, _| {});
        listen_for_sharing(app);
        app.view().follow();
        root.set_flag("data-companion", true);
    });
}

fn listen_for_sharing(app: &'static App<Companion>) {
    let ready = app.listener(|companion, _| companion.sharer.proceed());
    let refused = app.listener(|companion, error| companion.sharer.refused(error));
    app.view().sharer.connect(Replies { ready, refused });
    for holder in [RECORDS, CARD].map(|hook| Element::page().part(hook)) {
        app.on(&holder.0, &["pointerover", "focusin"], |companion, event| {
            if let Some(button) = Element::target(event).closest(SHARE) {
                companion.sharer.expect(&companion.played, &button);
            }
        });
    }
    app.on(&Element::page().part(SHARED).0, &["keydown"], |companion, event| {
        if Key::of(event) == Some(Key::Escape) {
            companion.sharer.close();
        }
    });
}

impl View for Companion {
    fn frame(&mut self, seconds: f32) -> bool {
        let slice = Slice::of_frame(&self.played.root, seconds);
        self.catch_up(slice)
            | self.challenge.as_mut().is_some_and(|it| it.frame(&self.played, slice))
            | self.sharer.frame(slice)
            | self.result.frame(&self.played, seconds)
    }
}

impl Companion {
    /// A game has begun, had a drop, been undone or ended. The copy has yet to catch up.
    fn follow(&mut self) {
        self.played.refresh();
        tidying::tidy_saves();
        self.sharer.close();
        self.challenge.iter_mut().for_each(|challenge| challenge.follow(&self.played));
        if self.played.is_over() {
            self.catch_up(Slice::of_frame(&self.played.root, 0.0));
        } else if !self.played.is_watched() {
            self.result.clear();
        }
    }

    /// Returns whether the copy has further to go.
    fn catch_up(&mut self, slice: Slice) -> bool {
        !self.played.follower.has_caught_up() && slice.spend(&mut || self.advance())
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
        if self.played.is_over() || self.played.is_watched() {
            self.result.fill(&self.played);
            self.sharer.expect(&self.played, &self.played.root);
        }
    }

    fn click(&mut self, click: &Event) {
        let target = Element::target(click);
        if let Some(button) = target.closest(SHARE) {
            let to_beat = self.challenge.as_ref().and_then(Challenge::target);
            self.sharer.press(&self.played, button, to_beat);
        } else if target.closest(LINK).is_none() {
            self.sharer.close();
        }
        self.result.click(&target);
    }
}
