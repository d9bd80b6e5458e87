//! The setting `rooms`: the address of the server where people play together.

use ::url::{Host, Url};
use serde::{Deserialize, Serialize};

use crate::problem::BEFORE_REMEDY;

/// What a page puts before `/rooms/GAME/NAME`.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct RoomServer(String);

impl RoomServer {
    /// Whatever host the page came from, by whatever name.
    pub fn beside_the_site() -> Self {
        Self("/".to_owned())
    }

    /// What the security policy must allow, if it is not the site's own.
    pub fn origin(&self) -> Option<String> {
        Some(Url::parse(&self.0).ok()?.origin().ascii_serialization())
    }
}

impl TryFrom<String> for RoomServer {
    type Error = String;

    /// People also write it as a web address, as a bare host, or with the rooms' own path.
    fn try_from(written: String) -> Result<Self, String> {
        let mistake = |cause: &str| {
            let remedy =
                "write it like \"wss://rooms.example.org\", or \"/\" for the site's own host";
            format!("`{written}` {cause}{BEFORE_REMEDY}{remedy}")
        };
        let text = written.trim();
        if text == "/" {
            return Ok(Self::beside_the_site());
        }
        let whole = if text.contains("://") { text.to_owned() } else { format!("wss://{text}") };
        let url = Url::parse(&whole).ok().filter(|_| !text.starts_with('/'));
        let url = url.ok_or_else(|| mistake("is not a server's address"))?;
        let scheme = match url.scheme() {
            "ws" | "http" => "ws",
            "wss" | "https" => "wss",
            _ => return Err(mistake("is not a WebSocket's address")),
        };
        if url.query().or(url.fragment()).or(url.password()).is_some() || !url.username().is_empty()
        {
            return Err(mistake("has more than a host, a port and a path"));
        }
        let is_plain = |it: char| it.is_ascii_alphanumeric() || "-.".contains(it);
        let host = match url.host() {
            Some(Host::Domain(name)) if name.chars().all(is_plain) => name.to_owned(),
            Some(Host::Ipv4(address)) => address.to_string(),
            _ => return Err(mistake("has a host that a security policy cannot name")),
        };
        let port = url.port().map(|port| format!(":{port}")).unwrap_or_default();
        let path = url.path().trim_end_matches('/');
        Ok(Self(format!("{scheme}://{host}{port}{}", path.strip_suffix("/rooms").unwrap_or(path))))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(written: &str) -> Result<RoomServer, String> {
        written.to_owned().try_into()
    }

    #[test]
    fn every_way_to_write_one_server_gives_the_same() {
        for written in ["wss://a.org", " https://A.org:443/ ", "a.org", "wss://a.org/rooms/"] {
            assert_eq!(read(written).unwrap().0, "wss://a.org", "{written}");
        }
        let server = read("http://127.0.0.1:8080/play/").unwrap();
        assert_eq!(server.0, "ws://127.0.0.1:8080/play");
        assert_eq!(server.origin().unwrap(), "ws://127.0.0.1:8080");
        assert_eq!(read("/").unwrap().origin(), None);
    }

    #[test]
    fn what_is_no_server_is_refused() {
        for written in ["", "/play", "ftp://a.org", "a.org?x", "wss://me@a.org", "a;b.org", "[::1]"]
        {
            assert!(read(written).unwrap_err().contains("wss://rooms.example.org"), "{written}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn no_address_can_leave_its_directive(text in "(wss?://)?[a'\";,<&* .:/é1]{0,8}") {
            if let Some(origin) = read(&text).ok().and_then(|it| it.origin()) {
                prop_assert!(!origin.contains(['"', '\'', ';', ',', '<', '&', '*', ' ', 'é']));
            }
        }
    }
}
