//! Whom a connection is from.

use std::net::{IpAddr, Ipv6Addr, SocketAddr};

use axum::http::HeaderMap;

/// Each proxy adds the address that it heard from to the end of `X-Forwarded-For`. So the list is
/// read backwards for as long as its source is trusted: what comes before, a client can invent.
pub fn client(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    let lines = headers.get_all("x-forwarded-for").iter();
    let mut hops = lines.flat_map(|line| line.as_bytes().split(|byte| *byte == b',')).rev();
    let mut client = peer.to_canonical();
    while proxies.contains(&client)
        && let Some(hop) = hops.next().and_then(parse)
    {
        client = hop.to_canonical();
    }
    client
}

/// Some proxies give the port too.
fn parse(hop: &[u8]) -> Option<IpAddr> {
    let hop = str::from_utf8(hop).ok()?.trim();
    hop.parse().or_else(|_| hop.parse().map(|it: SocketAddr| it.ip())).ok()
}

/// What counts as one address. With IPv6, a subscriber chooses the last 64 bits freely.
pub fn household(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V4(_) => address,
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
    }
}
