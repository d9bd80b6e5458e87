//! Being cut off.

use accretion_game::rooms::{Presence, Refusal, Request, Stage, seconds};

use crate::party::Party;

#[test]
fn a_seat_is_kept_for_thirty_seconds() {
    let mut party = Party::playing(2);
    party.run(1, 3);
    party.cut(1);
    party.run(0, 2);
    party.wait(30);
    assert_eq!(party.pages[0].presence[1], Presence::Away as u8);
    let back = party.join(1).unwrap();
    party.run(back, 1);
    assert_eq!((party.roster(back).me().seat, &party.pages[back].steps), (Some(1), &vec![2, 4]));
    assert_eq!(party.pages[0].presence[1], Presence::Here as u8);
}

#[test]
fn after_that_it_is_lost_and_its_owner_watches() {
    let mut party = Party::playing(2);
    party.cut(1);
    party.wait(31);
    let back = party.join(1).unwrap();
    assert_eq!(party.roster(back).me().seat, None);
    assert_eq!(party.pages[0].presence[1], Presence::Gone as u8);
}

#[test]
fn the_same_token_takes_over_from_a_connection_that_seems_alive() {
    let mut party = Party::playing(2);
    let back = party.join(1).unwrap();
    assert_eq!(party.pages[1].closed, Some(Refusal::Replaced));
    party.room.disconnect(party.pages[1].guest);
    party.win(back);
    assert_eq!(party.wins(0), [0, 1]);
}

#[test]
fn silence_closes_the_connection_and_keeps_the_seat() {
    let mut party = Party::playing(2);
    party.pages[1].is_reading = false;
    party.wait(seconds::SILENCE + 1);
    assert!(party.roster(0).members[1].away);
    assert_eq!(party.room.poll(party.pages[1].guest, &mut Vec::new()), Err(Refusal::Silent));
    let back = party.join(1).unwrap();
    assert_eq!(party.roster(back).me().seat, Some(1));
}

#[test]
fn one_who_is_away_is_not_started_with_but_is_still_ready_on_return() {
    let mut party = Party::of(2);
    party.say(0, Request::Ready(true));
    party.cut(0);
    party.say(1, Request::Ready(true));
    party.wait(20);
    assert_eq!(party.roster(1).stage, Stage::Gathering);
    party.join(0).unwrap();
    party.tick();
    assert_eq!(party.roster(1).stage, Stage::Countdown(3));
}

#[test]
fn a_watcher_does_not_wait_for_a_round_that_everyone_has_left() {
    let mut party = Party::playing(2);
    let watcher = party.join(2).unwrap();
    (0..2).for_each(|page| party.say(page, Request::Leave));
    party.tick();
    assert_eq!(party.roster(watcher).stage, Stage::Gathering);
}
