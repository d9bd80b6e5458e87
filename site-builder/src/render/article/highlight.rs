//! Enough of Rust's grammar to colour a few lines of it.

const KEYWORDS: [&str; 21] = [
    "as", "break", "const", "else", "false", "fn", "for", "if", "impl", "in", "let", "loop",
    "match", "mut", "pub", "return", "self", "Self", "struct", "true", "while",
];

/// Cuts `code` into pieces, each with its kind: `comment`, `keyword`, `literal` or none.
pub fn tokens(mut code: &str) -> Vec<(&'static str, &str)> {
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        let until = |ends: fn(char) -> bool| code.find(ends).unwrap_or(code.len());
        let (kind, length) = if code.starts_with("//") {
            ("comment", until(|c| c == '\n'))
        } else if first == '"' {
            ("literal", code[1..].find('"').map_or(code.len(), |inside| inside + 2))
        } else if first.is_ascii_digit() {
            let number = &code[..until(|c| !c.is_ascii_alphanumeric() && c != '.' && c != '_')];
            ("literal", number.find("..").unwrap_or(number.len()))
        } else if first.is_alphabetic() || first == '_' {
            let length = until(|c| !c.is_alphanumeric() && c != '_');
            (if KEYWORDS.contains(&&code[..length]) { "keyword" } else { "" }, length)
        } else {
            ("", first.len_utf8())
        };
        let (token, rest) = code.split_at(length);
        tokens.push((kind, token));
        code = rest;
    }
    tokens
}

/// How many more brackets a line opens than it closes.
pub fn brackets_opened(line: &str) -> i32 {
    let change = |&(_, token): &(_, &str)| match token {
        "(" | "[" | "{" => 1,
        ")" | "]" | "}" => -1,
        _ => 0,
    };
    tokens(line).iter().map(change).sum()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_whole_words_are_keywords() {
        let mut coloured = tokens("for inner in 0..n2 { f(\"if\", 1.5) } // let");
        coloured.retain(|(kind, _)| !kind.is_empty());
        let texts: Vec<_> = coloured.iter().map(|(_, text)| *text).collect();
        assert_eq!(texts, ["for", "in", "0", "\"if\"", "1.5", "// let"]);
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn the_pieces_are_the_whole(code in "[a-z0-9/\"._ {}\né½]{0,40}|\\PC{0,20}") {
            prop_assert_eq!(tokens(&code).iter().map(|(_, text)| *text).collect::<String>(), code);
        }
    }
}
