//! Shows a roster: who is here, who is ready, and how the last round came out.

use alloc::string::String;
use alloc::vec::Vec;

use web_sys::HtmlInputElement;

use super::words::Words;
use crate::hooks::rooms as hooks;
use crate::rooms::{MOST_GUESTS, Member, Occupant, Placing, Presence, Roster, Seat, Stage};
use crate::web::dom::Element;
use crate::web::text::decimal;

pub fn show(root: &Element, words: &Words, roster: &Roster) {
    let (me, others) = (roster.me(), roster.members.len() - 1);
    let was_alone = root.0.has_attribute("data-alone");
    root.set_flag("data-alone", others == 0);
    if was_alone != (others == 0) {
        root.part(hooks::INVITATION).set_flag("open", others == 0);
    }
    root.set_flag("data-watching", me.seat.is_none() && !roster.seats.is_empty());
    root.part(hooks::READY).set_pressed(me.ready);
    for (colour, swatch) in (0..).zip(root.all(hooks::SWATCH)) {
        let is_worn = roster.members.iter().any(|member| member.colour == colour);
        swatch.cast::<HtmlInputElement>().set_checked(colour == me.colour);
        swatch.set_flag("disabled", is_worn && colour != me.colour);
    }
    if let Stage::Countdown(left) = roster.stage {
        let count = root.part(hooks::COUNT);
        count.set_number(left.into());
        count.set("data-beat", if left % 2 == 0 { "a" } else { "b" });
    }
    root.part(hooks::VERDICT).set_text(&verdict(words, roster));
    root.part(hooks::STATUS).set_text(&status(words, roster));
    root.part(hooks::ASIDE).set_text(&aside(words, roster));
    list(root, words, roster);
}

/// In order of their places, and then those who did not play.
fn list(root: &Element, words: &Words, roster: &Roster) {
    let (list, stencil) =
        (root.part(hooks::PLAYERS), root.part(hooks::ROWS).content().part(hooks::ROW));
    list.clear();
    let add = |name: &str, colour: u8, placing: Option<Placing>| {
        let row = list.stamp(&stencil);
        row.set("data-colour", &decimal(colour.into()));
        row.part(hooks::ROW_NAME).set_text(name);
        if let Some(Placing { place, score }) = placing {
            row.set_flag("data-first", place == 0);
            row.part(hooks::ROW_SCORE).set_number(score);
        }
        row
    };
    let add_member = |member: &Member, placing| {
        let row = add(&words.person(&member.name, member.colour), member.colour, placing);
        row.set_flag("data-player", true);
        row.set_flag("data-you", core::ptr::eq(member, roster.me()));
        row.set_flag("data-ready", member.ready);
        row.set_flag("data-away", member.away);
        row.part(hooks::ROW_WINS).set_number(member.wins);
    };
    for (index, seat) in ranked(roster) {
        if let Some(member) = roster.members.iter().find(|member| member.seat == Some(index)) {
            add_member(member, seat.placing);
            continue;
        }
        let row = add(&words.sitter(seat, roster.seats.len()), seat.colour, seat.placing);
        row.set_flag("data-gone", seat.presence == Presence::Gone);
        if seat.occupant != Occupant::Person && roster.seats.len() == 2 {
            row.part(hooks::ROW_WINS).set_number(roster.bots_wins);
        }
    }
    let is_ranked = |member: &Member| member.seat.is_some() && has_result(roster);
    roster.members.iter().filter(|it| !is_ranked(it)).for_each(|member| add_member(member, None));
}

pub fn has_result(roster: &Roster) -> bool {
    roster.seats.iter().any(|seat| seat.placing.is_some())
}

/// The reader is the one person who has a seat.
pub fn is_against_bots(roster: &Roster) -> bool {
    let people = roster.seats.iter().filter(|seat| seat.occupant == Occupant::Person);
    people.count() == 1 && roster.me().seat.is_some()
}

fn ranked(roster: &Roster) -> impl Iterator<Item = (usize, &Seat)> {
    (0..MOST_GUESTS as u8).flat_map(|place| in_place(roster, place))
}

fn in_place(roster: &Roster, place: u8) -> impl Iterator<Item = (usize, &Seat)> {
    let seats = roster.seats.iter().enumerate();
    seats.filter(move |(_, seat)| seat.placing.is_some_and(|it| it.place == place))
}

pub fn has_won(roster: &Roster) -> bool {
    in_place(roster, 0).any(|(index, _)| Some(index) == roster.me().seat)
}

fn verdict(words: &Words, roster: &Roster) -> String {
    match in_place(roster, 0).collect::<Vec<_>>()[..] {
        [] => String::new(),
        [_] if has_won(roster) => words.say("won", &[]),
        [(_, winner)] => words.say("wins", &[&words.sitter(winner, roster.seats.len())]),
        _ => words.say("drew", &[]),
    }
}

/// What the room is waiting for.
fn status(words: &Words, roster: &Roster) -> String {
    let me = roster.me();
    let others = || roster.members.iter().filter(|member| !core::ptr::eq(*member, me));
    let name = |member: &Member| words.person(&member.name, member.colour);
    let awaited = others().find(|member| !member.ready || member.away);
    match (roster.stage, awaited, others().find(|member| member.ready)) {
        (Stage::LastCall(left), ..) => words.say("last-call", &[&decimal(left.into())]),
        (_, None, None) => words.say("alone", &[]),
        (_, Some(awaited), _) if me.ready => words.say("waiting", &[&name(awaited)]),
        (_, _, Some(ready)) if !me.ready => words.say("keen", &[&name(ready)]),
        _ => words.say("together", &[]),
    }
}

/// What is said over a round while it is played.
fn aside(words: &Words, roster: &Roster) -> String {
    match roster.seats.iter().find(|seat| seat.presence == Presence::Away) {
        _ if !matches!(roster.stage, Stage::Countdown(_) | Stage::Playing) => String::new(),
        Some(seat) => words.say("away", &[&words.sitter(seat, roster.seats.len())]),
        None if roster.me().seat.is_none() => words.say("watching", &[]),
        None if roster.stage != Stage::Playing && is_against_bots(roster) => {
            words.say("warming-up", &[])
        }
        None => String::new(),
    }
}
