//! The bytes.

use accretion_game::rooms::wire::{Malformed, Reader, Writer};
use accretion_game::rooms::{
    Hello, LONGEST_MESSAGE, Member, News, Occupant, Placing, Presence, Refusal, Request, Room,
    Roster, Seat, Stage, Strength, Update, VERSION, is_room_name, tidy_name,
};
use proptest::prelude::*;

use crate::party::{Party, Race, hello};

/// The message that the fixture calls `name`.
fn fixture(name: &str) -> Vec<u8> {
    let lines = include_str!("../../../tests/fixtures/rooms/messages-1.txt").lines();
    let line = lines.filter_map(|line| line.split_once(':')).find(|line| line.0 == name);
    let bytes = line.expect("the fixture has it").1.split_whitespace();
    bytes.map(|byte| u8::from_str_radix(byte, 16).expect("it is hexadecimal")).collect()
}

#[test]
fn a_page_says_what_the_fixture_does() {
    let hello = Hello { token: 300, name: "Zoë".into(), colour: 2 };
    assert_eq!((hello.encode(), Hello::decode(&fixture("hello"))), (fixture("hello"), Ok(hello)));
    for (name, request) in [
        ("input", Request::Input { round: 7, input: &[0xaa, 0xbb] }),
        ("echo", Request::Echo),
        ("profile", Request::Profile { name: "Al", colour: 5 }),
        ("ready", Request::Ready(true)),
        ("bots", Request::Bots(Strength::Hard)),
        ("leave", Request::Leave),
    ] {
        assert_eq!(request.encode(), fixture(name));
        assert_eq!(Request::decode(&fixture(name)), Ok(request));
    }
}

#[test]
fn a_room_says_what_the_fixture_does() {
    let mut party = Party::of(1);
    party.say(0, Request::Bots(Strength::Hard));
    party.wait(4);
    party.win(0);
    let mut message = Vec::new();
    let guest = party.room.join(&hello(0)).unwrap();
    party.room.poll(guest, &mut message).unwrap();
    assert_eq!(message, fixture("news"));

    let seat = |name: &str, colour, occupant, place, score| Seat {
        name: name.into(),
        colour,
        occupant,
        presence: Presence::Here,
        placing: Some(Placing { place, score }),
    };
    let seats = vec![
        seat("P0", 0, Occupant::Person, 0, 10),
        seat("", 1, Occupant::Bot(Strength::Hard), 1, 2),
    ];
    let member =
        Member { name: "P0".into(), colour: 0, ready: false, away: false, wins: 1, seat: Some(0) };
    let roster = Roster {
        stage: Stage::Gathering,
        round: 1,
        you: 0,
        members: vec![member],
        seats,
        bots_wins: 0,
    };
    let update = Some(Update { first: true, bytes: &[10, 0, 2, 0] });
    assert_eq!(News::decode(&message), Ok(News { beat: true, roster: Some(roster), update }));
}

#[test]
fn the_documented_codes_are_the_real_ones() {
    let docs = include_str!("../../../docs/protocol.md");
    for refusal in Refusal::ALL {
        assert!(docs.contains(&format!("| {} | `{}` |", refusal.code(), refusal.name())));
        assert_eq!(Refusal::from_code(refusal.code()), Some(refusal));
    }
    assert_eq!([Refusal::from_code(1006), Refusal::from_code(4999)], [None, None]);
}

#[test]
fn each_bad_hello_is_refused_for_its_own_reason() {
    let named = |name: &str| Hello { token: 1, name: name.into(), colour: 0 }.encode();
    for (hello, why) in [
        (vec![], Refusal::Malformed),
        (vec![VERSION + 1; 2 * LONGEST_MESSAGE], Refusal::Version),
        (vec![VERSION; LONGEST_MESSAGE + 1], Refusal::TooLong),
        (vec![VERSION, 1, 6, 0], Refusal::Malformed),
        (vec![VERSION, 1, 0, 1, 0xff], Refusal::Malformed),
        ([named("a"), vec![0]].concat(), Refusal::Malformed),
        (named(&"é".repeat(17)), Refusal::BadName),
        (named("a\nb"), Refusal::BadName),
        (named("a\u{202e}b"), Refusal::BadName),
    ] {
        let mut room = Room::<Race>::new(1);
        assert_eq!(room.join(&hello), Err(why), "{hello:?}");
        assert!(room.is_empty());
    }
    assert!(Hello::decode(&named(&"🪐".repeat(16))).is_ok());
}

#[test]
fn a_room_has_a_name_that_needs_no_escaping() {
    assert!(["a", "my-room_2", &"z".repeat(32)].into_iter().all(is_room_name));
    assert!(!["", "A", "a b", "a/b", "é", &"z".repeat(33)].into_iter().any(is_room_name));
}

#[test]
fn a_number_has_one_spelling_and_a_float_is_finite() {
    let too_wide = [[0xff; 9].as_slice(), &[2]].concat();
    for bytes in [&[0x80, 0][..], &[0x80], &[0xff; 11], &too_wide] {
        assert_eq!(Reader::new(bytes).wide(), Err(Malformed), "{bytes:?}");
    }
    assert_eq!(Reader::new(&[0x80, 0x80, 0x80, 0x80, 0x10]).number(), Err(Malformed));
    for value in [f32::NAN, f32::INFINITY] {
        assert_eq!(Reader::new(&value.to_le_bytes()).float(), Err(Malformed));
    }
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn values_come_back(wide: u64, shift in 0..64, signed: i32, float in -1e9..1e9f32, text: String) {
        let mut bytes = Vec::new();
        let mut out = Writer::new(&mut bytes);
        out.wide(wide >> shift);
        out.signed(signed);
        out.float(float);
        out.text(&text);
        let mut reader = Reader::new(&bytes);
        let read = (reader.wide(), reader.signed(), reader.float(), reader.text(), reader.finish());
        prop_assert_eq!(read, (Ok(wide >> shift), Ok(signed), Ok(float), Ok(text.as_str()), Ok(())));
    }

    #[test]
    fn whatever_is_typed_makes_a_name_that_is_taken(token: u64, typed in "(?s)[ \n\u{202e}]?.{0,40}") {
        let hello = Hello { token, name: tidy_name(&typed), colour: 0 };
        prop_assert_eq!(Hello::decode(&hello.encode()), Ok(hello));
    }

    #[test]
    fn a_request_that_is_read_has_no_other_spelling(bytes in prop::collection::vec(0..7u8, 0..4)) {
        if let Ok(request) = Request::decode(&bytes) {
            prop_assert_eq!(request.encode(), bytes);
        }
    }

    #[test]
    fn damaged_news_is_refused_or_points_at_nothing_missing(place in 0..39usize, byte in 0..9u8) {
        let mut bytes = fixture("news");
        let place = place % bytes.len();
        bytes[place] = byte;
        if let Ok(News { roster: Some(roster), .. }) = News::decode(&bytes) {
            prop_assert!(roster.me().seat.is_none_or(|seat| seat < roster.seats.len()));
        }
    }
}
