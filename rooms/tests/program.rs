//! `accretion-rooms` as it is run: its options, routes, logs and signals.
#![cfg(feature = "program")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use accretion_game::rooms::{Hello, News, Refusal, Request, Stage, Strength};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

const PROGRAM: &str = env!("CARGO_BIN_EXE_accretion-rooms");

#[cfg(test)]
struct Server {
    process: Child,
    address: SocketAddr,
}

#[cfg(test)]
impl Server {
    fn start(options: &[&str]) -> Self {
        let mut command = Command::new(PROGRAM);
        command.args(["--listen", "127.0.0.1:0"]).args(options);
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self { process, address: line.trim().split('/').nth(2).unwrap().parse().unwrap() }
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream
    }

    fn get(&self, path: &str) -> String {
        let (mut stream, mut response) = (self.connect(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn join(&self, room: &str, origin: &str) -> Result<Player, Refusal> {
        let mut request =
            format!("ws://{}/rooms/{room}", self.address).into_client_request().unwrap();
        request.headers_mut().insert("origin", origin.parse().unwrap());
        let mut player = Player(tungstenite::client(request, self.connect()).unwrap().0);
        let hello = Hello { token: rand::random(), name: "Ada".into(), colour: 0 };
        player.0.send(hello.encode().into()).unwrap();
        player.hear().map(|_| player)
    }

    /// One whose round has begun.
    fn playing(&self) -> Player {
        let mut player = self.join("arena/busy", HERE).unwrap();
        player.0.send(Request::Bots(Strength::Easy).encode().into()).unwrap();
        while !matches!(player.hear().unwrap(), Some(Stage::Countdown(_) | Stage::Playing)) {}
        player
    }

    fn terminate(&self) {
        let kill = format!("kill -TERM {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    /// Waits for it to end well, and gives its log.
    fn finish(mut self) -> String {
        let mut log = String::new();
        self.process.stderr.take().unwrap().read_to_string(&mut log).unwrap();
        assert!(self.process.wait().unwrap().success(), "{log}");
        log
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _it_may_have_ended = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[derive(Debug)]
struct Player(WebSocket<TcpStream>);

#[cfg(test)]
impl Player {
    fn hear(&mut self) -> Result<Option<Stage>, Refusal> {
        match self.0.read().unwrap() {
            Message::Close(Some(frame)) => {
                self.0.flush().ok();
                Err(Refusal::from_code(frame.code.into()).unwrap())
            }
            news => Ok(News::decode(&news.into_data()).unwrap().roster.map(|it| it.stage)),
        }
    }

    fn refusal(mut self) -> Refusal {
        std::iter::repeat_with(|| self.hear()).find_map(Result::err).unwrap()
    }
}

const HERE: &str = "http://localhost:8000";

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in {text}");
    }
}

#[test]
fn its_options_set_limits_and_its_metrics_and_log_tell_of_them() {
    const SITE: &str = "https://example.org";
    let server = Server::start(&["--allow-origin", SITE, "--max-rooms", "2"]);
    assert_has(&server.get("/health"), &["200 OK", "ok\n"]);
    let players = ["arena/a", "arena/a", "versus/a"].map(|room| server.join(room, SITE).unwrap());
    assert_eq!(server.join("arena/a", HERE).unwrap_err(), Refusal::Origin);
    assert_eq!(server.join("arena/b", SITE).unwrap_err(), Refusal::Busy);
    assert_has(
        &server.get("/metrics"),
        &[
            "\naccretion_rooms 2\n",
            "\naccretion_players 3\n",
            "\naccretion_refusals_total{reason=\"origin\"} 1\n",
            "\naccretion_refusals_total{reason=\"too-fast\"} 0\n",
            "\naccretion_tick_delay_seconds_bucket{le=\"0.025\"} ",
        ],
    );

    server.terminate();
    assert_eq!(players.map(Player::refusal), [Refusal::Closing; 3]);
    let log = server.finish();
    assert_has(
        &log,
        &["opened room=\"versus/a\"", "address=127.0.0.1 reason=\"busy\"", "stopped\n"],
    );
    assert!(!log.contains("Ada"));
}

#[test]
fn a_round_outlasts_one_signal_but_not_two() {
    let server = Server::start(&[]);
    let mut player = server.playing();
    let waiting = server.join("arena/a", HERE).unwrap();
    server.terminate();
    assert_eq!(waiting.refusal(), Refusal::Closing);
    assert_has(&server.get("/health"), &["503", "draining"]);
    player.hear().unwrap();
    server.terminate();
    assert_has(&server.finish(), &["stopped at once"]);
}

#[test]
fn nor_does_it_outlast_the_grace() {
    let server = Server::start(&["--grace", "0"]);
    let _player = server.playing();
    server.terminate();
    assert_has(&server.finish(), &["rounds unfinished"]);
}

#[test]
fn it_keeps_to_loopback_unless_told_and_explains_what_it_cannot_use() {
    let run = |options: &[&str]| Command::new(PROGRAM).args(options).output().unwrap();
    assert_has(&String::from_utf8_lossy(&run(&["--help"]).stdout), &["[default: 127.0.0.1:8001]"]);

    let server = Server::start(&[]);
    let taken = server.address.to_string();
    for (options, remedy) in [
        (["--listen", &taken], "choose another with --listen"),
        (["--listen", "8001"], "ADDRESS:PORT"),
        (["--allow-origin", "example.org"], "such as https://example.org"),
        (["--max-players", "0"], "zero"),
    ] {
        let output = run(&options);
        assert!(!output.status.success());
        assert_has(&String::from_utf8_lossy(&output.stderr), &[options[1], remedy]);
    }
}
