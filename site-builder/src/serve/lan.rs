//! The addresses at which a preview can be reached.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

pub fn welcome(listening: SocketAddr) -> io::Result<String> {
    let port = listening.port();
    let here = format!("Serving at http://{}:{port}/ (Ctrl+C to stop)\n", Ipv4Addr::LOCALHOST);
    if listening.ip().is_loopback() {
        return Ok(here);
    }
    let interfaces = if_addrs::get_if_addrs()?;
    let connected = interfaces.iter().filter(|interface| interface.is_oper_up());
    Ok(here + &for_others(connected.map(|it| (it.name.as_str(), it.ip())), port))
}

fn for_others<'a>(interfaces: impl Iterator<Item = (&'a str, IpAddr)>, port: u16) -> String {
    let lines: String = interfaces
        .filter(|(_, address)| address.is_ipv4() && !address.is_loopback())
        .map(|(name, address)| format!("  http://{address}:{port}/  ({name})\n"))
        .collect();
    if lines.is_empty() {
        return "This computer is on no network, so no other device can reach it yet.\n".into();
    }
    format!("To play together, open this on every device, this one too:\n{lines}")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(interfaces: &[(&str, &str)]) -> String {
        for_others(interfaces.iter().map(|(name, it)| (*name, it.parse().unwrap())), 8000)
    }

    #[test]
    fn only_addresses_that_a_phone_could_use_are_offered() {
        let text = told(&[("lo", "127.0.0.1"), ("wlan0", "fe80::1"), ("wlan0", "192.168.1.7")]);
        assert_eq!(
            text.lines().skip(1).collect::<Vec<_>>(),
            ["  http://192.168.1.7:8000/  (wlan0)"]
        );
        assert!(told(&[("lo", "127.0.0.1")]).contains("on no network"));
    }
}
