//! The page of a room: it passes the room's news to the card and the game's view, and the player's
//! wishes back.

use alloc::vec::Vec;

use web_sys::{Event, HtmlInputElement};

use super::line::{self, Line, Trouble};
use super::words::Words;
use super::{RoomView, Sitter, Table, card, chimes, invitation};
use crate::codec;
use crate::hooks::rooms as hooks;
use crate::rooms::profile::Profile;
use crate::rooms::wire::{Malformed, Reader};
use crate::rooms::{Hello, News, Refusal, Request, Roster, Round, Stage, Strength, tidy_name};
use crate::web::dom::{Element, reload, window};
use crate::web::input::{Key, Press, action_name};
use crate::web::shell::storage::Shared;
use crate::web::shell::{self, Action, Change, Page, Pause, Phase, Shell};
use crate::web::text::join;
use crate::web::unchecked::{replace, unchecked};

/// In seconds after a round's end: when its card shows, as the stylesheet has it, and when its view
/// is left to rest.
const CARD_DELAY: f32 = 1.5;
const AFTERMATH: f32 = 4.0;

pub struct Lobby<V: RoomView> {
    pub view: V,
    pub table: Table,
    line: Line<V::Round>,
    roster: Option<Roster>,
    words: Words,
    profile: Shared<Profile>,
    token: u64,
    /// Seconds since a round was last on.
    since_round: f32,
}

impl<V: RoomView> Lobby<V> {
    pub(super) fn start() {
        let table = Table::new(Shell::find(V::BREADTH));
        let root = table.shell.root.clone();
        let room = line::room_name(&root);
        let name = room.as_deref().unwrap_or_default();
        invitation::show(&root, name);
        let app = shell::run(Self {
            view: V::new(&table),
            table,
            line: Line::Closed(Trouble::Connecting),
            roster: None,
            words: Words(root.clone()),
            profile: Shared::open("profile", Profile::read, Profile::write),
            token: line::token(V::Round::GAME, name),
            since_round: AFTERMATH,
        });
        V::listen(app);
        app.on(&root.0, &["click"], Self::click);
        app.on(&root.part(hooks::CARD).0, &["input"], Self::edit);
        app.on(&root.part(hooks::NAME).0, &["keydown"], |lobby, event| {
            if Key::of(event) == Some(Key::Enter) {
                lobby.root().part(hooks::READY).focus();
                event.prevent_default();
            }
        });
        app.on(&window(), &["online"], |lobby, _| lobby.follow(Change::Returned));

        let (listener, mut lobby) = (app.listener(Self::hear), app.view());
        lobby.line =
            Line::open(room.as_deref(), &root.get("data-server"), &lobby.hello(), listener);
        root.set_flag("data-local", matches!(lobby.line, Line::Local(_)));
        lobby.show_profile();
        lobby.exchange();
        lobby.show_trouble();
    }

    fn root(&self) -> &Element {
        &self.table.shell.root
    }

    fn hello(&self) -> Vec<u8> {
        let Profile { name, colour, .. } = &self.profile.value;
        Hello { token: self.token, name: name.clone(), colour: *colour }.encode()
    }

    fn is_round_on(&self) -> bool {
        matches!(self.stage(), Some(Stage::Countdown(_) | Stage::Playing))
    }

    fn stage(&self) -> Option<Stage> {
        self.roster.as_ref().map(|roster| roster.stage)
    }
}

// From the room.
impl<V: RoomView> Lobby<V> {
    fn hear(&mut self, event: &Event) {
        let (hello, before) = (self.hello(), self.line.trouble());
        let Line::Remote(socket) = &mut self.line else { return };
        if let Some(message) = socket.hear(event, &hello) {
            if let (Err(Malformed), Line::Remote(socket)) = (self.take(&message), &mut self.line) {
                socket.lose(Some(Refusal::Malformed));
            }
            self.exchange();
        }
        if self.line.trouble() != before {
            self.show_trouble();
        }
    }

    /// Sends what is waiting. A room in the page answers at once.
    fn exchange(&mut self) {
        for message in core::mem::take(&mut self.table.outbox) {
            self.line.send(&message);
        }
        if let Line::Local(local) = &mut self.line
            && let Some(message) = local.poll()
        {
            let _ = self.take(&message);
        }
    }

    fn take(&mut self, message: &[u8]) -> Result<(), Malformed> {
        let news = News::decode(message)?;
        if news.beat {
            self.table.outbox.push(Request::Echo.encode());
        }
        if let Some(roster) = news.roster {
            self.table.live = roster.stage == Stage::Playing;
            self.seat(&roster);
            self.announce(&roster);
            card::show(self.root(), &self.words, &roster);
            self.roster = Some(roster);
        }
        if let Some(update) = news.update.filter(|_| self.table.round.is_some()) {
            self.view.update(&mut self.table, update.first, &mut Reader::new(update.bytes))?;
        }
        Ok(())
    }

    /// Tells the view of a new round, or of a change in who is there.
    fn seat(&mut self, roster: &Roster) {
        let sitters = roster.seats.iter().map(|seat| Sitter {
            name: self.words.sitter(seat, roster.seats.len()),
            colour: seat.colour,
            occupant: seat.occupant,
            presence: seat.presence,
        });
        let (seats, table) = (Vec::from_iter(sitters), &mut self.table);
        let round = Some(roster.round).filter(|_| !seats.is_empty());
        let is_new = (round, roster.me().seat) != (table.round, table.seat);
        let has_changed = seats != table.seats;
        (table.round, table.seat, table.seats) = (round, roster.me().seat, seats);
        if round.is_some() && is_new {
            self.since_round = 0.0;
            self.view.begin(table);
        } else if round.is_some() && has_changed {
            self.view.seats_changed(table);
        }
    }

    /// Moves the page on to the roster's stage, with a sound for what is new.
    fn announce(&mut self, roster: &Roster) {
        let (was_on, is_new) = (self.is_round_on(), self.stage() != Some(roster.stage));
        let has_grown = self.roster.iter().any(|it| it.members.len() < roster.members.len());
        let (stage, phase, chime) = match roster.stage {
            Stage::Countdown(_) => ("countdown", Phase::Ready, chimes::COUNT),
            Stage::Playing => ("playing", Phase::Playing, chimes::GO),
            _ if card::has_won(roster) => ("result", Phase::Over, chimes::WON),
            _ if card::has_result(roster) => ("result", Phase::Over, chimes::LOST),
            _ => ("gathering", Phase::Ready, chimes::ARRIVAL),
        };
        let (shell, is_on) = (&mut self.table.shell, matches!(stage, "countdown" | "playing"));
        shell.root.set("data-stage", stage);
        if was_on {
            shell.root.set_flag("data-just-ended", phase == Phase::Over);
        }
        shell.enter(phase);
        if is_new && (is_on || was_on) {
            chimes::play(shell.sound(), chime);
        } else if has_grown && !is_on {
            chimes::play(shell.sound(), chimes::ARRIVAL);
        }
        if is_on && !was_on {
            shell.field.frame.focus();
        } else if !is_on {
            unchecked(&shell.root.part(hooks::LEAVING).0).closeDialog();
        }
    }

    fn show_trouble(&mut self) {
        let trouble = self.line.trouble();
        self.table.live &= trouble.is_none();
        let name = trouble.map_or("", Trouble::name);
        self.root().set("data-trouble", name);
        let message = Some(self.words.say(&join(&["trouble-", name]), &[]));
        let message = message.filter(|it| !it.is_empty() || trouble.is_none());
        let message = message.unwrap_or_else(|| self.words.say("trouble-other", &[]));
        self.root().part(hooks::TROUBLE).set_text(&message);
    }
}

// From the player.
impl<V: RoomView> Lobby<V> {
    fn request(&mut self, request: Request) {
        self.table.outbox.push(request.encode());
        self.exchange();
    }

    fn click(&mut self, event: &Event) {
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

    fn toggle_ready(&mut self) {
        self.request(match self.line {
            Line::Local(_) => Request::Bots(self.profile.value.strength),
            _ => Request::Ready(!self.roster.iter().any(|roster| roster.me().ready)),
        });
    }

    fn edit(&mut self, event: &Event) {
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

    fn show_profile(&self) {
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

impl<V: RoomView> Page for Lobby<V> {
    const WHEN_HIDDEN: Pause = Pause::Brief;

    fn shell(&mut self) -> &mut Shell {
        &mut self.table.shell
    }

    fn frame(&mut self, seconds: f32) -> bool {
        if let Line::Local(local) = &mut self.line {
            local.advance(seconds);
        }
        self.exchange();
        self.since_round = if self.is_round_on() { 0.0 } else { self.since_round + seconds };
        let is_moving = self.table.round.is_some() && self.since_round < AFTERMATH;
        if is_moving {
            self.view.frame(&mut self.table, seconds);
            self.exchange();
        }
        is_moving
    }

    fn key(&mut self, press: Press) -> Option<Action> {
        if self.is_round_on() {
            self.view.key(&mut self.table, press)
        } else {
            // Not Space, which may still be pressed for the game.
            (press.key == Key::Enter).then_some(Action::Again)
        }
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::Sound | Action::Labels | Action::Dismiss => self.act_in_shell(action),
            _ if self.is_round_on() => self.view.act(&mut self.table, action),
            Action::Again | Action::Drop if self.since_round > CARD_DELAY => self.toggle_ready(),
            _ => {}
        }
        self.exchange();
    }

    fn follow(&mut self, change: Change) {
        // A phone drops its sockets while its owner is away sending the link.
        if let (Change::Returned, Line::Remote(socket)) = (change, &mut self.line) {
            socket.hurry();
        }
    }

    /// The others would not wait.
    fn set_pause(&mut self, _: Option<Pause>) {}
}
