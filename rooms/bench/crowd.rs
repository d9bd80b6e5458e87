//! The players that bench/rooms.mjs sends to both servers. Each roams the arena and never holds
//! still, so it steers twenty times a second, which is the most that a page does.
//!
//! Standard input gives a socket's URL for each, and then an empty line. Once all are playing, the
//! crowd writes its running totals as JSON, five times a second. It ends when nobody reads them.

use std::io::{self, ErrorKind, Write};
use std::net::{SocketAddr, TcpStream};
use std::time::{Duration, Instant};
use std::{env, thread};

use accretion_game::rooms::wire::{Reader, Writer};
use accretion_game::rooms::{Hello, News, Request, Stage};
use anyhow::{Context, Result, anyhow, bail, ensure};
use tungstenite::client::client_with_config;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, Message, WebSocket};

const PLAYERS_A_ROOM: usize = 4;

/// A tick is cut into turns, and each player has one of them.
const TURN: Duration = Duration::from_millis(1);
const TURNS: usize = 50;

const LONGEST_RUN: Duration = Duration::from_secs(150);

/// The bytes that WebSocket puts before a short message, from a client and from a server.
const FRAMING: (usize, usize) = (6, 2);

/// From `Protocol` in @colyseus/shared-types.
mod colyseus {
    pub const JOIN_ROOM: u8 = 10;
    pub const ROOM_STATE_PATCH: u8 = 15;
    pub const ROOM_DATA_BYTES: u8 = 17;
}

#[derive(Default)]
struct Totals {
    updates: usize,
    steers: usize,
    bytes: usize,
}

struct Player {
    socket: WebSocket<TcpStream>,
    is_on_colyseus: bool,
    /// Its room is full, and it has yet to say that it is ready.
    can_start: bool,
    is_playing: bool,
    round: u8,
    step: u32,
    heading: f32,
}

fn main() -> Result<()> {
    rlimit::increase_nofile_limit(u64::MAX)?;
    let is_on_colyseus = env::args().nth(1).is_some_and(|server| server == "colyseus");
    let urls = io::stdin().lines().map_while(|line| line.ok().filter(|url| !url.is_empty()));
    let mut urls = urls.collect::<Vec<_>>().into_iter();

    let (mut players, mut totals, start) = (Vec::new(), Totals::default(), Instant::now());
    let mut due = start;
    for turn in (0..).take_while(|_| start.elapsed() < LONGEST_RUN) {
        // A room at a time, so that their ticks are spread out as real ones' are.
        for url in urls.by_ref().take(PLAYERS_A_ROOM) {
            players.push(Player::connect(&url, is_on_colyseus)?);
        }
        for player in players.iter_mut().skip(turn % TURNS).step_by(TURNS) {
            player.listen(&mut totals)?;
            // Nobody plays until all are in, since a server that is overrun lets nobody in.
            if urls.len() == 0 {
                player.play(&mut totals)?;
            }
        }
        if turn % (4 * TURNS) == 0 && urls.len() == 0 && players.iter().all(|it| it.is_playing) {
            let Totals { updates, steers, bytes } = totals;
            let seconds = start.elapsed().as_secs_f64();
            let json = format!(
                r#"{{"seconds":{seconds},"updates":{updates},"steers":{steers},"bytes":{bytes}}}"#
            );
            writeln!(io::stdout(), "{json}")?;
        }
        // Time that has been lost is not made up in a rush. It shows as fewer steers.
        due = (due + TURN).max(Instant::now() - TURN * TURNS as u32);
        thread::sleep(due.saturating_duration_since(Instant::now()));
    }
    Ok(())
}

impl Player {
    fn connect(url: &str, is_on_colyseus: bool) -> Result<Self> {
        let address: SocketAddr = url.split('/').nth(2).context("a URL has no host")?.parse()?;
        ensure!(address.ip().is_loopback(), "a crowd is only ever sent to this computer");
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        let config = WebSocketConfig::default().read_buffer_size(2048);
        let (mut socket, _) = client_with_config(url, stream, Some(config))?;
        if !is_on_colyseus {
            let hello = Hello { token: rand::random(), name: "Player".into(), colour: 0 };
            socket.send(hello.encode().into())?;
        }
        socket.get_ref().set_nonblocking(true)?;
        let heading = rand::random_range(0.0..std::f32::consts::TAU);
        Ok(Self {
            socket,
            is_on_colyseus,
            can_start: false,
            is_playing: false,
            round: 0,
            step: 0,
            heading,
        })
    }

    fn listen(&mut self, totals: &mut Totals) -> Result<()> {
        loop {
            match self.socket.read() {
                Ok(Message::Binary(message)) => {
                    totals.bytes += FRAMING.1 + message.len();
                    let hear = if self.is_on_colyseus { Self::hear_colyseus } else { Self::hear };
                    hear(self, &message, totals)?;
                }
                Ok(Message::Close(why)) => bail!("a player was sent away: {why:?}"),
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == ErrorKind::WouldBlock => return Ok(()),
                Err(error) => return Err(error.into()),
            }
        }
    }

    fn play(&mut self, totals: &mut Totals) -> Result<()> {
        if std::mem::take(&mut self.can_start) {
            self.send(Request::Ready(true).encode(), totals)?;
        }
        // The room on Colyseus has no lobby, and starts at the first steer.
        if self.is_playing || self.is_on_colyseus {
            let input = &self.steer();
            let message = match self.is_on_colyseus {
                true => [&[colyseus::ROOM_DATA_BYTES, 0], &input[..]].concat(),
                false => Request::Input { round: self.round, input }.encode(),
            };
            totals.steers += 1;
            self.send(message, totals)?;
        }
        Ok(())
    }

    fn hear(&mut self, message: &[u8], totals: &mut Totals) -> Result<()> {
        let unreadable = |_| anyhow!("some news could not be read");
        let News { beat, roster, update } = News::decode(message).map_err(unreadable)?;
        if let Some(roster) = roster {
            (self.round, self.is_playing) = (roster.round, roster.stage == Stage::Playing);
            let is_gathering = matches!(roster.stage, Stage::Gathering | Stage::LastCall(_));
            let is_full = roster.members.len() == PLAYERS_A_ROOM;
            self.can_start = is_gathering && is_full && !roster.me().ready;
        }
        if let Some(update) = update {
            // A snapshot begins with the step that it builds on, and then its own.
            let mut snapshot = Reader::new(update.bytes);
            self.step = snapshot.number().and_then(|_| snapshot.number()).map_err(unreadable)?;
            totals.updates += 1;
        }
        if beat { self.send(Request::Echo.encode(), totals) } else { Ok(()) }
    }

    fn hear_colyseus(&mut self, message: &[u8], totals: &mut Totals) -> Result<()> {
        match message.first().copied() {
            Some(colyseus::JOIN_ROOM) => self.send(vec![colyseus::JOIN_ROOM], totals)?,
            Some(colyseus::ROOM_STATE_PATCH) => {
                self.is_playing = true;
                totals.updates += 1;
            }
            _ => {}
        }
        Ok(())
    }

    /// A tick's three steers, as docs/protocol.md has them.
    fn steer(&mut self) -> Vec<u8> {
        let mut input = Vec::new();
        let mut out = Writer::new(&mut input);
        out.number(self.step);
        out.number(0);
        for _ in 0..3 {
            self.heading += rand::random_range(-0.15..0.2);
            let (down, across) = self.heading.sin_cos();
            [across, down].into_iter().for_each(|share| out.signed((63.0 * share) as i32));
        }
        input
    }

    fn send(&mut self, message: Vec<u8>, totals: &mut Totals) -> Result<()> {
        totals.bytes += FRAMING.0 + message.len();
        Ok(self.socket.send(message.into())?)
    }
}
