//! Who may connect, and how often: addresses, proxies and origins.

use std::time::Duration;

use accretion_game::rooms::{Refusal, seconds};
use tokio::time::sleep;

use super::stage::{HOME, PROXY, Stage};
use crate::{Limits, Origin, Settings};

const ONE_EACH: Limits = Limits { per_address: 1, ..Limits::DEFAULT };

/// Whether a second connection counts as being from the same address as a first. Each is a peer,
/// and the lines of its `X-Forwarded-For`.
async fn are_one(first: (&str, &[&str]), second: (&str, &[&str])) -> bool {
    let stage = Stage::limited(ONE_EACH);
    let ask = async |(peer, lines): (&str, &[&str])| {
        let headers: Vec<_> = lines.iter().map(|line| ("x-forwarded-for", *line)).collect();
        stage.ask("a", peer, &headers).await
    };
    let _first = ask(first).await.unwrap();
    ask(second).await.inspect_err(|refusal| assert_eq!(*refusal, Refusal::Crowded)).is_err()
}

#[tokio::test(start_paused = true)]
async fn an_address_is_one_of_ipv4_or_a_network_of_ipv6() {
    assert!(are_one((HOME, &[]), (HOME, &[])).await);
    assert!(are_one((HOME, &[]), ("::ffff:192.0.2.1", &[])).await);
    assert!(are_one(("2001:db8:0:1::1", &[]), ("2001:db8:0:1:ffff::2", &[])).await);
    assert!(!are_one((HOME, &[]), ("192.0.2.2", &[])).await);
    assert!(!are_one(("::ffff:192.0.2.1", &[]), ("::ffff:192.0.2.2", &[])).await);
    assert!(!are_one(("2001:db8:0:1::1", &[]), ("2001:db8:0:2::1", &[])).await);
}

#[tokio::test(start_paused = true)]
async fn a_trusted_proxy_is_believed_about_its_client_and_nobody_else_is() {
    assert!(!are_one((PROXY, &[HOME]), (PROXY, &["192.0.2.2"])).await);
    assert!(are_one((HOME, &["192.0.2.2"]), (HOME, &["192.0.2.3"])).await);
    for lines in [
        &["192.0.2.1"][..],
        &["192.0.2.1:443"],
        &["203.0.113.9, 192.0.2.1"],
        &["203.0.113.9", "192.0.2.1"],
        &["nonsense,192.0.2.1 , 192.0.2.80"],
    ] {
        assert!(are_one((HOME, &[]), (PROXY, lines)).await, "{lines:?}");
    }
    assert!(are_one((PROXY, &[]), (PROXY, &["192.0.2.1, unknown"])).await);
}

#[tokio::test(start_paused = true)]
async fn rooms_that_an_address_has_abandoned_count_against_it_until_they_close() {
    let stage = Stage::limited(ONE_EACH);
    drop(stage.join("a").await);
    sleep(Duration::from_secs(1)).await;
    assert_eq!(stage.ask("b", HOME, &[]).await.unwrap_err(), Refusal::Crowded);
    sleep(Duration::from_secs(seconds::SEAT_KEPT.into())).await;
    stage.join("b").await;
}

async fn lets_in(allowed: &[&str], origin: &str) -> bool {
    let origins = allowed.iter().map(|url| url.parse().unwrap()).collect();
    let stage = Stage::with(Settings { origins, ..Settings::default() });
    let answer = stage.ask("a", HOME, &[("origin", origin)]).await;
    answer.inspect_err(|refusal| assert_eq!(*refusal, Refusal::Origin)).is_ok()
}

#[tokio::test(start_paused = true)]
async fn with_no_list_only_its_own_pages_and_those_on_loopback_come_in() {
    for origin in
        ["http://rooms.test", "http://localhost:8000", "http://127.0.0.1:1", "http://[::1]"]
    {
        assert!(lets_in(&[], origin).await, "{origin}");
    }
    for origin in
        ["https://example.org", "http://rooms.test:81", "http://localhost.test", "null", ""]
    {
        assert!(!lets_in(&[], origin).await, "{origin}");
    }
}

#[tokio::test(start_paused = true)]
async fn with_a_list_only_what_it_names_comes_in() {
    let list = ["HTTPS://Example.org:443/games/", "http://b.test:8080"];
    assert!(lets_in(&list, "https://example.org").await);
    assert!(lets_in(&list, "http://b.test:8080").await);
    for origin in
        ["http://example.org", "https://example.org.test", "http://b.test", "http://localhost"]
    {
        assert!(!lets_in(&list, origin).await, "{origin}");
    }
}

#[test]
fn what_no_browser_would_send_cannot_be_listed() {
    for url in ["example.org", "wss://example.org", "*", "https://*.example.org", "https://", ""] {
        assert!(url.parse::<Origin>().is_err(), "{url}");
    }
}
