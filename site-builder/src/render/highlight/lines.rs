//! The languages in which the start of a line says what it is.

use super::{ADDED, COMMENT, Cutter, KEYWORD, LITERAL, PROPERTY, REMOVED, STRING, TYPE};
use super::{is_in_word, languages, program};

/// Gives `cut` each line in turn, without its end.
fn each_line<'a>(code: &mut Cutter<'a>, mut cut: impl FnMut(&mut Cutter<'a>)) {
    while !code.rest.is_empty() {
        code.within(code.line().len(), &mut cut);
        code.skip(1);
    }
}

pub fn yaml(code: &mut Cutter) {
    // The indent of the key whose `|` or `>` made the deeper lines text.
    let mut text_under = None;
    each_line(code, |line| {
        let width = line.rest.len();
        line.skip_spaces();
        if line.rest.is_empty() || text_under.is_some_and(|indent| width - line.rest.len() > indent)
        {
            return line.take(STRING, line.rest.len());
        }
        line.rest = line.rest.trim_start_matches("- ");
        let indent = width - line.rest.len();
        let colon = line.rest.find(": ").or(line.rest.strip_suffix(':').map(str::len));
        let is_key = |&end: &usize| {
            !line.rest.starts_with(['#', '[', '{']) && line.string(false).is_none_or(|it| it <= end)
        };
        if let Some(end) = colon.filter(is_key) {
            line.take(PROPERTY, end);
            line.skip(1);
            line.skip_spaces();
        }
        text_under = line.rest.starts_with(['|', '>']).then_some(indent);
        let plain = line.rest.split(" #").next().unwrap_or_default().trim_end();
        if !line.rest.starts_with(['"', '\'', '[', '{', '#']) {
            line.take(if is_constant(plain) { LITERAL } else { "" }, plain.len());
        }
        values(line);
    });
}

pub fn toml(code: &mut Cutter) {
    while !code.rest.is_empty() {
        code.skip_spaces();
        let line = code.line();
        if line.starts_with('[') && !line.contains(',') {
            code.take(TYPE, line.rfind(']').map_or(line.len(), |end| end + 1));
        } else if line.starts_with(';') {
            code.take(COMMENT, line.len());
        } else if let Some((key, _)) =
            line.split_once('=').filter(|_| !line.starts_with(['#', '"', '{']))
        {
            code.take(PROPERTY, key.trim_end().len());
        }
        values(code);
        code.skip(1);
    }
}

/// Strings, numbers and a comment, up to the end of a line.
fn values(code: &mut Cutter) {
    while let Some(byte) = code.peek().filter(|byte| *byte != b'\n') {
        match *code.rest.as_bytes() {
            [b'#', ..] => code.take(COMMENT, code.line().len()),
            [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => {
                code.take(STRING, code.through(3, &code.rest[..3]))
            }
            [b'"' | b'\'', ..] => code.take_string(false),
            _ if is_in_word(byte) => {
                let length = code.run(1, |byte| is_in_word(byte) || b".-:/#'".contains(&byte));
                code.take(if is_constant(&code.rest[..length]) { LITERAL } else { "" }, length);
            }
            _ => code.skip(1),
        }
    }
}

/// A number, a date or a truth.
fn is_constant(text: &str) -> bool {
    let is_numeric = text.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
        && text.bytes().all(|byte| byte.is_ascii_digit() || b".-_:+eTZ".contains(&byte));
    is_numeric || ["true", "false", "null", "~"].contains(&text)
}

pub fn diff(code: &mut Cutter) {
    each_line(code, |line| {
        let class = match line.rest.as_bytes() {
            [b'+', b'+', b'+', b' ', ..] | [b'-', b'-', b'-', b' ', ..] | [b'@', b'@', ..] => {
                COMMENT
            }
            [b'+', ..] => ADDED,
            [b'-', ..] => REMOVED,
            _ => "",
        };
        line.take(class, line.rest.len());
    });
}

/// Commands after a prompt, among what they print.
pub fn console(code: &mut Cutter) {
    each_line(code, |line| {
        let has_prompt = ["$ ", "> ", "% ", "# "].iter().any(|it| line.rest.starts_with(it));
        if let Some(shell) = languages::named("sh").filter(|_| has_prompt) {
            line.take(COMMENT, 1);
            program::cut(line, shell);
        }
    });
}

pub fn markdown(code: &mut Cutter) {
    each_line(code, |line| {
        if line.rest.starts_with('#') {
            line.take(KEYWORD, line.rest.len());
        } else if ["```", "---", "+++"].iter().any(|it| line.rest.starts_with(it)) {
            line.take(COMMENT, line.rest.len());
        }
        while !line.rest.is_empty() {
            match line.rest.as_bytes() {
                [b'`', ..] => line.take_string(false),
                [b']', b'(', ..] => {
                    line.skip(2);
                    line.take(PROPERTY, line.run(0, |byte| byte != b')'));
                }
                _ => line.skip(1),
            }
        }
    });
}
