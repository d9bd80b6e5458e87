//! Coming in, getting ready, and being turned away.

use accretion_game::rooms::{MOST_GUESTS, Occupant, Refusal, Request, Stage, Strength, seconds};

use crate::party::{GOAL, Party};

#[test]
fn everyone_has_a_colour_of_their_own() {
    let mut party = Party::of(3);
    let colours =
        |party: &Party| Vec::from_iter(party.roster(0).members.iter().map(|it| it.colour));
    assert_eq!(colours(&party), [0, 1, 2]);
    party.say(2, Request::Profile { name: "Cy", colour: 0 });
    party.say(1, Request::Profile { name: "Bo", colour: 5 });
    assert_eq!(colours(&party), [0, 5, 2]);
    assert_eq!(party.roster(0).members[2].name, "Cy");
    assert_eq!(party.roster(1).me().name, "Bo");
}

#[test]
fn a_seventh_is_refused_even_while_a_place_is_only_being_kept() {
    let mut party = Party::of(MOST_GUESTS as u64);
    assert_eq!(party.join(9), Err(Refusal::Full));
    party.cut(5);
    assert_eq!(party.join(9), Err(Refusal::Full));
    party.say(4, Request::Leave);
    assert_eq!(party.pages[4].closed, Some(Refusal::Left));
    assert!(party.join(9).is_ok());
}

#[test]
fn one_who_is_ready_alone_waits_for_a_friend() {
    let mut party = Party::of(1);
    party.say(0, Request::Ready(true));
    party.wait(60);
    assert_eq!(party.roster(0).stage, Stage::Gathering);
    let friend = party.join(1).unwrap();
    party.say(friend, Request::Ready(true));
    let mut stages = Vec::new();
    for _ in 0..8 {
        party.tick();
        stages.push(party.roster(0).stage);
    }
    stages.dedup();
    let count = Stage::Countdown;
    assert_eq!(stages, [count(3), count(2), count(1), Stage::Playing]);
}

#[test]
fn two_who_are_ready_start_without_a_third_after_a_last_call() {
    let mut party = Party::of(3);
    party.say(0, Request::Ready(true));
    party.say(2, Request::Ready(true));
    party.wait(1);
    assert_eq!(party.roster(1).stage, Stage::LastCall(10));
    party.say(2, Request::Ready(false));
    party.wait(seconds::LAST_CALL);
    assert_eq!(party.roster(1).stage, Stage::Gathering);
    party.say(2, Request::Ready(true));
    party.wait(seconds::LAST_CALL + seconds::COUNTDOWN + 1);
    assert_eq!((party.roster(1).stage, party.seated(1)), (Stage::Playing, vec!["P0", "P2"]));
}

#[test]
fn a_warm_up_ends_when_a_friend_comes_and_leaves_no_tally() {
    let mut party = Party::of(1);
    party.say(0, Request::Bots(Strength::Hard));
    party.wait(seconds::COUNTDOWN + GOAL);
    assert_eq!(party.roster(0).seats[1].occupant, Occupant::Bot(Strength::Hard));
    assert_eq!((party.roster(0).bots_wins, party.wins(0)), (1, vec![0]));
    party.say(0, Request::Bots(Strength::Easy));
    party.wait(seconds::COUNTDOWN + 1);
    party.win(0);
    assert_eq!((party.roster(0).bots_wins, party.wins(0)), (1, vec![1]));

    party.say(0, Request::Bots(Strength::Easy));
    party.wait(seconds::COUNTDOWN + 1);
    party.join(1).unwrap();
    assert_eq!(party.roster(0).stage, Stage::Gathering);
    party.begin(0..2);
    assert_eq!((party.roster(1).bots_wins, party.wins(1)), (0, vec![0, 0]));
}

#[test]
fn a_warm_up_can_be_given_up_but_a_round_with_a_friend_cannot() {
    let mut party = Party::of(1);
    party.say(0, Request::Bots(Strength::Fair));
    party.wait(seconds::COUNTDOWN + 1);
    party.say(0, Request::Ready(false));
    party.tick();
    assert_eq!((party.roster(0).stage, party.roster(0).bots_wins), (Stage::Gathering, 0));

    let mut party = Party::playing(2);
    party.say(0, Request::Ready(false));
    party.tick();
    assert_eq!(party.roster(0).stage, Stage::Playing);
}

#[test]
fn asking_for_bots_does_not_start_without_a_friend_who_is_there() {
    let mut party = Party::of(2);
    party.say(0, Request::Bots(Strength::Easy));
    party.wait(60);
    assert_eq!(party.roster(0).stage, Stage::Gathering);
}

#[test]
fn one_who_only_answers_beats_is_let_go_in_the_end() {
    let mut party = Party::of(2);
    party.wait(seconds::IDLE);
    party.say(1, Request::Ready(true));
    party.wait(1);
    assert_eq!([party.pages[0].closed, party.pages[1].closed], [Some(Refusal::Idle), None]);
    assert_eq!(party.roster(1).members.len(), 1);
}

#[test]
fn a_draining_room_finishes_its_round_and_tells_the_result() {
    let mut party = Party::playing(2);
    party.room.drain();
    assert_eq!(party.join(2), Err(Refusal::Closing));
    party.cut(1);
    let back = party.join(1).unwrap();
    party.wait(60);
    party.win(back);
    party.tick();
    assert_eq!((party.wins(0), party.pages[0].closed), (vec![0, 1], Some(Refusal::Closing)));
}
