//! A server to test, and its clients.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use accretion_game::rooms::wire::Reader;
use accretion_game::rooms::{Hello, News, Refusal, Request, Roster};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{DuplexStream, duplex};
use tokio::time::timeout;
use tokio_tungstenite::{WebSocketStream, client_async};
use tungstenite::client::IntoClientRequest;
use tungstenite::{Error, Message};

use super::toy::Toy;
use crate::http::converse;
use crate::{Limits, Server, Settings};

pub const HOME: &str = "192.0.2.1";
pub const PROXY: &str = "192.0.2.80";

pub type Headers<'a> = &'a [(&'static str, &'a str)];

pub struct Stage {
    pub server: Server,
    /// What a pipe holds, in bytes. At first that is about ten of the toy's updates.
    pub capacity: usize,
}

impl Stage {
    pub fn new() -> Self {
        Self::limited(Limits::DEFAULT)
    }

    pub fn limited(limits: Limits) -> Self {
        Self::with(Settings { limits, ..Settings::default() })
    }

    pub fn with(settings: Settings) -> Self {
        let server = Server::new(Settings { proxies: vec![PROXY.parse().unwrap()], ..settings });
        Self { server, capacity: 2048 }
    }

    pub fn pipe(&self, from: &str) -> DuplexStream {
        let (ours, theirs) = duplex(self.capacity);
        let peer = (from.parse::<std::net::IpAddr>().unwrap(), 50000).into();
        tokio::spawn(converse(theirs, peer, self.server.route::<Toy>()));
        ours
    }

    pub async fn dial(
        &self,
        room: &str,
        from: &str,
        headers: Headers<'_>,
    ) -> Result<Client, Error> {
        static TOKENS: AtomicU64 = AtomicU64::new(1);
        let mut request = format!("ws://rooms.test/rooms/toy/{room}").into_client_request()?;
        for (name, value) in headers {
            request.headers_mut().append(*name, value.parse().unwrap());
        }
        let (socket, _) = client_async(request, self.pipe(from)).await?;
        let token = TOKENS.fetch_add(1, Ordering::Relaxed);
        Ok(Client { socket, token, roster: None, ticks: Vec::new() })
    }

    pub async fn connect(&self, room: &str) -> Client {
        self.dial(room, HOME, &[]).await.unwrap()
    }

    pub async fn ask(
        &self,
        room: &str,
        from: &str,
        headers: Headers<'_>,
    ) -> Result<Client, Refusal> {
        self.dial(room, from, headers).await.unwrap().greet("Ada").await
    }

    pub async fn join(&self, room: &str) -> Client {
        self.ask(room, HOME, &[]).await.unwrap()
    }

    /// Two people whose round has had its first tick.
    pub async fn pair(&self, room: &str) -> [Client; 2] {
        let mut pair = [self.join(room).await, self.join(room).await];
        for client in &mut pair {
            client.say(Request::Ready(true)).await;
        }
        for client in &mut pair {
            client.until_tick(1).await;
        }
        pair
    }
}

#[derive(Debug)]
pub struct Client {
    pub socket: WebSocketStream<DuplexStream>,
    pub token: u64,
    pub roster: Option<Roster>,
    /// Each that it has been told of.
    pub ticks: Vec<u32>,
}

impl Client {
    pub async fn greet(mut self, name: &str) -> Result<Self, Refusal> {
        self.send(Hello { token: self.token, name: name.into(), colour: 0 }.encode()).await;
        self.hear().await.map(|()| self)
    }

    pub async fn send(&mut self, message: impl Into<Message>) {
        let _the_reason_is_yet_to_be_read = self.socket.send(message.into()).await;
    }

    pub async fn say(&mut self, request: Request<'_>) {
        self.send(request.encode()).await;
    }

    pub async fn play(&mut self, input: u8) {
        let round = self.roster.as_ref().unwrap().round;
        self.say(Request::Input { round, input: &[input] }).await;
    }

    /// Takes one message, and answers it if a page would.
    pub async fn hear(&mut self) -> Result<(), Refusal> {
        if self.overhear().await? {
            self.say(Request::Echo).await;
        }
        Ok(())
    }

    /// Returns whether it had a beat.
    pub async fn overhear(&mut self) -> Result<bool, Refusal> {
        let message = timeout(Duration::from_secs(60), self.socket.next()).await.unwrap();
        match message.unwrap().unwrap() {
            Message::Binary(bytes) => {
                let News { beat, roster, update } = News::decode(&bytes).unwrap();
                self.roster = roster.or(self.roster.take());
                self.ticks.extend(update.map(|it| Reader::new(it.bytes).number().unwrap()));
                Ok(beat)
            }
            Message::Close(Some(frame)) => {
                let refusal = Refusal::from_code(frame.code.into()).unwrap();
                assert_eq!(frame.reason, refusal.reason());
                self.socket.flush().await.ok();
                Err(refusal)
            }
            Message::Pong(_) => Ok(false),
            other => panic!("unexpected {other:?}"),
        }
    }

    pub async fn until_tick(&mut self, tick: u32) {
        while self.ticks.last() < Some(&tick) {
            self.hear().await.unwrap();
        }
    }

    pub async fn refusal(&mut self) -> Refusal {
        let listening = async {
            loop {
                if let Err(refusal) = self.hear().await {
                    return refusal;
                }
            }
        };
        timeout(Duration::from_secs(3600), listening).await.expect("it was never refused")
    }

    /// One that comes within two ticks.
    pub async fn prompt_refusal(&mut self) -> Refusal {
        timeout(Duration::from_millis(200), self.refusal()).await.expect("no prompt refusal")
    }

    pub fn members(&self) -> usize {
        self.roster.as_ref().unwrap().members.len()
    }
}
