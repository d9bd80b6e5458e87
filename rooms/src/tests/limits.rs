//! Each limit in docs/server.md, from just inside and just outside.

use std::time::Duration;

use accretion_game::rooms::{
    LONGEST_MESSAGE, LONGEST_NAME, LONGEST_ROOM_NAME, MOST_GUESTS, Refusal, Request, seconds,
};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::time::{Instant, sleep};
use tungstenite::Message;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use super::stage::{HOME, Stage};
use crate::Limits;
use crate::door::TIME_TO_GREET;
use crate::http::TIME_TO_ASK;
use crate::line::{BURST, LONGEST_BLOCKAGE, MESSAGES_PER_SECOND};

fn input_of(length: usize) -> Vec<u8> {
    Request::Input { round: 0, input: &vec![0; length - 2] }.encode()
}

#[test]
fn the_manual_states_the_real_limits() {
    let manual = include_str!("../../../docs/server.md").replace(',', "");
    let Limits { players, rooms, per_address } = Limits::DEFAULT;
    for row in [
        format!("A message | {LONGEST_MESSAGE} bytes"),
        format!("{MESSAGES_PER_SECOND} a second after a burst of {BURST} |"),
        format!("A player's name | {LONGEST_NAME} "),
        format!("A room's name | {LONGEST_ROOM_NAME} "),
        format!("People in a room | {MOST_GUESTS} "),
        format!("Connections | {players} "),
        format!("Rooms | {rooms} "),
        format!("from one address | {per_address}."),
        format!("one address began | {per_address} "),
        format!("send the request | {} s", TIME_TO_ASK.as_secs()),
        format!("say hello | {} s", TIME_TO_GREET.as_secs()),
        format!("without a word or without reading | {} s", seconds::SILENCE),
        format!("without reading | {} s", LONGEST_BLOCKAGE.as_secs()),
        format!("between rounds | {} minutes", seconds::IDLE / 60),
    ] {
        assert!(manual.contains(&row), "{row}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_message_may_be_256_bytes_and_no_more() {
    let mut client = Stage::new().join("a").await;
    client.send(input_of(LONGEST_MESSAGE)).await;
    client.hear().await.unwrap();
    client.send(input_of(LONGEST_MESSAGE + 1)).await;
    assert_eq!(client.prompt_refusal().await, Refusal::TooLong);
}

#[tokio::test(start_paused = true)]
async fn a_huge_message_is_refused_from_its_header_and_so_is_one_in_pieces() {
    let stage = Stage::new();
    let mut client = stage.join("a").await;
    let header = [&[0x82, 0xff][..], &(1u64 << 40).to_be_bytes(), &[0; 4]].concat();
    client.socket.get_mut().write_all(&header).await.unwrap();
    assert_eq!(client.prompt_refusal().await, Refusal::TooLong);

    let mut client = stage.join("a").await;
    for data in [Data::Binary, Data::Continue] {
        client.send(Message::Frame(Frame::message(vec![0; 200], OpCode::Data(data), false))).await;
    }
    assert_eq!(client.prompt_refusal().await, Refusal::TooLong);
}

#[tokio::test(start_paused = true)]
async fn what_is_not_of_the_protocol_is_refused() {
    let stage = Stage::new();
    for message in [Message::text("hello"), Message::binary(vec![99]), Message::binary(vec![])] {
        let mut client = stage.join("a").await;
        client.send(message).await;
        assert_eq!(client.prompt_refusal().await, Refusal::Malformed);
    }
    let mut client = stage.connect("a").await;
    client.send(vec![0, 1, 2]).await;
    assert_eq!(client.prompt_refusal().await, Refusal::Version);
}

#[tokio::test(start_paused = true)]
async fn the_full_rate_can_be_kept_up_after_a_lump() {
    let mut client = Stage::new().join("a").await;
    for _ in 1..BURST {
        client.say(Request::Echo).await;
    }
    for _ in 0..20 {
        sleep(Duration::from_secs(1)).await;
        for _ in 0..MESSAGES_PER_SECOND - 1 {
            client.say(Request::Echo).await;
        }
    }
    client.say(Request::Leave).await;
    assert_eq!(client.refusal().await, Refusal::Left);
}

#[tokio::test(start_paused = true)]
async fn a_flood_of_messages_or_of_pings_is_refused() {
    let stage = Stage::new();
    for message in [Message::binary(Request::Echo.encode()), Message::Pong(vec![].into())] {
        let mut client = stage.join("a").await;
        for _ in 0..BURST + MESSAGES_PER_SECOND {
            client.send(message.clone()).await;
        }
        assert_eq!(client.prompt_refusal().await, Refusal::TooFast);
    }
}

#[tokio::test(start_paused = true)]
async fn names_have_a_length() {
    let stage = Stage::new();
    let name = "é".repeat(LONGEST_NAME);
    let client = stage.connect("a").await.greet(&name).await.unwrap();
    assert_eq!(client.roster.unwrap().me().name, name);
    let refused = stage.connect("a").await.greet(&(name + "e")).await;
    assert_eq!(refused.unwrap_err(), Refusal::BadName);

    stage.join(&"r".repeat(LONGEST_ROOM_NAME)).await;
    for room in [&"r".repeat(LONGEST_ROOM_NAME + 1), "Kitchen", "a%2Fb", "%3Cb%3E", "a%0Ab"] {
        assert_eq!(stage.ask(room, HOME, &[]).await.unwrap_err(), Refusal::BadRoom, "{room}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_room_holds_six() {
    let stage = Stage::new();
    let mut guests = Vec::new();
    for count in 1..=MOST_GUESTS {
        guests.push(stage.join("a").await);
        assert_eq!(guests[count - 1].members(), count);
    }
    assert_eq!(stage.ask("a", HOME, &[]).await.unwrap_err(), Refusal::Full);
    assert_eq!(stage.join("b").await.members(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_full_server_takes_a_player_once_another_has_gone() {
    let stage = Stage::limited(Limits { players: 2, ..Limits::DEFAULT });
    let [first, _second] = [stage.join("a").await, stage.join("b").await];
    assert_eq!(stage.ask("a", "192.0.2.2", &[]).await.unwrap_err(), Refusal::Busy);
    drop(first);
    sleep(Duration::from_millis(200)).await;
    stage.join("a").await;
}

#[tokio::test(start_paused = true)]
async fn with_no_room_to_spare_the_open_ones_can_still_be_joined() {
    let stage = Stage::limited(Limits { rooms: 2, ..Limits::DEFAULT });
    let [mut first, _second] = [stage.join("a").await, stage.join("b").await];
    assert_eq!(stage.ask("c", "192.0.2.2", &[]).await.unwrap_err(), Refusal::Busy);
    assert_eq!(stage.join("b").await.members(), 2);
    first.say(Request::Leave).await;
    assert_eq!(first.prompt_refusal().await, Refusal::Left);
    stage.join("c").await;
}

#[tokio::test(start_paused = true)]
async fn each_kind_of_idleness_has_its_time() {
    let stage = Stage::new();
    let about = |start: Instant, time: Duration| {
        assert!(start.elapsed().abs_diff(time) <= Duration::from_millis(300), "{time:?}");
    };

    let (start, mut pipe) = (Instant::now(), stage.pipe(HOME));
    pipe.write_all(b"GET /rooms/toy/a HTTP/1.1\r\nHost: ").await.unwrap();
    pipe.read_to_end(&mut Vec::new()).await.unwrap();
    about(start, TIME_TO_ASK);

    let start = Instant::now();
    assert_eq!(stage.connect("a").await.refusal().await, Refusal::Silent);
    about(start, TIME_TO_GREET);

    let (start, mut client) = (Instant::now(), stage.join("a").await);
    while client.overhear().await != Err(Refusal::Silent) {}
    about(start, Duration::from_secs(seconds::SILENCE.into()));

    let start = Instant::now();
    assert_eq!(stage.join("b").await.refusal().await, Refusal::Idle);
    about(start, Duration::from_secs(seconds::IDLE.into()));
}
