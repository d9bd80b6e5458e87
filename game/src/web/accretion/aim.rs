//! Where the player is aiming, by pointer, keys or gamepad.

use wasm_bindgen::JsCast;
use web_sys::{Event, PointerEvent};

use super::way::is_round;
use crate::accretion::Game;
use crate::hooks::merge::PANEL;
use crate::math::{Vec2, clamp};
use crate::web::dom::Element;
use crate::web::input::{is_on_control, is_touch};
use crate::web::shell::Shell;

/// How far a tap of an arrow key moves the aim, in units: a third of a Moon's radius.
const TAP: f32 = 10.0;

/// A key held longer than this, in seconds, starts to glide. It gathers speed, in units/s², up to
/// a top speed, in units/s, that crosses the well in about a second.
const HOLD: f32 = 0.16;
const ACCELERATION: f32 = 2600.0;
const TOP_SPEED: f32 = 1100.0;

/// A ring has three times a well's aims, so keys and drags turn it this much faster.
const RING_GEARING: f32 = 2.0;

/// A pointer within this many units of a hint takes it exactly, as no finger could.
const SNAP: f32 = 50.0;

/// A pointer counts as in the field up to this many units beyond its sides, since a hand that makes
/// for a wall overshoots it.
const OVERSHOOT: f32 = 100.0;

/// A finger below the field is aiming once it has gone this many units sideways.
const DRAG: f32 = 60.0;

#[derive(Clone, Copy)]
struct Grip {
    pointer: i32,
    /// Where it was last seen, if it began below the field, and whether it has been dragged yet.
    below: Option<f32>,
    dragged: bool,
}

pub struct Aim {
    /// Where the bot would drop, once it has been asked.
    pub hint: Option<u32>,
    /// What the player wants, which may be nearer a wall than the held body can go: a point in the
    /// field, or else an aim.
    point: Option<Vec2>,
    wish: f32,
    grip: Option<Grip>,
    /// The way that keys or the pad's cross are pushing, and for how many seconds they have.
    push: (f32, f32),
}

impl Aim {
    /// From the middle of the top of the field.
    pub fn centred(game: &Game) -> Self {
        let point = Some(Vec2 { y: 0.0, ..game.rules().field() * 0.5 });
        Self { hint: None, point, wish: 0.0, grip: None, push: (0.0, 0.0) }
    }

    pub fn of(&self, game: &Game) -> u32 {
        let Some(point) = self.point else { return game.aim(self.wish) };
        let aim = game.aim_towards(point);
        let is_near = |&hint: &u32| (game.hanging(hint) - game.hanging(aim)).length() < SNAP;
        self.hint.filter(is_near).unwrap_or(aim)
    }

    pub fn take_hint(&mut self, aim: u32) {
        (self.point, self.wish, self.hint) = (None, aim as f32, Some(aim));
    }

    /// Follows a pointer anywhere on the game's screen. Returns true for the release that drops.
    ///
    /// A press that is taken off the top or far off a side is let go without a drop.
    pub fn point(&mut self, event: &Event, shell: &Shell, game: &Game) -> bool {
        let (pointer, kind): (&PointerEvent, _) = (event.unchecked_ref(), event.type_());
        let (at, field) = (shell.field.locate(pointer), game.rules().field());
        let within = at.y > 0.0 && at.x > -OVERSHOOT && at.x < field.x + OVERSHOOT;
        let Some(mut grip) = self.grip else {
            let is_free = !is_on_control(event) && Element::target(event).closest(PANEL).is_none();
            let (is_below, is_finger) = (at.y > field.y, is_touch(pointer));
            if is_free && (!is_finger || within && !is_below) {
                self.point = Some(at);
            }
            let grips = is_free && within && (is_finger || !is_below) && pointer.button() == 0;
            if kind == "pointerdown" && grips {
                let (pointer, below) = (pointer.pointer_id(), is_below.then_some(at.x));
                self.grip = Some(Grip { pointer, below, dragged: !is_below });
                // So that a drag still ends here if it strays off the screen.
                let _ = shell.field.frame.0.set_pointer_capture(pointer);
            }
            return false;
        };
        if grip.pointer != pointer.pointer_id() {
            return false;
        } else if kind == "pointercancel" {
            self.let_go(shell);
            return false;
        }
        match grip.below {
            Some(last) if !grip.dragged && (at.x - last).abs() < DRAG => {}
            // Below a ring, a thumb turns it like a dial.
            Some(last) if is_round() => {
                self.shift(at.x - last, game);
                (grip.below, grip.dragged) = (Some(at.x), true);
            }
            _ if within => (self.point, grip.dragged) = (Some(at), true),
            _ => {}
        }
        self.grip = Some(grip);
        shell.root.set_flag("data-cancelling", !within);
        if kind == "pointerup" {
            self.let_go(shell);
        }
        kind == "pointerup" && within && grip.dragged
    }

    /// For when the page loses the focus, and will not hear a pointer being let go.
    pub fn let_go(&mut self, shell: &Shell) {
        self.grip = None;
        shell.root.set_flag("data-cancelling", false);
    }

    /// A tap may be over before the next frame, so it moves the aim here and now.
    pub fn tap(&mut self, direction: f32, game: &Game) {
        self.push = (direction, 0.0);
        self.shift(direction * TAP, game);
    }

    /// Glides under held keys and the gamepad. Returns whether it is being pushed.
    pub fn glide(&mut self, shell: &Shell, game: &Game, seconds: f32) -> bool {
        let (direction, stick) = (shell.push().x, shell.pad.stick);
        if direction != self.push.0 {
            self.push = (direction, 0.0);
            self.shift(shell.pad.cross().x * TAP, game);
        }
        self.push.1 += seconds;
        let mut speed = direction * clamp((self.push.1 - HOLD) * ACCELERATION, 0.0, TOP_SPEED);
        if !is_round() {
            // Squared, so that half a tilt is fine aim.
            speed += stick.x * stick.x.abs() * TOP_SPEED;
        } else if stick.length() > 0.5 {
            self.point = Some(game.rules().field() * 0.5 + stick * 500.0);
        }
        self.shift(speed * seconds, game);
        direction != 0.0
    }

    fn shift(&mut self, by: f32, game: &Game) {
        if by != 0.0 {
            // Parts of a unit add up, but a wish that is through a wall starts again from the wall.
            let aim = self.of(game) as f32;
            let is_there = self.point.take().is_none() && (self.wish - aim).abs() < 1.0;
            let gearing = if is_round() { RING_GEARING } else { 1.0 };
            self.wish = if is_there { self.wish } else { aim } + by * gearing;
        }
    }
}
