//! Stylesheets.

use super::{COMMENT, Cutter, FUNCTION, KEYWORD, LITERAL, PROPERTY, STRING, TYPE, is_in_word};

pub fn cut(code: &mut Cutter) {
    let in_name = |byte| is_in_word(byte) || byte == b'-';
    // A statement is a selector if a block follows it, and else a declaration.
    let opens_block =
        |code: &Cutter| code.rest.bytes().find(|it| b"{};".contains(it)) == Some(b'{');
    let (mut is_selector, mut is_value) = (opens_block(code), false);
    while let Some(byte) = code.peek() {
        match *code.rest.as_bytes() {
            [b'/', b'*', ..] => code.take(COMMENT, code.through(2, "*/")),
            [b'/', b'/', ..] if !is_value => code.take(COMMENT, code.line().len()),
            [b'"' | b'\'', ..] => code.take_string(false),
            [b'{' | b'}' | b';', ..] => {
                code.skip(1);
                (is_selector, is_value) = (opens_block(code), false);
            }
            [b'@' | b'!', ..] => {
                code.take(KEYWORD, code.run(1, in_name));
                (is_selector, is_value) = (false, true);
            }
            [b'.' | b'#' | b':', ..] if is_selector => code.take(TYPE, code.run(1, in_name)),
            [b':', ..] => {
                code.skip(1);
                is_value = true;
            }
            [b'#' | b'0'..=b'9', ..] | [b'.' | b'-', b'0'..=b'9', ..] => {
                code.take(LITERAL, code.run(1, |byte| is_in_word(byte) || b".%".contains(&byte)));
            }
            _ if code.rest.starts_with("url(") => {
                code.take(FUNCTION, "url".len());
                code.skip(1);
                code.take(STRING, code.run(0, |byte| !b")\n".contains(&byte)));
            }
            _ if in_name(byte) || byte == b'$' => {
                let length = code.run(1, in_name);
                let class = match () {
                    () if code.rest[length..].starts_with('(') => FUNCTION,
                    () if is_selector => KEYWORD,
                    () if !is_value || byte == b'$' || code.rest.starts_with("--") => PROPERTY,
                    () => "",
                };
                code.take(class, length);
            }
            _ => code.skip(1),
        }
    }
}
