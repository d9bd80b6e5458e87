//! Which sites' pages may connect.

use std::net::IpAddr;
use std::str::FromStr;

use axum::http::{HeaderMap, Uri, header};

/// A site, as a browser names it: a scheme, a host and a port.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    secure: bool,
    host: String,
    port: u16,
}

/// Takes the address of any page of the site.
impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        const REMEDY: &str = "give the site's whole address, such as https://example.org";
        let url: Uri = url.trim().to_ascii_lowercase().parse().map_err(|_| REMEDY)?;
        let (secure, usual_port) = match url.scheme_str() {
            Some("https") => (true, 443),
            Some("http") => (false, 80),
            _ => return Err(REMEDY),
        };
        let host = url.host().filter(|host| !host.is_empty()).ok_or(REMEDY)?;
        if host.contains('*') {
            return Err("a host cannot have a wildcard: name each site");
        }
        Ok(Self { secure, host: host.to_owned(), port: url.port_u16().unwrap_or(usual_port) })
    }
}

impl Origin {
    fn is_loopback(&self) -> bool {
        let address = self.host.trim_matches(['[', ']']).parse();
        self.host == "localhost" || address.is_ok_and(|address: IpAddr| address.is_loopback())
    }
}

/// This keeps other sites' pages out. A program can claim any origin, so it need claim none.
pub fn is_allowed(headers: &HeaderMap, allowed: &[Origin]) -> bool {
    let Some(claim) = headers.get(header::ORIGIN) else { return true };
    let claim = claim.to_str().unwrap_or_default();
    let Ok(origin) = claim.parse() else { return false };
    if !allowed.is_empty() {
        return allowed.contains(&origin);
    }
    let hosts = claim.split_once("://").zip(headers.get(header::HOST));
    origin.is_loopback() || hosts.is_some_and(|((_, theirs), ours)| theirs == ours)
}
