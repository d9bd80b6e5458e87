//! One guest's socket, and the limits on what may come down it.

use std::error::Error;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use accretion_game::rooms::{LONGEST_MESSAGE, Refusal};
use axum::body::Bytes;
use axum::extract::WebSocketUpgrade;
use axum::extract::ws::{CloseFrame, Message, WebSocket};
use futures_util::{FutureExt, SinkExt};
use tokio::time::{Instant, timeout};

use crate::event::Event;
use crate::quota::Share;
use crate::server::Shared;

/// Twice what a page sends.
pub const MESSAGES_PER_SECOND: u32 = 60;

/// A link that has stalled delivers in a lump. This is a page's worth of the longest silence that
/// a room puts up with.
pub const BURST: u32 = 450;

/// For this long a socket may take nothing, and be passed over.
pub const LONGEST_BLOCKAGE: Duration = Duration::from_secs(15);

/// A guest has this long to take a refusal and answer it.
const TIME_TO_PART: Duration = Duration::from_secs(2);

/// In bytes. Only one message is ever waiting, but so may be the answers to any number of pings.
const MOST_UNSENT: usize = 64 * 1024;

pub enum Ending {
    HungUp,
    Refused(Refusal),
}

impl From<Refusal> for Ending {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

pub struct Line {
    socket: WebSocket,
    pub address: IpAddr,
    shared: Arc<Shared>,
    /// Of the server's limit on players.
    share: Option<Share>,
    /// When the messages so far would have finished coming, had they kept to the rate.
    paid_until: Instant,
    last_clear: Instant,
}

impl Line {
    pub fn prepare(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
        upgrade
            .max_message_size(LONGEST_MESSAGE)
            .max_frame_size(LONGEST_MESSAGE)
            .read_buffer_size(2 * LONGEST_MESSAGE)
            .write_buffer_size(0)
            .max_write_buffer_size(MOST_UNSENT)
    }

    pub fn new(socket: WebSocket, address: IpAddr, shared: Arc<Shared>) -> Self {
        let now = Instant::now();
        Self { socket, address, shared, share: None, paid_until: now, last_clear: now }
    }

    pub fn hold(&mut self, share: Share) {
        self.share = Some(share);
    }

    /// Nothing is lost if this is dropped before it is ready.
    pub async fn next(&mut self) -> Result<Bytes, Ending> {
        loop {
            let message = self.socket.recv().await.ok_or(Ending::HungUp)?.map_err(fault)?;
            self.charge()?;
            match message {
                Message::Binary(bytes) => return Ok(bytes),
                Message::Text(_) => return Err(Refusal::Malformed.into()),
                Message::Close(_) => return Err(Ending::HungUp),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    fn charge(&mut self) -> Result<(), Refusal> {
        let (now, price) = (Instant::now(), Duration::from_secs(1) / MESSAGES_PER_SECOND);
        self.paid_until = self.paid_until.max(now) + price;
        if self.paid_until > now + price * BURST { Err(Refusal::TooFast) } else { Ok(()) }
    }

    /// Whether the socket has taken all that it was given.
    pub fn is_clear(&mut self, now: Instant) -> Result<bool, Ending> {
        match self.socket.flush().now_or_never() {
            Some(flushed) => {
                self.last_clear = now;
                flushed.map(|()| true).map_err(fault)
            }
            None if now > self.last_clear + LONGEST_BLOCKAGE => Err(Refusal::Silent.into()),
            None => Ok(false),
        }
    }

    /// For a line that is clear. What the socket cannot take at once, `is_clear` goes on offering.
    pub fn send(&mut self, message: &[u8]) -> Result<(), Ending> {
        let message = Message::Binary(Bytes::copy_from_slice(message));
        self.socket.send(message).now_or_never().unwrap_or(Ok(())).map_err(fault)
    }

    /// Parts in a task of its own, so that nobody waits for it.
    pub fn close(mut self, ending: Ending) {
        let mut frame = None;
        if let Ending::Refused(refusal) = ending {
            self.shared.tell(Event::Refused { address: self.address, refusal });
            frame = Some(CloseFrame { code: refusal.code(), reason: refusal.reason().into() });
        }
        tokio::spawn(timeout(TIME_TO_PART, async move {
            let _it_may_be_gone = self.socket.send(Message::Close(frame)).await;
            // Closing with input unread would reset the connection, and could lose the reason.
            while let Some(Ok(_)) = self.socket.recv().await {}
            drop(self);
        }));
    }
}

fn fault(error: axum::Error) -> Ending {
    use tungstenite::Error::{Capacity, Protocol, Utf8};
    use tungstenite::error::ProtocolError::ResetWithoutClosingHandshake;

    match error.source().and_then(|source| source.downcast_ref()) {
        Some(Capacity(_)) => Refusal::TooLong.into(),
        Some(Protocol(ResetWithoutClosingHandshake)) => Ending::HungUp,
        Some(Protocol(_) | Utf8(_)) => Refusal::Malformed.into(),
        _ => Ending::HungUp,
    }
}
