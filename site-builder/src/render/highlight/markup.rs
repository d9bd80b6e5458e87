//! HTML and XML, with the scripts, styles and template tags that they may hold.

use super::{
    COMMENT, Cutter, KEYWORD, PROPERTY, STRING, TYPE, css, is_in_word, languages, program,
};

pub fn cut(code: &mut Cutter) {
    while !code.rest.is_empty() {
        match *code.rest.as_bytes() {
            [b'<', b'!', b'-', b'-', ..] => code.take(COMMENT, code.through(4, "-->")),
            [b'<', b'!' | b'?', ..] => code.take(COMMENT, code.through(2, ">")),
            [b'<', b'/', ..] => tag(code, 2),
            [b'<', next, ..] if next.is_ascii_alphabetic() => tag(code, 1),
            [b'{', b'#', b' ', ..] => code.take(COMMENT, code.through(2, "#}")),
            [b'{', b'{' | b'%', ..] => template_tag(code),
            _ => code.skip(code.run(1, |byte| !b"<{".contains(&byte))),
        }
    }
}

fn is_in_name(byte: u8) -> bool {
    is_in_word(byte) || b"-:.@".contains(&byte)
}

/// `opening` is the length of `<` or `</`.
fn tag(code: &mut Cutter, opening: usize) {
    code.skip(opening);
    let name = &code.rest[..code.run(0, is_in_name)];
    code.take(KEYWORD, name.len());
    while let Some(byte) = code.peek().filter(|byte| !b"<>".contains(byte)) {
        match byte {
            b'"' | b'\'' => code.take(STRING, code.through(1, &code.rest[..1])),
            _ if is_in_name(byte) => code.take(PROPERTY, code.run(1, is_in_name)),
            _ => code.skip(1),
        }
    }
    let inside = |code: &Cutter, closer| code.rest.find(closer).unwrap_or(code.rest.len());
    match (opening, name, languages::named("js")) {
        (1, "style", _) => code.within(inside(code, "</style"), css::cut),
        (1, "script", Some(js)) => code.within(inside(code, "</script"), |it| program::cut(it, js)),
        _ => {}
    }
}

fn template_tag(code: &mut Cutter) {
    let mut is_statement = code.rest.starts_with("{%");
    let closer = if is_statement { "%}" } else { "}}" };
    code.take(TYPE, 2);
    while let Some(byte) = code.peek().filter(|_| !code.rest.starts_with(closer)) {
        match byte {
            b'"' | b'\'' => code.take_string(false),
            _ if is_in_word(byte) => {
                code.take(if is_statement { KEYWORD } else { "" }, code.run(1, is_in_word));
                is_statement = false;
            }
            _ => code.skip(1),
        }
    }
    code.take(TYPE, 2);
}
