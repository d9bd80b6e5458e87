//! A connection to a room on a server, which mends itself.
//!
//! Time is counted in a timer's calls, not read from a clock, so that a page which has been frozen
//! does not blame the server for the silence.

use alloc::string::String;
use alloc::vec::Vec;

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::Event;

use super::line::Trouble;
use crate::rooms::{Refusal, seconds};
use crate::web::app::listen;
use crate::web::dom::document;

const CHECKS_PER_SECOND: u32 = 2;

/// In checks: how long a socket may say nothing, which is three beats, and the longest wait before
/// another try while a seat is kept, and afterwards.
const PATIENCE: u32 = 3 * seconds::BEAT * CHECKS_PER_SECOND;
const KEEN_WAIT: u32 = 2 * CHECKS_PER_SECOND;
const SLOW_WAIT: u32 = 5 * CHECKS_PER_SECOND;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = web_sys::EventTarget)]
    type WebSocket;

    /// Throws where the page may not reach that address.
    #[wasm_bindgen(constructor, catch)]
    fn new(url: &str) -> Result<WebSocket, JsValue>;
    #[wasm_bindgen(method, setter = binaryType)]
    fn set_binary_type(this: &WebSocket, kind: &str);
    #[wasm_bindgen(method)]
    fn send(this: &WebSocket, message: &[u8]);
    #[wasm_bindgen(method)]
    fn close(this: &WebSocket);

    type SocketEvent;

    #[wasm_bindgen(method, getter)]
    fn data(this: &SocketEvent) -> JsValue;
    #[wasm_bindgen(method, getter)]
    fn code(this: &SocketEvent) -> u16;

    #[wasm_bindgen(js_name = setInterval)]
    fn set_interval(callback: &Function, milliseconds: u32);
}

pub struct Socket {
    url: String,
    /// Hears every socket's events, and the timer.
    listener: Function,
    socket: Option<WebSocket>,
    greeted: bool,
    pub trouble: Option<Trouble>,
    /// In checks: since anything happened to the socket, and since the room was last heard.
    quiet: u32,
    outage: u32,
    failures: u32,
}

impl Socket {
    pub fn open(url: String, listener: Function) -> Self {
        set_interval(&listener, 1000 / CHECKS_PER_SECOND);
        let trouble = Some(Trouble::Connecting);
        let mut socket = Self {
            url,
            listener,
            socket: None,
            greeted: false,
            trouble,
            quiet: 0,
            outage: 0,
            failures: 0,
        };
        socket.connect();
        socket
    }

    pub fn send(&self, message: &[u8]) {
        self.socket.iter().filter(|_| self.greeted).for_each(|socket| socket.send(message));
    }

    /// Takes what the listener heard, and gives any message from the room.
    pub fn hear(&mut self, event: &Event, hello: &[u8]) -> Option<Vec<u8>> {
        if !event.is_object() {
            self.check();
            return None;
        }
        // One that was given up on may still have its say.
        let socket: &JsValue = self.socket.as_ref()?;
        if event.target().is_none_or(|target| JsValue::from(target) != *socket) {
            return None;
        }
        let details: &SocketEvent = event.unchecked_ref();
        self.quiet = 0;
        match event.type_().as_str() {
            "open" => {
                self.greeted = true;
                self.send(hello);
            }
            "close" => self.lose(Refusal::from_code(details.code())),
            _ => {
                (self.trouble, self.outage, self.failures) = (None, 0, 0);
                return Some(Uint8Array::new(&details.data()).to_vec());
            }
        }
        None
    }

    /// Does not wait for its next try.
    pub fn hurry(&mut self) {
        if self.is_waiting() {
            self.connect();
        }
    }

    fn is_waiting(&self) -> bool {
        self.socket.is_none() && !matches!(self.trouble, Some(Trouble::Refused(_)))
    }

    /// Starts afresh, even after a refusal.
    pub fn retry(&mut self) {
        if self.socket.is_none() {
            (self.trouble, self.outage) = (Some(Trouble::Connecting), 0);
            self.connect();
        }
    }

    /// Ends this connection. Another follows, unless it would only be refused again.
    pub fn lose(&mut self, why: Option<Refusal>) {
        self.socket.take().iter().for_each(WebSocket::close);
        (self.greeted, self.quiet) = (false, 0);
        self.failures += 1;
        self.trouble = Some(match (why, self.trouble) {
            (None | Some(Refusal::Silent | Refusal::TooFast | Refusal::Broken), trouble) => {
                match trouble {
                    None | Some(Trouble::Cut) => Trouble::Cut,
                    Some(Trouble::Restarting) => Trouble::Restarting,
                    _ => Trouble::Down,
                }
            }
            (Some(Refusal::Closing), _) => Trouble::Restarting,
            (Some(refusal), _) => Trouble::Refused(refusal),
        });
    }

    fn connect(&mut self) {
        self.quiet = 0;
        let Ok(socket) = WebSocket::new(&self.url) else { return self.lose(None) };
        socket.set_binary_type("arraybuffer");
        listen(&socket, &["open", "message", "close"], &self.listener, false);
        self.socket = Some(socket);
    }

    fn check(&mut self) {
        self.quiet += 1;
        self.outage += u32::from(self.trouble.is_some());
        let is_seat_kept = self.outage < seconds::SEAT_KEPT * CHECKS_PER_SECOND;
        if !is_seat_kept && matches!(self.trouble, Some(Trouble::Cut | Trouble::Restarting)) {
            self.trouble = Some(Trouble::Down);
        }
        if self.socket.is_some() && self.quiet > PATIENCE {
            self.lose(None);
        } else if self.is_waiting() {
            let wait = if is_seat_kept { self.failures.min(KEEN_WAIT) } else { SLOW_WAIT };
            if self.quiet >= wait && (is_seat_kept || !document().hidden()) {
                self.connect();
            }
        }
    }
}
