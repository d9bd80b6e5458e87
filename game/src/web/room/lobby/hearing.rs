//! From the room's news to the page.

use alloc::vec::Vec;

use web_sys::Event;

use super::Lobby;
use crate::hooks::rooms as hooks;
use crate::rooms::wire::{Malformed, Reader};
use crate::rooms::{News, Refusal, Request, Roster, Stage};
use crate::web::room::line::{Line, Trouble};
use crate::web::room::{RoomView, Sitter, card, chimes};
use crate::web::shell::Phase;
use crate::web::text::join;
use crate::web::unchecked::unchecked;

impl<V: RoomView> Lobby<V> {
    pub(super) fn hear(&mut self, event: &Event) {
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
    pub(super) fn exchange(&mut self) {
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
            self.tab.show(&self.words, Some(&roster));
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

    pub(super) fn show_trouble(&mut self) {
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
