//! The setting `rooms`, and the markup that a room fetches.

use crate::folder::{Folder, assert_has};

/// That of the home page's room.
fn markup(folder: &Folder) -> String {
    let html = folder.read("dist/index.html");
    let path = html.split("data-markup=\"").nth(1).unwrap().split('"').next().unwrap();
    html_escape::decode_html_entities(&folder.read(&format!("dist/{path}"))).into_owned()
}

#[test]
fn the_server_reaches_the_room_the_policy_and_the_way_in() {
    let folder =
        Folder::new().with("content/site.toml", "rooms = 'https://a.org:8443/play/'").built();
    assert_has(&markup(&folder), "data-server=\"wss://a.org:8443/play\"");
    for file in ["index.html", "devastation/index.html", "_headers"] {
        assert_has(&folder.read(&format!("dist/{file}")), "connect-src 'self' wss://a.org:8443");
    }
    assert_has(&folder.read("dist/index.html"), ">Play a friend<");

    let message = folder.with("content/site.toml", "\nrooms = 'ftp://a.org'").refuses(&["build"]);
    assert_has(&message, "content/site.toml:2: `ftp://a.org` is not a WebSocket's address");
}

#[test]
fn a_room_takes_the_sites_words_and_must_keep_its_hooks() {
    let folder = Folder::new().with("content/site.toml", "[words.room]\nready = 'Prêt'").built();
    assert_has(&markup(&folder), ">Prêt<");
    assert!(!folder.read("dist/index.html").contains("Prêt"));

    let message = folder.with("templates/room/lobby.html", "<p data-lobby>").refuses(&["build"]);
    assert_has(&message, "templates/room/: the program `versus` needs `[data-action=ready]`");
}
