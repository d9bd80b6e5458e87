//! A slow reader, a lost connection, a panic and a shutdown, and what the others notice of them.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use accretion_game::rooms::{Refusal, Request};
use tokio::io::AsyncWriteExt;
use tokio::time::{Instant, sleep, timeout};
use tungstenite::Error;

use super::stage::{Client, HOME, PROXY, Stage};
use super::toy::{PANIC, TICKS};
use crate::{Event, Limits, Settings};

/// Checks that every tick up to `last` comes, and a tenth of a second after the one before.
async fn misses_nothing(client: &mut Client, last: u32) {
    let (start, first) = (Instant::now(), client.ticks.len() as u32);
    client.until_tick(last).await;
    assert_eq!(client.ticks, (1..=last).collect::<Vec<_>>());
    assert!(start.elapsed() <= Duration::from_millis(100) * (last - first));
}

#[tokio::test(start_paused = true)]
async fn a_slow_reader_holds_nobody_up_and_then_skips_to_the_present() {
    let [mut quick, mut slow] = Stage::new().pair("a").await;
    misses_nothing(&mut quick, 100).await;
    slow.until_tick(101).await;
    assert!(slow.ticks.len() < 15, "{:?}", slow.ticks);
}

#[tokio::test(start_paused = true)]
async fn one_who_talks_but_never_reads_is_cut_off() {
    let stage = Stage::limited(Limits { players: 2, ..Limits::DEFAULT });
    let [mut quick, mut deaf] = stage.pair("a").await;
    for second in 1..=20 {
        deaf.say(Request::Echo).await;
        misses_nothing(&mut quick, 10 * second).await;
        let is_away = quick.roster.as_ref().unwrap().members[1].away;
        assert!(is_away == (second > 16) || second == 16, "after {second} s");
    }
    stage.join("b").await;
}

#[tokio::test(start_paused = true)]
async fn a_message_that_never_ends_holds_nobody_up() {
    // More than a task may read in one turn.
    let [mut quick, mut endless] = Stage { capacity: 100_000, ..Stage::new() }.pair("a").await;
    tokio::spawn(async move {
        let (pipe, empty_piece) = (endless.socket.get_mut(), [0, 0x80, 0, 0, 0, 0]);
        pipe.write_all(&[2, 0x80, 0, 0, 0, 0]).await.unwrap();
        loop {
            pipe.write_all(&empty_piece.repeat(20_000)).await.unwrap();
        }
    });
    misses_nothing(&mut quick, 5).await;
    quick.say(Request::Leave).await;
    assert_eq!(quick.prompt_refusal().await, Refusal::Left);
}

#[tokio::test(start_paused = true)]
async fn a_room_keeps_its_round_for_players_who_are_all_cut_off() {
    let stage = Stage::new();
    let [_, token] = stage.pair("a").await.map(|client| client.token);
    sleep(Duration::from_secs(29)).await;
    let back = Client { token, ..stage.connect("a").await }.greet("Ada").await.unwrap();
    assert_eq!(back.roster.unwrap().me().seat, Some(1));
    assert!(back.ticks[0] >= 290);
}

#[tokio::test(start_paused = true)]
async fn a_panic_costs_one_room_and_leaks_nothing() {
    let panicked = Arc::new(Mutex::new(Vec::new()));
    let record = panicked.clone();
    let stage = Stage::with(Settings {
        limits: Limits { players: 4, rooms: 2, per_address: 4 },
        watcher: Box::new(move |event| {
            if let Event::Panicked { room } = event {
                record.lock().unwrap().push(room.to_owned());
            }
        }),
        ..Settings::default()
    });
    let (mut doomed, mut others) = tokio::join!(stage.pair("a"), stage.pair("b"));
    doomed[0].play(PANIC).await;
    for client in &mut doomed {
        assert_eq!(client.prompt_refusal().await, Refusal::Broken);
    }
    misses_nothing(&mut others[0], 50).await;
    assert_eq!(*panicked.lock().unwrap(), ["toy/a"]);
    stage.pair("a").await;
}

#[tokio::test(start_paused = true)]
async fn draining_lets_a_round_finish_and_nothing_begin() {
    let stage = Stage::new();
    let [mut stayer, dropper] = stage.pair("a").await;
    let mut waiting = stage.join("b").await;
    let server = stage.server.clone();
    let drained = tokio::spawn(async move { server.drain().await });

    assert_eq!(waiting.prompt_refusal().await, Refusal::Closing);
    for room in ["a", "c"] {
        assert_eq!(stage.ask(room, HOME, &[]).await.unwrap_err(), Refusal::Closing);
    }
    let Err(Error::Http(response)) = stage.dial("c", PROXY, &[]).await else { panic!() };
    assert_eq!(response.status(), 503);

    let token = dropper.token;
    drop(dropper);
    let socket = stage.dial("a", PROXY, &[]).await.unwrap();
    let mut back = Client { token, ..socket }.greet("Ada").await.unwrap();
    tokio::join!(stayer.until_tick(TICKS - 1), back.until_tick(TICKS - 1));
    assert!(!drained.is_finished());

    for client in [&mut stayer, &mut back] {
        assert_eq!(client.refusal().await, Refusal::Closing);
        assert!(client.roster.as_ref().unwrap().seats.iter().all(|seat| seat.placing.is_some()));
    }
    timeout(Duration::from_secs(1), drained).await.unwrap().unwrap();
}
