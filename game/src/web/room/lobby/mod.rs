//! The page of a room: it passes the room's news to the card and the game's view, and the player's
//! wishes back.

mod controls;
mod hearing;

use alloc::vec::Vec;

use super::line::{self, Line, Trouble};
use super::tab::Tab;
use super::words::Words;
use super::{RoomView, Table, card, invitation};
use crate::hooks::rooms as hooks;
use crate::rooms::profile::Profile;
use crate::rooms::{Hello, Roster, Round, Stage};
use crate::web::dom::{Element, window};
use crate::web::input::{Key, Press};
use crate::web::shell::storage::Shared;
use crate::web::shell::{self, Action, Change, Page, Pause, Shell};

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
    tab: Tab,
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
            tab: Tab::find(),
            profile: Shared::open("profile", Profile::read, Profile::write),
            token: line::token(V::Round::GAME, name),
            since_round: AFTERMATH,
        });
        V::listen(app);
        app.on(&root.0, &["click"], Self::click);
        app.on(&root.part(hooks::CARD).0, &["input"], Self::edit);
        app.on(&root.part(hooks::CARD).0, &["keydown"], Self::enter);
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

    /// Playing bots on a server, until a friend comes.
    fn is_warming_up(&self) -> bool {
        matches!(&self.line, Line::Remote(socket) if socket.trouble.is_none())
            && self.is_round_on()
            && self.roster.iter().any(card::is_against_bots)
    }

    fn stage(&self) -> Option<Stage> {
        self.roster.as_ref().map(|roster| roster.stage)
    }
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
        if let (Change::Returned, Line::Remote(socket)) = (change, &mut self.line) {
            // A phone drops its sockets while its owner is away sending the link.
            socket.hurry();
            self.tab.show(&self.words, self.roster.as_ref());
        }
    }

    /// The others would not wait.
    fn set_pause(&mut self, _: Option<Pause>) {}
}
