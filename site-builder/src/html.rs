//! What the builder needs to know of a finished page, read back from its HTML.

use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

use html5gum::{DefaultEmitter, Emitter, ForwardingEmitter, StartTag, State, Token, Tokenizer};

#[derive(Default)]
pub struct Outline {
    /// What a link's fragment may name.
    pub anchors: HashSet<String>,
    pub links: Vec<Link>,
    /// The page's content security policy.
    pub policy: Option<String>,
    /// How each kind of inline script or style begins, such as `<script` or `style=`.
    pub inline_code: BTreeSet<String>,
}

pub struct Link {
    pub url: String,
    pub usage: Usage,
    /// The whole attribute, in the page's bytes.
    pub span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    /// A visitor may follow it.
    Followed,
    /// The browser fetches it with the page.
    Loaded,
    /// It is there for search engines and home screens.
    Mentioned,
}

impl Outline {
    pub fn of(html: &[u8]) -> Self {
        let mut outline = Self::default();
        let mut emitter = TagsOnly(DefaultEmitter::new_with_span());
        emitter.0.naively_switch_states(true);
        let mut tokens = Tokenizer::new_with_emitter(html, emitter);
        while let Some(Ok(token)) = tokens.next() {
            if let Token::StartTag(tag) = token {
                // To a reader without JavaScript, what this holds is markup like any other.
                if tag.name.as_slice() == b"noscript" {
                    tokens.set_state(State::Data);
                }
                outline.note(&tag);
            }
        }
        outline
    }

    fn note(&mut self, tag: &StartTag<usize>) {
        let element = String::from_utf8_lossy(&tag.name);
        let attribute = |name: &str| {
            tag.attributes.get(name.as_bytes()).map(|value| String::from_utf8_lossy(value))
        };
        match element.as_ref() {
            "meta" if attribute("http-equiv").is_some_and(|it| it == "Content-Security-Policy") => {
                self.policy = attribute("content").map(Into::into);
            }
            "script" if attribute("type").is_some_and(|kind| kind.ends_with("json")) => {}
            "script" | "style" if attribute("src").is_none() => {
                self.inline_code.insert(format!("<{element}"));
            }
            _ => {}
        }
        for (name, value) in &tag.attributes {
            let span = value.span.start..value.span.end;
            let (name, value) = (String::from_utf8_lossy(name), String::from_utf8_lossy(value));
            let mut link = |url: &str, usage| {
                self.links.push(Link { url: url.trim().to_owned(), usage, span: span.clone() });
            };
            match (element.as_ref(), name.as_ref()) {
                (_, "id") | ("a", "name") => drop(self.anchors.insert(value.into_owned())),
                ("a" | "area", "href") => link(&value, Usage::Followed),
                ("link", "href") => link(&value, usage_of(&attribute("rel").unwrap_or_default())),
                (_, "src" | "poster" | "href" | "xlink:href") | ("object", "data") => {
                    link(&value, Usage::Loaded);
                }
                (_, "srcset") if !value.contains("data:") => {
                    let choices = value.split(',').filter_map(|it| it.split_whitespace().next());
                    choices.for_each(|url| link(url, Usage::Mentioned));
                }
                (_, name) if name == "style" || name.starts_with("on") => {
                    self.inline_code.insert(format!("{name}="));
                }
                _ => {}
            }
        }
    }
}

/// Skips the search for parse errors and the copying of text, which a list of links can spare.
struct TagsOnly(DefaultEmitter<usize>);

impl ForwardingEmitter for TagsOnly {
    type Token = Token<usize>;

    fn inner(&mut self) -> &mut impl Emitter<Token = Self::Token> {
        &mut self.0
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }

    fn emit_string(&mut self, _: &[u8]) {}
}

fn usage_of(relation: &str) -> Usage {
    match relation {
        "stylesheet" | "preload" | "modulepreload" | "icon" | "manifest" => Usage::Loaded,
        _ => Usage::Mentioned,
    }
}

/// The text that a piece of HTML shows.
pub fn text(html: &str) -> String {
    let mut text = String::new();
    for Ok(token) in Tokenizer::new(html) {
        if let Token::String(piece) = token {
            text += &String::from_utf8_lossy(&piece);
        }
    }
    text
}
