//! Colours code by a few classes, with tree-sitter.

mod languages;
#[cfg(test)]
mod tests;

use std::cell::RefCell;

use html_escape::encode_text_to_string;
use tree_sitter_highlight::{Highlight, HighlightEvent, Highlighter};

/// In bytes. Longer code is data more often than reading, and is left plain.
const LONGEST: usize = 100_000;

/// What grammars call a piece of code, and our class for it. `a` stands for `a.b` too.
const CLASSES: [(&str, &str); 18] = [
    ("comment", "comment"),
    ("keyword", "keyword"),
    ("conditional", "keyword"),
    ("repeat", "keyword"),
    ("tag", "keyword"),
    ("variable.builtin", "keyword"),
    ("number", "literal"),
    ("boolean", "literal"),
    ("constant.builtin", "literal"),
    ("string", "string"),
    ("function", "function"),
    ("type", "type"),
    ("property", "property"),
    ("attribute", "property"),
    ("label", "property"),
    ("added", "added"),
    ("removed", "removed"),
    // Code inside a string.
    ("embedded", ""),
];

thread_local! {
    static HIGHLIGHTER: RefCell<Highlighter> = RefCell::default();
}

/// Cuts `code` into pieces, each with its class or none. `language` is a name or an extension.
pub fn tokens<'a>(language: &str, code: &'a str) -> Vec<(&'static str, &'a str)> {
    let ends = HIGHLIGHTER.with_borrow_mut(|highlighter| ends(highlighter, language, code));
    let mut start = 0;
    let piece = |(class, end)| (class, &code[std::mem::replace(&mut start, end)..end]);
    ends.unwrap_or_else(|| vec![("", code.len())]).into_iter().map(piece).collect()
}

/// The class of each piece, and the offset after it. Grammars nest theirs, and the innermost wins.
fn ends(
    highlighter: &mut Highlighter,
    language: &str,
    code: &str,
) -> Option<Vec<(&'static str, usize)>> {
    let grammar = languages::named(language).filter(|_| code.len() <= LONGEST)?;
    let inner = |name: &str| languages::named(name);
    let (mut open, mut ends) = (Vec::new(), Vec::new());
    for event in highlighter.highlight(grammar, code.as_bytes(), None, None, inner).ok()? {
        match event.ok()? {
            HighlightEvent::HighlightStart(Highlight(index)) => open.push(CLASSES[index].1),
            HighlightEvent::HighlightEnd => drop(open.pop()),
            HighlightEvent::Source { end, .. } => {
                let class = open.last().copied().unwrap_or_default();
                ends.pop_if(|(last, _)| *last == class);
                ends.push((class, end));
            }
        }
    }
    Some(ends)
}

/// Appends `code` as HTML.
pub fn write(html: &mut String, language: &str, code: &str) {
    for (class, text) in tokens(language, code) {
        if class.is_empty() {
            encode_text_to_string(text, html);
        } else {
            html.extend(["<span class=\"", class, "\">"]);
            encode_text_to_string(text, html);
            html.push_str("</span>");
        }
    }
}
