//! Programming languages, which differ here only by a table.

use super::languages::{Language, Style};
use super::{COMMENT, Cutter, FUNCTION, KEYWORD, LITERAL, PROPERTY, STRING, TYPE, is_in_word};

/// The words after which a name is a function's.
const DEFINERS: [&str; 5] = ["fn", "def", "func", "function", "fun"];

pub fn cut(code: &mut Cutter, language: &Language) {
    // The last byte, the last that was no space, and whether a definer came just before.
    let (mut last, mut last_mark, mut is_defining) = (b'\n', b'\n', false);
    while let Some(byte) = code.peek() {
        let before = code.rest;
        if byte == b' ' {
            code.skip_spaces();
            last = b' ';
            continue;
        } else if byte.is_ascii_digit() {
            number(code, language, last);
        } else if is_in_word(byte) || !byte.is_ascii() {
            word(code, language, last_mark, is_defining);
        } else if !comment(code, language, last) {
            punctuation(code, language, last, last_mark);
        }
        let taken = &before[..before.len() - code.rest.len()];
        is_defining = DEFINERS.contains(&taken);
        last = taken.bytes().last().unwrap_or(last);
        last_mark = if byte == b'\t' { last_mark } else { last };
    }
}

fn number(code: &mut Cutter, language: &Language, last: u8) {
    let run = &code.rest[..code.run(1, is_in_word)];
    let has_fraction = matches!(code.rest.as_bytes()[run.len()..], [b'.', b'0'..=b'9', ..]);
    let length = if has_fraction { code.run(run.len() + 1, is_in_word) } else { run.len() };
    // Among a command's arguments, digits are mostly parts of names.
    let is_in_name = language.style == Style::Shell
        && (last != b' ' || !code.rest[length..].starts_with([' ', '\n']));
    code.take(if is_in_name { "" } else { LITERAL }, length);
}

fn word(code: &mut Cutter, language: &Language, last_mark: u8, is_defining: bool) {
    let is_shell = language.style == Style::Shell;
    let length = code.run(1, |byte| is_in_word(byte) || is_shell && b"-./".contains(&byte));
    let (word, after) = code.rest.split_at(length);
    if language.style == Style::Rust
        && let Some(length) = raw_string(word, after)
    {
        return code.take(STRING, length);
    }
    let is_command = is_shell && b"\n|&;($".contains(&last_mark);
    let class = match language.class_of(word).filter(|_| last_mark != b'.') {
        Some(class) if !is_shell || is_command || ["in", "then", "do"].contains(&word) => class,
        _ if is_shell && after.starts_with('=') && last_mark != b'-' => PROPERTY,
        _ if is_command => FUNCTION,
        _ if is_shell => "",
        _ if is_defining
            || after.starts_with('(')
            || after.starts_with("!(")
            || after.starts_with("![") =>
        {
            FUNCTION
        }
        _ if word.as_bytes()[0].is_ascii_uppercase()
            && word.bytes().any(|it| it.is_ascii_lowercase()) =>
        {
            TYPE
        }
        _ => "",
    };
    code.take(class, length);
}

/// Rust's `r#"..."#`.
fn raw_string(word: &str, after: &str) -> Option<usize> {
    let inside =
        after.trim_start_matches('#').strip_prefix('"').filter(|_| ["r", "br"].contains(&word))?;
    let closer = format!("\"{}", &after[..after.len() - inside.len() - 1]);
    let length = inside.find(&closer).map_or(inside.len(), |at| at + closer.len());
    Some(word.len() + after.len() - inside.len() + length)
}

fn comment(code: &mut Cutter, language: &Language, last: u8) -> bool {
    let (open, close) = language.block_comment;
    if !open.is_empty() && code.rest.starts_with(open) {
        code.take(COMMENT, code.through(open.len(), close));
    } else if code.rest.starts_with(language.comment)
        && (language.style != Style::Shell || last.is_ascii_whitespace())
    {
        code.take(COMMENT, code.line().len());
    } else {
        return false;
    }
    true
}

fn punctuation(code: &mut Cutter, language: &Language, last: u8, last_mark: u8) {
    let style = language.style;
    match *code.rest.as_bytes() {
        [b'"', b'"', b'"', ..] | [b'\'', b'\'', b'\'', ..] => {
            code.take(STRING, code.through(3, &code.rest[..3]));
        }
        // A lifetime or a label, and not a character.
        [b'\'', first, ..]
            if style == Style::Rust && is_in_word(first) && !code.rest[2..].starts_with('\'') =>
        {
            code.take(PROPERTY, code.run(1, is_in_word));
        }
        [b'\'', ..] if style == Style::Primed && is_in_word(last) => code.skip(1),
        [b'"', ..] if style == Style::Json => {
            let length = code.string(false).unwrap_or(1);
            code.take(
                if code.rest[length..].trim_start().starts_with(':') { PROPERTY } else { STRING },
                length,
            );
        }
        [b'"', ..] => code.take_string(matches!(style, Style::Rust | Style::Shell)),
        [b'\'', ..] => code.take_string(false),
        [b'`', ..] => code.take_string(true),
        [b'/', ..] if style == Style::Script && b"(,=:[!&|?".contains(&last_mark) => {
            code.take_string(false)
        }
        [b'\\', ..] => code.skip(2),
        [b'#', b'[' | b'!', ..] if style == Style::Rust => {
            code.take(PROPERTY, code.through(0, "]").min(code.line().len()))
        }
        [b'#', b'a'..=b'z', ..] if last_mark == b'\n' && style != Style::Script => {
            code.take(KEYWORD, code.run(1, is_in_word))
        }
        [b'$', b'{', ..] if style == Style::Shell => {
            code.take(PROPERTY, code.run(2, |it| !b"}\n".contains(&it)) + 1)
        }
        [b':', next, ..]
            if style == Style::Symbolic && next.is_ascii_alphabetic() && last != b':' =>
        {
            code.take(LITERAL, code.run(1, is_in_word));
        }
        [sigil @ (b'$' | b'@'), next, ..]
            if is_in_word(next) && (sigil == b'$' || !is_in_word(last)) =>
        {
            code.take(PROPERTY, code.run(1, is_in_word));
        }
        _ => code.skip(1),
    }
}
