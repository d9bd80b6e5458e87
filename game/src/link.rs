//! Reading a link that has been through chat, mail and other people's hands.

use alloc::string::String;
use alloc::vec::Vec;

use crate::codec::Unreadable;

/// A version, its dot, two numbers and a checksum.
const SHORTEST_CODE: usize = 10;

/// A link with its wear undone: escapes decoded, and wraps, spaces and quoting marks taken out.
pub(crate) struct Link(Vec<u8>);

impl Link {
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn clean(link: String) -> Self {
        Self(link.into_bytes())
    }

    pub fn mended(worn: &str) -> Self {
        let mut text = Vec::new();
        for mut byte in worn.bytes() {
            // Decoding as it goes also undoes an escape that was itself escaped.
            while let [.., b'%', high] = text[..]
                && let (Some(high), Some(low)) = (hex(high), hex(byte))
            {
                text.truncate(text.len() - 2);
                byte = high << 4 | low;
            }
            if byte == b';' && text.ends_with(b"&amp") {
                text.truncate(text.len() - 3);
            } else if byte.is_ascii_graphic() && !matches!(byte, b'>' | b'\\') {
                text.push(byte);
            }
        }
        Self(text)
    }

    /// A parameter before the `#`. One with no `=` has an empty value.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn query(&self, name: &str) -> Option<&[u8]> {
        parameter(self.halves().0, name).map(|rest| trimmed(rest.get(1..).unwrap_or_default()))
    }

    /// The code that follows `#NAME=`. Without the `=`, it is only the name of a heading.
    pub fn code(&self, name: &str) -> Option<&str> {
        parameter(self.halves().1, name)?.strip_prefix(b"=").map(code_at)
    }

    /// Whether something like a code is left after the `#`, whatever became of its name.
    #[cfg(any(target_arch = "wasm32", test))]
    pub fn has_stray_code(&self) -> bool {
        let fragment = self.halves().1;
        fragment.len() > SHORTEST_CODE && fragment.contains(&b'.')
    }

    fn halves(&self) -> (&[u8], &[u8]) {
        let text = &self.0;
        text.split_at(text.iter().position(|&byte| byte == b'#').unwrap_or(text.len()))
    }
}

/// The code in a replay's or a challenge's link, in its fragment alone, or given bare.
pub(crate) fn replay_code(worn: &str) -> Result<String, Unreadable> {
    let link = Link::mended(worn);
    let bare = &link.0[link.0.iter().take_while(|byte| !byte.is_ascii_alphanumeric()).count()..];
    let named = link.code("replay").or(link.code("challenge"));
    plausible(named.unwrap_or(code_at(bare))).map(String::from)
}

/// Refuses what was never a code, such as `3.14`, before its first digit is taken for a version.
pub(crate) fn plausible(code: &str) -> Result<&str, Unreadable> {
    let has_letters = code.bytes().any(|byte| byte.is_ascii_alphabetic());
    if code.len() >= SHORTEST_CODE && has_letters { Ok(code) } else { Err(Unreadable::Damaged) }
}

/// What follows `name` in the first parameter that is called so.
fn parameter<'a>(text: &'a [u8], name: &str) -> Option<&'a [u8]> {
    text.split(|byte| matches!(byte, b'?' | b'&' | b'#')).find_map(|parameter| {
        let (called, rest) = parameter.split_at_checked(name.len())?;
        let is_whole = rest.first() == Some(&b'=') || trimmed(rest).is_empty();
        let matches = called.iter().zip(name.bytes()).all(|(&a, b)| a | 0x20 == b);
        (matches && is_whole).then_some(rest)
    })
}

/// The code that `text` begins with.
fn code_at(text: &[u8]) -> &str {
    let belongs = |byte: &&u8| byte.is_ascii_alphanumeric() || matches!(byte, b'.' | b'-' | b'_');
    let code = trimmed(text.split_at(text.iter().take_while(belongs).count()).0);
    // SAFETY: every byte of it is ASCII. Checking again would cost the wasm 300 bytes.
    unsafe { str::from_utf8_unchecked(code) }
}

/// Without the punctuation of the sentence that it ended.
fn trimmed(mut value: &[u8]) -> &[u8] {
    while let [rest @ .., last] = value
        && !last.is_ascii_alphanumeric()
    {
        value = rest;
    }
    value
}

fn hex(digit: u8) -> Option<u8> {
    char::from(digit).to_digit(16).map(|value| value as u8)
}

#[cfg(all(test, not(target_arch = "wasm32")))]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const CODE: &str = "1.aB_c-D9x0k3v7q";

    #[test]
    fn a_worn_link_gives_the_code_of_a_clean_one() {
        for worn in [
            "https://example.org/#replay=1.aB_c-D9x0k3v7q",
            "https://example.org/#challenge=1.aB_c-D9x0k3v7q",
            "(see https://example.org/#replay=1.aB_c-D9x0k3v7q).",
            "<https://example.org/?utm_source=x&amp;a=b#replay=1.aB_c-D9x0k3v7q>",
            "https://example.org/#replay=1.aB_c-D9x0k3v7q?fbclid=IwAR0&x=1",
            "https://example.org/#replay%3D1.aB%5Fc-D9x0k3v7q%E2%80%A6",
            "https://example.org/%23replay%253D1.aB\\_c-D9x0k3v7q",
            "https://example.org/#replay=1.aB_c-\r\n> D9x0%20k3v7q",
            "#Replay=1.aB_c-D9x\u{200b}0k3v7q!”",
            " \"1.aB_c-D9x0k3v7q\".\n",
        ] {
            assert_eq!(replay_code(worn).as_deref(), Ok(CODE), "{worn}");
        }
    }

    #[test]
    fn what_was_never_a_code_is_not_blamed_on_newer_rules() {
        for text in ["3.14", "3.14159265358979", "", "#replay=", "2.0b", "https://example.org/"] {
            assert_eq!(replay_code(text), Err(Unreadable::Damaged), "{text}");
        }
    }

    #[test]
    fn a_parameter_survives_punctuation_and_trackers() {
        for worn in ["?seed=42", "?utm_x=1&amp;seed=42).", "?Seed%3D42?ref=a", "?seed=%2042#top"] {
            assert_eq!(Link::mended(worn).query("seed"), Some(&b"42"[..]), "{worn}");
        }
        assert_eq!(Link::mended("?daily.").query("daily"), Some(&b""[..]));
    }

    #[test]
    fn a_heading_or_a_longer_name_is_not_a_parameter() {
        let link = Link::mended("?seed_id=3&seedling#replay");
        assert_eq!((link.query("seed"), link.code("replay")), (None, None));
        assert_eq!(Link::mended("#practice").query("practice"), None);
        assert!(!Link::mended("#how-to-play-it").has_stray_code());
        assert!(Link::mended("#repaly=1.aB_c-D9x0k3v7q").has_stray_code());
    }

    proptest! {
        #![proptest_config(crate::properties::seeded())]

        #[test]
        fn any_code_comes_back_from_any_wear(
            code in "1\\.[a-z][0-9a-zA-Z_-]{6,60}[0-9a-v]",
            wear in prop::collection::vec(0..6u8, 72),
            ending in "[.,!?)\\]\"' ]{0,3}",
        ) {
            let worn: String = (format!("#replay={code}").chars().zip(wear))
                .map(|(character, wear)| match wear {
                    0 => format!("%{:02X}", character as u8),
                    1 => format!("{character}\n> "),
                    _ => character.into(),
                })
                .collect();
            prop_assert_eq!(replay_code(&format!("https://a.b/{worn}{ending}")), Ok(code));
        }

        #[test]
        fn any_text_mends_to_printable_ascii(text in "(\\PC|%[0-9a-f]{0,2}|&amp;|#replay=){0,40}") {
            prop_assert!(Link::mended(&text).0.iter().all(u8::is_ascii_graphic));
            let _ = replay_code(&text);
        }
    }
}
