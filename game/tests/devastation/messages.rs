//! The bytes of a round: those of the first version, and any at all.

use accretion_game::devastation::STEP;
use accretion_game::devastation::arena::contains;
use accretion_game::devastation::melee::Steer;
use accretion_game::devastation::net::{Client, Host};
use accretion_game::math::vec2;
use accretion_game::rooms::wire::{Malformed, Reader, Writer};
use accretion_game::rooms::{Occupant, Round, Strength};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FIXTURE: &str = include_str!("../../../tests/fixtures/rooms/arena-1.txt");

fn fixture(name: &str) -> Vec<u8> {
    let line = FIXTURE.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(' '));
    let hex = line.expect("a line of that name").as_bytes().chunks(2);
    let byte = |pair| u8::from_str_radix(str::from_utf8(pair).expect("ASCII"), 16).expect("hex");
    hex.map(byte).collect()
}

fn written(write: impl FnOnce(&mut Writer)) -> Vec<u8> {
    let mut bytes = Vec::new();
    write(&mut Writer::new(&mut bytes));
    bytes
}

fn host() -> Host {
    let bot = Occupant::Bot(Strength::Fair);
    Host::start(1, &[Occupant::Person, bot, bot, bot])
}

/// A round told whole as its first boss fights, the next tick in which something happens, and what
/// a page then sends.
fn conversation() -> [Vec<u8>; 3] {
    let (mut host, mut client, mut seen) = (host(), Client::new(Some(0)), None);
    while host.melee().game.clock < 2880 {
        host.tick();
    }
    let whole = loop {
        let whole = written(|out| host.write(None, &mut None, out));
        seen.replace(host.melee().game.clock);
        host.tick();
        if !host.melee().game.events.is_empty() {
            break whole;
        }
    };
    let changes = written(|out| host.write(None, &mut seen, out));
    assert_eq!(client.receive(&mut Reader::new(&whole)), Ok(()));
    client.frame(STEP, Steer::new(vec2(0.6, -0.8)));
    let input = client.input().expect("an input");
    [whole, changes, written(|out| input.write(out))]
}

/// It has been told the fixture's whole snapshot.
fn client(seat: Option<usize>) -> Client {
    let mut client = Client::new(seat);
    assert_eq!(client.receive(&mut Reader::new(&fixture("whole"))), Ok(()));
    client.frame(STEP, Steer::STILL);
    client
}

#[test]
fn the_first_version_is_written_as_it_was() {
    let hex = |bytes: Vec<u8>| String::from_iter(bytes.iter().map(|byte| format!("{byte:02x}")));
    let lines = ["whole", "changes", "input"].into_iter().zip(conversation());
    let text = String::from_iter(lines.map(|(name, bytes)| format!("{name} {}\n", hex(bytes))));
    assert!(
        text == FIXTURE,
        "the rules or the bytes have changed, and need a new version:\n{text}"
    );
}

#[test]
fn the_first_version_is_read_as_it_was() {
    let mut client = client(None);
    assert_eq!(client.receive(&mut Reader::new(&fixture("changes"))), Ok(()));
    let game = &client.latest().game;
    let scores: Vec<u32> = game.holes.iter().map(|hole| hole.score).collect();
    let facts = (game.clock, scores, game.bodies.len(), game.bosses.len(), game.events.len());
    assert_eq!(facts, (2922, vec![46, 66, 70, 56], 20, 1, 1));
    assert_eq!(host().input(0, &mut Reader::new(&fixture("input"))), Ok(()));
}

#[test]
fn changes_to_a_snapshot_that_a_page_does_not_have_are_refused() {
    let changes = fixture("changes");
    assert_eq!(Client::new(None).receive(&mut Reader::new(&changes)), Err(Malformed));
    let mut client = client(None);
    assert_eq!(client.receive(&mut Reader::new(&changes)), Ok(()));
    assert_eq!(client.receive(&mut Reader::new(&changes)), Err(Malformed));
}

fn input(first: u32, lead: u32, steers: &[(i32, i32)]) -> Vec<u8> {
    written(|out| {
        [first, lead].into_iter().for_each(|number| out.number(number));
        steers.iter().flat_map(|&(x, y)| [x, y]).for_each(|part| out.signed(part));
    })
}

#[test]
fn input_past_a_limit_is_refused() {
    let take = |bytes: Vec<u8>| host().input(0, &mut Reader::new(&bytes));
    assert_eq!(take(input(7200, 30, &[(63, -63); 12])), Ok(()));
    for bytes in [
        input(7201, 0, &[(0, 0)]),
        input(1, 31, &[(0, 0)]),
        input(1, 0, &[(64, 0)]),
        input(1, 0, &[(0, 0); 13]),
        input(1, 0, &[]),
    ] {
        assert_eq!(take(bytes), Err(Malformed));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 1000,
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_input_takes_a_hole_out_of_the_arena_or_past_its_top_speed(
        inputs in prop::collection::vec((0..200u32, 0..32u32, prop::collection::vec((-64..64, -64..64), 0..14)), 1..20),
        noise in prop::collection::vec(any::<u8>(), 0..12),
    ) {
        let mut host = host();
        let _ = host.input(0, &mut Reader::new(&noise));
        for (first, lead, steers) in inputs {
            let _ = host.input(0, &mut Reader::new(&input(first, lead, &steers)));
            host.tick();
            let hole = host.melee().game.holes[0].body;
            prop_assert!(contains(hole.at) && hole.velocity.length() < 625.1);
        }
    }

    #[test]
    fn a_damaged_update_is_refused_and_changes_nothing_or_else_can_be_drawn(
        name in prop::sample::select(&["whole", "changes"][..]),
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
        cut in prop::option::weighted(0.2, any::<prop::sample::Index>()),
        seat in prop::option::of(0..4usize),
    ) {
        let (mut client, mut bytes) = (client(seat), fixture(name));
        edits.iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = *byte);
        bytes.truncate(cut.map_or(usize::MAX, |cut| cut.index(bytes.len())));
        let before = client.latest().clone();
        if client.receive(&mut Reader::new(&bytes)).is_err() {
            prop_assert_eq!(client.latest(), &before);
        }
        (0..5).for_each(|_| client.frame(STEP, Steer::new(vec2(1.0, 0.0))));
        let game = &client.shown().game;
        let mut bodies = game.bodies.iter().chain(game.holes.iter().map(|hole| &hole.body));
        prop_assert!(bodies.all(|body| (body.at.length() + body.radius).is_finite()));
    }
}
