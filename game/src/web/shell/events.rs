//! From the browser's events to a page's actions.

use web_sys::Event;

use super::gamepad::Button;
use super::taps::Wary;
use super::{Action, Change, Page, Pause, Phase};
use crate::hooks::shell::{LOADING, OPEN_MENU, SLIDER, SOUND, SUMMARY, VOLUME};
use crate::stepper::LONGEST_FRAME;
use crate::web::app::{App, View};
use crate::web::dom::{Element, document, window};
use crate::web::input::{self, Key, Press};

/// Starts the page. It may add listeners of its own to what this returns.
pub fn run<P: Page>(mut page: P) -> &'static App<P> {
    let shell = page.shell();
    let (root, field) = (shell.root.clone(), shell.field.frame.clone());
    root.part(LOADING).show(false);
    shell.show_state();

    let (app, window) = (App::run(page), window());
    let show_settings = app.listener(|page, _| page.shell().settings.show());
    app.view().shell().settings.sound.on_change = Some(show_settings);
    app.intercept(&["pointerdown", "click"], |page, event| page.shell().taps.screen(event));
    app.intercept(&["pointerup", "touchend", "click"], wake_sound);
    app.intercept(&["close"], |page, _| end_brief_pause(page));
    app.on(&root.0, &["click"], click);
    app.on(&field.0, &["contextmenu"], |_, event| event.prevent_default());
    app.on(&root.part(VOLUME).0, &["input"], |page, _| page.shell().settings.follow_slider());
    app.on(&window, &["keydown"], key_down);
    app.on(&window, &["keyup"], |page, event| {
        if let Some(Key::Move(direction)) = Key::of(event) {
            page.shell().keys &= !(1 << direction as u8);
        }
    });
    app.on(&window, &["blur", "pagehide"], |page, _| leave(page));
    app.on(&window, &["focus"], |page, _| page.follow(Change::Returned));
    app.on(&document(), &["visibilitychange"], follow_visibility);
    // A new pad needs only the frame that any event brings.
    app.on(&window, &["storage", "gamepadconnected"], |page, _| {
        page.shell().settings.show();
        page.follow(Change::Stored);
    });
    app
}

impl<P: Page> View for P {
    fn frame(&mut self, seconds: f32) -> bool {
        let shell = self.shell();
        shell.pad.poll();
        let (polling, over) = (shell.pad.connected, shell.phase == Phase::Over);
        if shell.pad.just_pressed(Button::Start) {
            self.act(if over { Action::Again } else { Action::Pause });
        } else if shell.pad.just_pressed(Button::South) {
            shell.settings.wake();
            let action =
                if shell.pause == Some(Pause::Held) { Action::Resume } else { Action::Drop };
            self.act(action);
        }
        Page::frame(self, seconds.min(LONGEST_FRAME)) || polling
    }
}

/// The sound's own button wakes it after it has acted on how the sound was shown.
fn wake_sound(page: &mut impl Page, gesture: &Event) {
    if Element::target(gesture).closest(SOUND).is_none() {
        page.shell().settings.wake();
    }
}

fn click(page: &mut impl Page, event: &Event) {
    let (shell, target, action) = (page.shell(), Element::target(event), Action::of(event));
    if target.closest(SUMMARY).is_none() {
        shell.root.part(OPEN_MENU).set_flag("open", false);
    }
    if input::is_pointed(event) && input::is_on_control(event) {
        shell.taps.wary = Wary::OfDoubleTap;
        // Keys should now go to the game, rather than to the control that was clicked.
        if action.is_some_and(|action| action != Action::Other) || target.closest(SLIDER).is_some()
        {
            shell.field.frame.focus();
        }
    }
    if let Some(action) = action {
        page.act(action);
    }
}

fn key_down(page: &mut impl Page, event: &Event) {
    let Some(press) = Press::of(event).filter(|_| page.shell().field.is_in_view()) else { return };
    let action = match press.key {
        Key::Escape if let Some(menu) = page.shell().root.search(OPEN_MENU) => {
            return menu.set_flag("open", false);
        }
        Key::Letter(b'p') | Key::Escape => Action::Pause,
        Key::Letter(b'm') => Action::Sound,
        _ => match page.key(press) {
            Some(action) => action,
            None => return,
        },
    };
    event.prevent_default();
    let shell = page.shell();
    if let Key::Move(direction) = press.key {
        shell.keys |= 1 << direction as u8;
    }
    // Escape is the one key that browsers do not count as a gesture.
    if press.key != Key::Escape && action != Action::Sound {
        shell.settings.wake();
    }
    if !press.repeat {
        page.act(action);
    }
}

fn leave(page: &mut impl Page) {
    page.shell().keys = 0;
    page.follow(Change::Left);
}

fn follow_visibility<P: Page>(page: &mut P, _: &Event) {
    if !document().hidden() {
        page.follow(Change::Returned);
        return end_brief_pause(page);
    }
    leave(page);
    // A game that has not begun has nothing to wait for.
    let shell = page.shell();
    if shell.pause.is_none() && shell.phase == Phase::Playing {
        page.set_pause(Some(P::WHEN_HIDDEN));
    }
}

fn end_brief_pause(page: &mut impl Page) {
    if page.shell().pause == Some(Pause::Brief) {
        page.set_pause(None);
    }
}
