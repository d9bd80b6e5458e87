//! The way to the room that the address names, and who this tab is there.

use alloc::boxed::Box;
use alloc::string::String;

use js_sys::Function;
use wasm_bindgen::prelude::wasm_bindgen;

use super::local::Local;
use super::socket::Socket;
use crate::codec;
use crate::rooms::address::{Destination, new_room_name};
use crate::rooms::{Refusal, Round};
use crate::web::dom::{Element, address, window};
use crate::web::shell::storage;
use crate::web::text::{decimal, join};
use crate::web::unchecked::replaceState;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = crypto, js_name = getRandomValues)]
    fn fill_at_random(bytes: &mut [u8]);
}

/// Why the room cannot be heard. All but a refusal mend themselves.
#[derive(Clone, Copy, PartialEq)]
pub enum Trouble {
    Connecting,
    /// The seat is being kept.
    Cut,
    Restarting,
    Down,
    Refused(Refusal),
}

impl Trouble {
    /// That of its message in the page.
    pub fn name(self) -> &'static str {
        match self {
            Self::Connecting => "connecting",
            Self::Cut => "cut",
            Self::Restarting => "restarting",
            Self::Down => "down",
            Self::Refused(refusal) => refusal.name(),
        }
    }
}

pub enum Line<R: Round> {
    /// Not opened yet, or never to be.
    Closed(Trouble),
    Local(Box<Local<R>>),
    Remote(Socket),
}

impl<R: Round> Line<R> {
    /// `server` is empty on a site that has none.
    pub fn open(room: Option<&str>, server: &str, hello: &[u8], listener: Function) -> Self {
        let address = address();
        if server.is_empty() || address.query("bots").is_some() {
            let seed = address.query("seed").and_then(codec::decimal).unwrap_or_else(secret);
            return Self::Local(Box::new(Local::open(seed, hello)));
        }
        let Some(room) = room else { return Self::Closed(Trouble::Refused(Refusal::BadRoom)) };
        let origin = window().location().origin().unwrap_or_default();
        let own = join(&["ws", origin.get("http".len()..).unwrap_or_default()]);
        let server = if server == "/" { &own } else { server };
        Self::Remote(Socket::open(join(&[server, "/rooms/", R::GAME, "/", room]), listener))
    }

    pub fn trouble(&self) -> Option<Trouble> {
        match self {
            Self::Closed(trouble) => Some(*trouble),
            Self::Local(_) => None,
            Self::Remote(socket) => socket.trouble,
        }
    }

    pub fn send(&mut self, message: &[u8]) {
        match self {
            Self::Closed(_) => {}
            Self::Local(local) => local.send(message),
            Self::Remote(socket) => socket.send(message),
        }
    }
}

/// The name of the room, unless the address has one that no room could. If it has none, the room
/// is a new one, and the address is made to say so.
pub fn room_name(element: &Element) -> Option<String> {
    match Destination::of(&address()) {
        Destination::Named(name) => Some(name),
        Destination::Misnamed => None,
        Destination::New => {
            let name = new_room_name(secret());
            if !element.get("data-server").is_empty() && address().query("bots").is_none() {
                replaceState(0, "", &join(&["?room=", &name]));
            }
            Some(name)
        }
    }
}

/// This tab's claim to its place in a room. It outlasts a reload, and another tab has its own.
pub fn token(game: &str, room: &str) -> u64 {
    let key = join(&[&storage::prefix(), "token:", game, "/", room]);
    let session = window().session_storage().ok().flatten();
    let kept = session.as_ref().and_then(|session| session.get_item(&key).ok()?);
    let token = kept.and_then(|kept| codec::decimal(kept.as_bytes())).unwrap_or_else(secret);
    let _ = session.map(|session| session.set_item(&key, &decimal(token)));
    token
}

fn secret() -> u64 {
    let mut bytes = [0; 8];
    fill_at_random(&mut bytes);
    u64::from_le_bytes(bytes)
}
