//! From the lobby's controls to requests.

use web_sys::{Event, HtmlInputElement};

use super::Lobby;
use crate::codec;
use crate::hooks::rooms as hooks;
use crate::rooms::profile::Profile;
use crate::rooms::{Refusal, Request, Strength, tidy_name};
use crate::web::dom::{Element, reload, window};
use crate::web::input::{Key, action_name};
use crate::web::room::line::{Line, Trouble};
use crate::web::room::{RoomView, invitation};
use crate::web::unchecked::{replace, unchecked};

impl<V: RoomView> Lobby<V> {
    fn request(&mut self, request: Request) {
        self.table.outbox.push(request.encode());
        self.exchange();
    }

    pub(super) fn click(&mut self, event: &Event) {
        match action_name(event).unwrap_or_default().as_str() {
            "ready" => self.toggle_ready(),
            "warm-up" => self.request(Request::Bots(strength_of(&Element::target(event)))),
            "invite" => invitation::send(self.root()),
            "retry" => match &mut self.line {
                Line::Remote(socket)
                    if socket.trouble != Some(Trouble::Refused(Refusal::Version)) =>
                {
                    socket.retry();
                    self.show_trouble();
                }
                _ => reload(),
            },
            "leave" if self.is_warming_up() => self.request(Request::Ready(false)),
            "leave" if self.table.live && self.table.seat.is_some() => {
                unchecked(&self.root().part(hooks::LEAVING).0).showModal();
            }
            "leave" | "abandon" => {
                self.request(Request::Leave);
                replace(&window().location().pathname().unwrap_or_default());
            }
            _ => {}
        }
    }

    /// The shell leaves keys in a field alone. Enter ends a name, and in a choice it means Ready.
    pub(super) fn enter(&mut self, event: &Event) {
        let field = Element::target(event);
        let is_choice = field.closest(hooks::STRENGTH).or(field.closest(hooks::SWATCH)).is_some();
        let is_ours = is_choice || field.closest(hooks::NAME).is_some();
        if is_ours && Key::of(event) == Some(Key::Enter) {
            self.root().part(hooks::READY).focus();
            event.prevent_default();
            if is_choice {
                self.toggle_ready();
            }
        }
    }

    pub(super) fn toggle_ready(&mut self) {
        self.request(match self.line {
            Line::Local(_) => Request::Bots(self.profile.value.strength),
            _ => Request::Ready(!self.roster.iter().any(|roster| roster.me().ready)),
        });
    }

    pub(super) fn edit(&mut self, event: &Event) {
        let (control, root) = (Element::target(event), self.root());
        let name = tidy_name(&root.part(hooks::NAME).cast::<HtmlInputElement>().value());
        let worn = self.roster.as_ref().map_or(0, |roster| roster.me().colour);
        let picked = control.closest(hooks::SWATCH).map(|swatch| value_of(&swatch) as u8);
        self.profile.change(|profile| {
            profile.name.clone_from(&name);
            profile.colour = picked.unwrap_or(profile.colour);
            if control.closest(hooks::STRENGTH).is_some() {
                profile.strength = strength_of(&control);
            }
        });
        self.request(Request::Profile { name: &name, colour: picked.unwrap_or(worn) });
    }

    pub(super) fn show_profile(&self) {
        let Profile { name, strength, .. } = &self.profile.value;
        self.root().part(hooks::NAME).cast::<HtmlInputElement>().set_value(name);
        for choice in self.root().all(hooks::STRENGTH) {
            choice.cast::<HtmlInputElement>().set_checked(strength_of(&choice) == *strength);
        }
    }
}

fn value_of(control: &Element) -> usize {
    codec::decimal(control.get("value").as_bytes()).unwrap_or(0) as usize
}

fn strength_of(control: &Element) -> Strength {
    Strength::ALL[value_of(control) % Strength::ALL.len()]
}
