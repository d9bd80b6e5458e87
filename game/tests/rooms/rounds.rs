//! Who plays, what they are told, and the tally.

use accretion_game::rooms::{MOST_GUESTS, Placing, Refusal, Request, Stage, Strength, seconds};
use proptest::prelude::*;

use crate::party::{GOAL, Party};

#[test]
fn rematches_keep_a_tally_in_which_a_tie_counts_for_nobody() {
    let mut party = Party::playing(2);
    party.run(0, 4);
    party.win(1);
    let placings = Vec::from_iter(party.roster(0).seats.iter().flat_map(|seat| seat.placing));
    assert_eq!(placings, [Placing { place: 1, score: 4 }, Placing { place: 0, score: GOAL }]);
    party.wait(60);
    assert_eq!((party.roster(0).stage, party.wins(0)), (Stage::Gathering, vec![0, 1]));

    party.begin(0..2);
    assert_eq!(party.pages[0].steps, [0, 0]);
    party.run(0, GOAL);
    party.win(1);
    assert_eq!((party.roster(0).stage, party.wins(0)), (Stage::Gathering, vec![0, 1]));
}

#[test]
fn a_latecomer_watches_and_then_plays() {
    let mut party = Party::playing(2);
    party.run(1, 3);
    let late = party.join(2).unwrap();
    party.run(late, 5);
    assert_eq!((party.roster(late).me().seat, &party.pages[late].steps), (None, &vec![0, 3]));
    party.win(0);
    party.begin(0..3);
    assert_eq!(party.roster(late).me().seat, Some(2));
}

#[test]
fn short_seats_go_to_those_who_have_waited_and_then_the_winner() {
    let mut party = Party::playing(5);
    assert_eq!(party.seated(0), ["P0", "P1", "P2"]);
    party.win(2);
    party.begin(0..3);
    assert_eq!(party.seated(0), ["P2", "P3", "P4"]);
}

#[test]
fn input_counts_only_in_its_own_round_and_after_the_countdown() {
    let mut party = Party::playing(2);
    let round = party.roster(0).round;
    party.win(0);
    party.run(1, 1);
    assert_eq!(party.pages[0].steps, [GOAL, 0]);
    (0..2).for_each(|page| party.say(page, Request::Ready(true)));
    party.tick();
    party.run(0, 1);
    party.wait(seconds::COUNTDOWN);
    party.say(0, Request::Input { round, input: &[1] });
    assert_eq!(party.pages[0].steps, [0, 0]);
}

#[test]
fn input_that_the_game_cannot_read_is_refused() {
    let mut party = Party::playing(2);
    let input = Request::Input { round: party.roster(0).round, input: &[99] };
    assert_eq!(party.room.receive(party.pages[0].guest, &input.encode()), Err(Refusal::Malformed));
}

#[test]
fn a_slow_reader_catches_up_in_one_message() {
    let mut party = Party::playing(2);
    party.pages[1].is_reading = false;
    let before = party.pages[1].messages;
    for _ in 0..9 {
        party.run(0, 1);
        party.tick();
    }
    party.pages[1].is_reading = true;
    party.read();
    assert_eq!((party.pages[1].messages - before, &party.pages[1].steps), (1, &vec![9, 0]));
}

#[test]
fn a_quiet_room_sends_only_beats() {
    let mut party = Party::of(1);
    party.wait(10 * seconds::BEAT);
    assert_eq!(party.pages[0].messages, 1 + 10);
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn whatever_people_do_all_are_told_the_same(
        deeds in prop::collection::vec((0..12u8, 0..8usize, 0..12u8), 0..200),
    ) {
        let mut party = Party::of(2);
        for (deed, who, amount) in deeds {
            let page = party.pages.len().saturating_sub(who + 1);
            let is_open = party.pages[page].is_reading;
            match deed {
                0 => _ = party.join(who as u64),
                1 => party.cut(page),
                2 | 3 => party.wait(amount.into()),
                _ if !is_open => {}
                4 if amount < 3 => party.say(page, Request::Leave),
                5 => party.say(page, Request::Profile { name: "", colour: amount % 6 }),
                6 => party.say(page, Request::Bots(Strength::ALL[usize::from(amount % 3)])),
                7 | 8 => party.run(page, u32::from(amount).min(GOAL)),
                _ => party.say(page, Request::Ready(amount > 0)),
            }
            party.read();
            let open = Vec::from_iter(party.pages.iter().filter(|page| page.is_reading));
            prop_assert_eq!(open.len(), party.room.guests());
            for page in &open {
                let (mut roster, first) = (page.roster.clone().unwrap(), open[0].roster.as_ref());
                prop_assert!(!roster.me().away && roster.members.len() <= MOST_GUESTS);
                let colours = roster.members.iter().fold(0u8, |all, it| all | 1 << it.colour);
                prop_assert_eq!(colours.count_ones() as usize, roster.members.len());
                roster.you = first.unwrap().you;
                prop_assert_eq!((Some(&roster), &page.steps), (first, &open[0].steps));
            }
        }
        (0..party.pages.len()).for_each(|page| party.cut(page));
        party.wait(seconds::SEAT_KEPT + 1);
        prop_assert!(party.room.is_empty() && !party.room.is_playing());
    }
}
