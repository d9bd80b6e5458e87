//! What GitHub finds in plain words: addresses, and the names of emoji.

use std::ops::Range;

use html_escape::{decode_html_entities, encode_double_quoted_attribute, encode_text};

/// The address that has the `://`, the dot of `www.` or the `@` at `at`, and the scheme it lacks.
pub fn address(text: &str, at: usize) -> Option<(Range<usize>, &'static str)> {
    let after = |word: &str| {
        let start = at.checked_sub(word.len())?;
        text.get(start..at)?.eq_ignore_ascii_case(word).then_some(start)
    };
    let (start, host, scheme) = match text.as_bytes()[at] {
        b':' => (after("https").or_else(|| after("http"))?, at + "://".len(), ""),
        b'.' => (after("www")?, at + 1, "http://"),
        _ => return Some((email(text, at)?, "mailto:")),
    };
    let before = &text[..start];
    let is_in_word = before.ends_with(|c: char| c.is_ascii_alphanumeric() || "/.@=".contains(c));
    // The second is a link's target, and by far the most common.
    if is_in_word || before.ends_with("](") || !text[host..].starts_with(char::is_alphanumeric) {
        return None;
    }
    let end = host + length(&text[host..])?;
    (scheme.is_empty() || text[host..end].contains('.')).then_some((start..end, scheme))
}

/// Up to a space or a bracket that it did not open, less the punctuation of its sentence. There
/// is none if an expression finishes it.
fn length(rest: &str) -> Option<usize> {
    /// In bytes. Servers refuse longer ones.
    const LONGEST: usize = 8000;
    let mut depth = 0;
    let ends = |c: char| {
        depth += i32::from("([".contains(c)) - i32::from(")]".contains(c));
        depth < 0 || "<>\"`|{".contains(c) || !c.is_ascii_graphic() && !c.is_alphanumeric()
    };
    let near = &rest[..rest.floor_char_boundary(LONGEST)];
    let end = near.find(ends).or((near.len() == rest.len()).then_some(near.len()))?;
    let whole = rest[..end].split("[^").next()?;
    let trimmed = whole.trim_end_matches(['?', '!', '.', ',', ':', ';', '*', '_', '~', '\'', '\\']);
    // An entity after it, such as `&nbsp;`.
    let entity = trimmed.rsplit_once('&').filter(|(_, name)| {
        whole[trimmed.len()..].starts_with(';') && name.chars().all(char::is_alphanumeric)
    });
    (!rest[end..].starts_with('{')).then_some(entity.map_or(trimmed, |(before, _)| before).len())
}

fn email(text: &str, at: usize) -> Option<Range<usize>> {
    let in_name = |c: char| c.is_ascii_alphanumeric() || "._-+".contains(c);
    let before = text[..at].trim_end_matches(in_name);
    let name = text[before.len()..at].trim_start_matches(['_', '.', '-']);
    let host =
        text[at + 1..].split(|c: char| !c.is_ascii_alphanumeric() && !".-".contains(c)).next()?;
    let host = host.trim_end_matches(['.', '-']);
    let (_, top) = host.rsplit_once('.')?;
    let end = at + 1 + host.len();
    // Not `icon@2x.png`, `react@18.2`, `git@host.org:path` or `@name@host.social`.
    let is_path = text[end..]
        .strip_prefix(':')
        .unwrap_or(&text[end..])
        .starts_with(|c: char| c.is_ascii_alphanumeric() || c == '/');
    let is_mail = !name.is_empty()
        && !is_path
        && !before.ends_with(|c: char| c.is_alphabetic() && c < '\u{2e80}' || "@/:\\".contains(c))
        && !host.starts_with("2x.")
        && !host.starts_with("3x.")
        && top.len() > 1
        && top.bytes().all(|byte| byte.is_ascii_alphabetic());
    is_mail.then_some(at - name.len()..end)
}

pub fn link(scheme: &str, written: &str) -> String {
    let address = decode_html_entities(written).replace('\\', "");
    let target = encode_double_quoted_attribute(&address);
    format!("<a href=\"{scheme}{target}\">{}</a>", encode_text(&address))
}

/// The length of the `:name:` at `at`, and its emoji.
pub fn emoji(text: &str, at: usize) -> Option<(usize, &'static str)> {
    let in_name = |c: char| c.is_ascii_alphanumeric() || "_+-".contains(c);
    let name = text[at + 1..].split(|c| !in_name(c)).next()?;
    let after = text[at + 1 + name.len()..].strip_prefix(':')?;
    // Not a part of `10:100:20` or `std::thread::spawn`.
    let is_joined = |c: char| c.is_ascii_alphanumeric();
    let before = &text[..at];
    // Two colons are two emoji side by side only if a third opens the first.
    let opener = before.strip_suffix(':').map(|it| it.trim_end_matches(in_name));
    let is_path = opener.is_some_and(|it| !it.ends_with(':') || after.starts_with("::"));
    if before.ends_with(is_joined) || after.starts_with(is_joined) || is_path {
        return None;
    }
    Some((name.len() + 2, emojis::get_by_shortcode(name)?.as_str()))
}
