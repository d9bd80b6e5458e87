//! Expressions, formulas and bare URLs are each swapped for a plain word while the Markdown is
//! read, so that neither language sees the other's punctuation.

use crate::{files, html};

pub struct Piece {
    pub html: String,
    /// What a heading's id is made from, if not the text of the HTML.
    pub written: Option<String>,
}

#[derive(Default)]
pub struct StandIns {
    /// A word is an index between two of these.
    marker: String,
    pieces: Vec<Piece>,
}

impl Piece {
    pub fn html(&self) -> String {
        self.html.clone()
    }

    pub fn shown(&self) -> String {
        html::text(&self.html)
    }

    pub fn written(&self) -> String {
        self.written.clone().unwrap_or_else(|| self.shown())
    }
}

impl StandIns {
    /// Gives the word for a piece. It is one that `markdown` cannot hold already.
    pub fn add(&mut self, piece: Piece, markdown: &str) -> String {
        if self.marker.is_empty() {
            self.marker = format!("x{}x", files::hash(markdown.as_bytes()));
        }
        self.pieces.push(piece);
        format!("{0}{1}{0}", self.marker, self.pieces.len() - 1)
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// Whether `text` is one expression whose value is an element that a paragraph cannot hold.
    pub fn is_block(&self, text: &str) -> bool {
        let index = text.strip_prefix(&self.marker).and_then(|it| it.strip_suffix(&self.marker));
        let piece = index.and_then(|index| self.piece(index));
        piece.is_some_and(|piece| piece.written.is_none() && piece.html.starts_with('<'))
    }

    pub fn holds_link(&self, text: &str) -> bool {
        let mut pieces = text.split(&self.marker).skip(1).step_by(2).flat_map(|it| self.piece(it));
        !self.pieces.is_empty() && pieces.any(|piece| piece.html.contains("<a "))
    }

    /// Puts the pieces, each through `convert`, in place of their words.
    pub fn fill(&self, text: String, convert: fn(&Piece) -> String) -> String {
        if self.pieces.is_empty() {
            return text;
        }
        let mut filled = String::with_capacity(text.len());
        for (position, part) in text.split(&self.marker).enumerate() {
            match self.piece(part).filter(|_| position % 2 == 1) {
                Some(piece) => filled += &convert(piece),
                None => filled += part,
            }
        }
        filled
    }

    fn piece(&self, index: &str) -> Option<&Piece> {
        self.pieces.get(index.parse::<usize>().ok()?)
    }
}
