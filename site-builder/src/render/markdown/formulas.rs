//! Tells a formula from a price, a shell variable or an escaped bracket.

use html_escape::decode_html_entities;

pub struct Formula {
    /// The offset after its closing mark.
    pub end: usize,
    pub tex: String,
    pub is_display: bool,
}

/// The formula that opens at `start`. `is_prose` says whether a byte is where one may open or close,
/// and `trusts_brackets` whether a doubtful one, such as `\(x\)`, counts on this page.
pub fn at(
    text: &str,
    start: usize,
    is_prose: impl Fn(usize) -> bool,
    trusts_brackets: impl Fn() -> bool,
) -> Option<Formula> {
    const MARKS: [(&str, &str); 7] = [
        ("$$", "$$"),
        ("$`", "`$"),
        ("$", "$"),
        (r"\\(", r"\\)"),
        (r"\\[", r"\\]"),
        (r"\(", r"\)"),
        (r"\[", r"\]"),
    ];
    let (before, rest) = text.split_at(start);
    let Some((open, close)) = MARKS.into_iter().find(|(open, _)| rest.starts_with(open)) else {
        return environment(before, rest).filter(|_| is_prose(start + 1));
    };
    let inside = &rest[open.len()..];
    let is_alone = starts_line(before) && ends_line(inside);
    let length = length(inside, open, close, is_alone)?;
    let (tex, after) = (&inside[..length], &inside[length + close.len()..]);
    let end = text.len() - after.len();
    let is_formula = match open {
        "$" => is_between_dollars(before, tex, after),
        "$$" => !before.ends_with('$') && !tex.starts_with('$') && (!is_slang(tex) || is_alone),
        r"\(" => is_alone || is_plainly_tex(tex) || !has_words(tex) && trusts_brackets(),
        r"\[" => is_alone || is_plainly_tex(tex),
        _ => true,
    };
    let mark = if open == "$`" { start } else { start + open.len() - 1 };
    if !is_formula || tex.trim().is_empty() || !is_prose(mark) || !is_alone && !is_prose(end - 1) {
        return None;
    }
    // In the middle of a sentence, Jekyll's writers mean `$$` to stay in the line.
    let stands_apart = tex.contains('\n')
        || ends_line(
            after.strip_prefix(['.', ',']).filter(|_| starts_line(before)).unwrap_or(after),
        );
    let is_display = open.ends_with('[') || open == "$$" && stands_apart;
    let tex = if open.starts_with(r"\\") { unescaped(tex) } else { tex.to_owned() };
    Some(Formula { end, tex: cleaned(&tex, before), is_display })
}

/// Whether some `\(` in the text opens what can only be a formula.
pub fn has_bracketed(text: &str, is_prose: impl Fn(usize) -> bool) -> bool {
    text.match_indices(r"\(").any(|(start, _)| at(text, start, &is_prose, || false).is_some())
}

/// GitHub's block of code in the language `math`, if its fence opens at `start`.
pub fn fenced(text: &str, start: usize) -> Option<Formula> {
    let (before, rest) = text.split_at(start);
    let inside = rest.strip_prefix("```math").filter(|it| starts_line(before) && ends_line(it))?;
    let length = inside.find('`').filter(|&at| inside[at..].starts_with("```"))?;
    let end = text.len() - inside.len() + length + "```".len();
    Some(Formula { end, tex: cleaned(&inside[..length], before), is_display: true })
}

/// Up to the closing mark. Code comes first, and so does a paragraph's end unless the formula
/// opened on a line of its own.
fn length(inside: &str, open: &str, close: &str, is_alone: bool) -> Option<usize> {
    let (bytes, mut at) = (inside.as_bytes(), 0);
    while at < bytes.len() {
        at += match bytes[at] {
            b'$' | b'\\' | b'`' if inside[at..].starts_with(close) => return Some(at),
            // `\\[2pt]` is a row's end, with space after it.
            b'\\'
                if inside[at..].starts_with(open)
                    && !(open == r"\\["
                        && inside[at + 3..].starts_with(|c: char| c.is_ascii_digit())) =>
            {
                return None;
            }
            b'`' => return None,
            b'\n' if !is_alone && ends_line(inside[at + 1..].trim_start_matches([' ', '>'])) => {
                return None;
            }
            b'\\' => 2,
            _ => 1,
        };
    }
    None
}

/// `\begin{align}` and its like need no other marks, at the start of a line.
fn environment(before: &str, rest: &str) -> Option<Formula> {
    let inside = rest.strip_prefix(r"\begin{").filter(|_| starts_line(before))?;
    let name = ["equation", "equation*", "align", "align*", "gather", "gather*"]
        .into_iter()
        .find(|name| inside.strip_prefix(name).is_some_and(|it| it.starts_with('}')))?;
    let (open, close) = (format!(r"\begin{{{name}}}"), format!(r"\end{{{name}}}"));
    let length = open.len() + length(&rest[open.len()..], &open, &close, true)? + close.len();
    Some(Formula {
        end: before.len() + length,
        tex: cleaned(&rest[..length], before),
        is_display: true,
    })
}

fn is_between_dollars(before: &str, tex: &str, after: &str) -> bool {
    let is_loose = tex.starts_with(char::is_whitespace) || tex.ends_with(char::is_whitespace);
    let is_price = before.ends_with(|c: char| c.is_ascii_alphanumeric())
        || after.starts_with(|c: char| c.is_ascii_digit())
        || after.starts_with("{{")
        || tex.starts_with(|c: char| c.is_ascii_digit()) && is_slang(tex);
    // `$HOME/$USER`, but not `$n$th`.
    let is_variable = after.starts_with(|c: char| c.is_ascii_alphabetic() || "{(".contains(c))
        && !tex.ends_with(|c: char| c.is_alphanumeric() || c == '}');
    // `$ x^2 $` is how some write it, but `$ and $` is about the sign.
    !is_price
        && !is_variable
        && (!is_loose
            || tex.starts_with(' ') && tex.ends_with(' ') && is_plainly_tex(tex) && !has_words(tex))
}

/// Words, with nothing of mathematics about them.
fn is_slang(tex: &str) -> bool {
    has_words(tex) && !tex.contains(['\\', '^', '_', '=', '+'])
}

fn has_words(tex: &str) -> bool {
    let is_word = |word: &str| {
        ["or", "to", "is"].contains(&word)
            || word.len() > 2 && word.chars().all(char::is_alphabetic)
    };
    tex.contains(' ') && tex.split([' ', '\n', ',', '.']).any(is_word)
}

/// `\(` and `\[` are also how Markdown escapes a bracket.
fn is_plainly_tex(tex: &str) -> bool {
    let has_command = tex.split('\\').skip(1).any(|it| {
        it.starts_with(|c: char| {
            c.is_ascii_lowercase() || c.is_ascii_uppercase() && !tex.contains(":\\")
        })
    });
    let has_script = tex.rfind('^').is_some_and(|at| at > 0) || tex.contains("_{");
    // `a_i` and `x=1`, but not `my_file` or `C++`.
    let is_algebra = tex.trim_end_matches('+').contains(['=', '+', '_', '*'])
        && tex.starts_with(|c: char| c.is_ascii_alphanumeric() || c == ' ')
        && tex.split(|c: char| !c.is_alphabetic()).all(|letters| letters.len() <= 2);
    let is_equation = tex.contains(['=', '+']) && !has_words(tex) && tex.contains(' ');
    has_command || has_script || is_algebra || is_equation
}

fn starts_line(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t', '>']);
    before.is_empty() || before.ends_with('\n')
}

fn ends_line(after: &str) -> bool {
    let after = after.trim_start_matches([' ', '\t']);
    after.is_empty() || after.starts_with('\n')
}

/// Those who double the backslash of `\\(` write for a Markdown that would take one from each pair.
fn unescaped(tex: &str) -> String {
    let row = |row: &str| {
        let pairs = [
            (r"\\{", r"\{"),
            (r"\\}", r"\}"),
            (r"\\,", r"\,"),
            (r"\\;", r"\;"),
            (r"\_", "_"),
            (r"\*", "*"),
        ];
        pairs.iter().fold(row.to_owned(), |row, (escaped, plain)| row.replace(escaped, plain))
    };
    tex.split(r"\\\\").map(row).collect::<Vec<_>>().join(r"\\")
}

/// Without the entities of HTML, or the marks of the quotation that it may stand in.
fn cleaned(tex: &str, before: &str) -> String {
    let tex = decode_html_entities(tex);
    let is_quoted =
        || before.rsplit('\n').next().is_some_and(|line| line.trim_start().starts_with('>'));
    if !tex.contains('\n') || !is_quoted() {
        return tex.into_owned();
    }
    tex.lines().map(|line| line.trim_start_matches([' ', '>'])).collect::<Vec<_>>().join("\n")
}
