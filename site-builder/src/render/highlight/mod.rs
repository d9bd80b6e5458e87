//! Colours code by classes, in one pass with no grammar to load. It knows a language's comments,
//! strings and keywords, and no more: a slip gives a word the wrong colour, and never changes it.

mod css;
mod languages;
mod lines;
mod markup;
mod program;
#[cfg(test)]
mod tests;

use html_escape::encode_text_to_string;

const COMMENT: &str = "comment";
const KEYWORD: &str = "keyword";
/// A number, or a constant such as `true`.
const LITERAL: &str = "literal";
const STRING: &str = "string";
const FUNCTION: &str = "function";
const TYPE: &str = "type";
/// A key, an attribute or a variable with a sigil.
const PROPERTY: &str = "property";
const ADDED: &str = "added";
const REMOVED: &str = "removed";

/// Cuts `code` into pieces, each with its class or none. `language` is a name or an extension.
pub fn tokens<'a>(language: &str, code: &'a str) -> Vec<(&'static str, &'a str)> {
    let mut cutter = Cutter { rest: code, uncoloured: code, tokens: Vec::new() };
    match language.to_ascii_lowercase().as_str() {
        "html" | "htm" | "xml" | "svg" | "xhtml" | "vue" | "svelte" | "astro" | "plist"
        | "liquid" | "jinja" | "jinja2" | "j2" | "twig" | "django" | "tera" | "handlebars"
        | "hbs" | "njk" | "nunjucks" | "go-html-template" | "erb" => markup::cut(&mut cutter),
        "css" | "scss" | "less" => css::cut(&mut cutter),
        "yaml" | "yml" => lines::yaml(&mut cutter),
        "toml" | "ini" | "cfg" | "conf" | "properties" | "env" | "dotenv" => {
            lines::toml(&mut cutter)
        }
        "diff" | "patch" => lines::diff(&mut cutter),
        "console" | "shell-session" | "shellsession" | "terminal" => lines::console(&mut cutter),
        "markdown" | "md" => lines::markdown(&mut cutter),
        name => languages::named(name).into_iter().for_each(|it| program::cut(&mut cutter, it)),
    }
    cutter.skip(cutter.rest.len());
    cutter.flush();
    cutter.tokens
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

/// Takes pieces off the front of some code. Every length is in bytes.
struct Cutter<'a> {
    rest: &'a str,
    /// From the end of the last coloured piece to the end of `rest`.
    uncoloured: &'a str,
    tokens: Vec<(&'static str, &'a str)>,
}

impl<'a> Cutter<'a> {
    fn skip(&mut self, length: usize) {
        self.rest = &self.rest[self.rest.ceil_char_boundary(length.min(self.rest.len()))..];
    }

    fn take(&mut self, class: &'static str, length: usize) {
        if class.is_empty() || length == 0 {
            return self.skip(length);
        }
        self.flush();
        self.skip(length);
        self.push(class);
    }

    fn flush(&mut self) {
        self.push("");
    }

    fn push(&mut self, class: &'static str) {
        let text = &self.uncoloured[..self.uncoloured.len() - self.rest.len()];
        if !text.is_empty() {
            self.tokens.push((class, text));
        }
        self.uncoloured = self.rest;
    }

    /// Lets `cut` have the next `length` bytes, as if they were all the code.
    fn within(&mut self, length: usize, cut: impl FnOnce(&mut Self)) {
        self.flush();
        let (inside, after) = self.rest.split_at(length);
        (self.rest, self.uncoloured) = (inside, inside);
        cut(self);
        self.skip(self.rest.len());
        self.flush();
        (self.rest, self.uncoloured) = (after, after);
    }

    fn peek(&self) -> Option<u8> {
        self.rest.as_bytes().first().copied()
    }

    fn line(&self) -> &'a str {
        &self.rest[..self.rest.find('\n').unwrap_or(self.rest.len())]
    }

    /// To the end of the first `closer` after `from`, or of the code.
    fn through(&self, from: usize, closer: &str) -> usize {
        self.rest[from..].find(closer).map_or(self.rest.len(), |at| from + at + closer.len())
    }

    /// To the first byte after `from` that is not `inside`. Any that is not ASCII is inside.
    fn run(&self, from: usize, inside: impl Fn(u8) -> bool) -> usize {
        let bytes = self.rest.as_bytes();
        let mut end = from.min(bytes.len());
        while end < bytes.len() && (!bytes[end].is_ascii() || inside(bytes[end])) {
            end += 1;
        }
        end
    }

    fn skip_spaces(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t']);
    }

    /// The string that the next byte opens. One that its line does not close is none, unless it
    /// `may_wrap`.
    fn string(&self, may_wrap: bool) -> Option<usize> {
        let (bytes, mut at) = (self.rest.as_bytes(), 1);
        loop {
            match *bytes.get(at)? {
                b'\\' => at += 2,
                b'\n' if !may_wrap => return None,
                byte if byte == bytes[0] => return Some(at + 1),
                _ => at += 1,
            }
        }
    }

    /// Takes a string, or else skips its quote.
    fn take_string(&mut self, may_wrap: bool) {
        match self.string(may_wrap) {
            Some(length) => self.take(STRING, length),
            None => self.skip(1),
        }
    }
}

fn is_in_word(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_'
}
