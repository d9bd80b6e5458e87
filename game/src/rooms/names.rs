//! What rooms and players may be called.

use alloc::string::String;

/// In characters.
pub const LONGEST_NAME: usize = 16;
pub const LONGEST_ROOM_NAME: usize = 32;

/// Such a name needs no escaping, so it has one spelling for a proxy to hash.
pub fn is_room_name(name: &str) -> bool {
    (1..=LONGEST_ROOM_NAME).contains(&name.len())
        && name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_'))
}

/// It may be empty: a page then calls the player by their colour.
pub(super) fn is_player_name(name: &str) -> bool {
    name.chars().enumerate().all(|(place, it)| place < LONGEST_NAME && is_plain(it))
}

/// What a room will take of a name as it was typed or pasted.
pub fn tidy_name(typed: &str) -> String {
    let mut name = String::new();
    let plain = typed.chars().filter(|&it| is_plain(it)).skip_while(|&it| it == ' ');
    plain.take(LONGEST_NAME).for_each(|it| name.push(it));
    name.trim_ascii_end().into()
}

/// Not a control, a line break, or a mark that turns round the text that follows it.
fn is_plain(character: char) -> bool {
    !matches!(
        character,
        '\0'..='\x1f' | '\x7f'..='\u{9f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    )
}
