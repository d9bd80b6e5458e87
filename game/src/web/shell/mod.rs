//! What every game's page does: its life from ready to over, pausing, sound and its controls, keys,
//! pads, notices and storage. A game implements [`Page`], and [`run`] does the rest.

mod action;
mod events;
pub mod gamepad;
pub mod notices;
mod settings;
pub mod storage;
mod taps;

pub use action::Action;
pub use events::run;
use gamepad::Gamepad;
pub use settings::Root;
use settings::Settings;
use taps::{Taps, Wary};

use super::dom::Element;
use super::field::Field;
use super::input::{Direction, Press};
use super::sound::Sound;
use crate::hooks::shell::{FIELD, FOCUSED_PANEL, GAME, OPEN_DIALOG, PAUSE};
use crate::math::{Vec2, clamp, vec2};

/// How far a game has come. It can be paused at any phase but the last.
#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    Ready,
    Playing,
    Over,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Pause {
    /// Until the player resumes.
    Held,
    /// The tab is hidden or a question is being asked. Play goes on when that is over.
    Brief,
}

/// What has happened round a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// It has been paused or resumed, from this.
    Pause(Option<Pause>),
    /// The page has lost the focus, been hidden or been left, and may hear nothing more.
    Left,
    Returned,
    /// Another tab has stored something.
    Stored,
}

pub trait Page: 'static {
    /// How a hidden tab pauses it.
    const WHEN_HIDDEN: Pause;

    fn shell(&mut self) -> &mut Shell;

    /// Called for each refresh of the screen, `seconds` after the last. Returns whether anything is
    /// still moving. If not, the loop rests until the next event.
    fn frame(&mut self, seconds: f32) -> bool;

    /// What a key means here, if anything. The shell knows P, Escape and M.
    fn key(&mut self, press: Press) -> Option<Action>;

    /// Carries out an action, or leaves it to [`act_in_shell`](Self::act_in_shell).
    fn act(&mut self, action: Action);

    fn follow(&mut self, change: Change);

    fn act_in_shell(&mut self, action: Action) {
        let shell = self.shell();
        match action {
            Action::Pause if shell.pause.is_none() => self.set_pause(Some(Pause::Held)),
            Action::Pause | Action::Resume => self.set_pause(None),
            Action::Sound => shell.settings.toggle_sound(),
            Action::Labels => shell.settings.toggle_labels(),
            Action::Dismiss => notices::dismiss(),
            _ => {}
        }
    }

    fn set_pause(&mut self, pause: Option<Pause>) {
        let shell = self.shell();
        let asking = shell.root.search(OPEN_DIALOG).map(|_| Pause::Brief);
        let pause = pause.or(asking).filter(|_| shell.phase != Phase::Over);
        let before = core::mem::replace(&mut shell.pause, pause);
        shell.keys = 0;
        shell.show_state();
        self.follow(Change::Pause(before));
    }
}

pub struct Shell {
    pub root: Element,
    pub field: Field,
    pub pad: Gamepad,
    settings: Settings,
    phase: Phase,
    pause: Option<Pause>,
    /// A bit for each [`Direction`] whose key is down.
    keys: u8,
    taps: Taps,
}

impl Shell {
    /// The field's shorter side is `breadth` world units long.
    pub fn find(breadth: f32) -> Self {
        let root = Element::page().part(GAME);
        Self {
            field: Field::fit(root.part(FIELD), breadth),
            pad: Gamepad::default(),
            settings: Settings::open(&root),
            phase: Phase::Ready,
            pause: None,
            keys: 0,
            taps: Taps::default(),
            root,
        }
    }

    pub fn sound(&self) -> &Sound {
        &self.settings.sound
    }

    /// Cuts short whatever is sounding.
    pub fn hush(&mut self) {
        self.settings.sound.hush();
        self.settings.show();
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn pause(&self) -> Option<Pause> {
        self.pause
    }

    /// Neither paused nor over.
    pub fn is_live(&self) -> bool {
        self.pause.is_none() && self.phase != Phase::Over
    }

    pub fn enter(&mut self, phase: Phase) {
        if phase == Phase::Over && self.phase != phase {
            (self.pause, self.taps.wary) = (None, Wary::OfTapping);
        } else if phase != Phase::Over && self.taps.wary == Wary::OfTapping {
            self.taps.wary = Wary::No;
        }
        self.phase = phase;
        self.show_state();
    }

    /// The way that the movement keys and the pad's cross are pushing: -1, 0 or 1 each way.
    pub fn push(&self) -> Vec2 {
        use Direction::{Down, Left, Right, Up};
        let down = |direction: Direction| f32::from(self.keys >> direction as u8 & 1);
        let push = vec2(down(Right) - down(Left), down(Down) - down(Up)) + self.pad.cross();
        vec2(clamp(push.x, -1.0, 1.0), clamp(push.y, -1.0, 1.0))
    }

    fn show_state(&self) {
        // The focus would be lost with a panel that closes.
        if self.is_live() && self.root.search(FOCUSED_PANEL).is_some() {
            self.field.frame.focus();
        }
        let state = match self.phase {
            Phase::Over => "over",
            _ if self.pause.is_some() => "paused",
            Phase::Ready => "ready",
            Phase::Playing => "playing",
        };
        self.root.set("data-state", state);
        self.root.part(PAUSE).set_pressed(self.pause.is_some());
    }
}
