//! One file that a site is made from.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::Result;

use crate::problem;

/// The folders of a source folder that the builder reads.
pub const FOLDERS: [&str; 2] = ["content", "templates"];

/// The folder of files that are published just as they are.
pub const STATIC: &str = "static";

/// Compiled into the programs with the builder itself, so a site cannot override them.
pub const SCRIPTS: &str = "templates/scripts/";

/// Keyed by names such as `content/index.md`.
pub type Tree = BTreeMap<String, Source>;

#[derive(Clone, PartialEq)]
pub struct Source {
    /// What messages call it: the path as it is on disk, or the built-in name.
    pub label: String,
    pub bytes: Arc<[u8]>,
}

impl Source {
    /// The file as text, without a byte-order mark and with a plain end to every line.
    pub fn text(&self) -> Result<String> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&self.bytes);
        if let Some(offset) = text.find(if malformed { '\u{fffd}' } else { '\0' }) {
            let line = problem::line_at(&text, offset);
            let remedy = "save the file again with the encoding UTF-8";
            return Err(problem::at_line(&self.label, line, "this is not UTF-8 text", remedy));
        }
        let text = match text.contains('\r') {
            true => text.replace("\r\n", "\n").replace('\r', "\n"),
            false => text.into_owned(),
        };
        Ok(if text.ends_with('\n') { text } else { text + "\n" })
    }

    /// Whether the two differ at most in how they were saved.
    pub fn says_the_same_as(&self, other: &Self) -> bool {
        self.bytes == other.bytes
            || matches!((self.text(), other.text()), (Ok(a), Ok(b)) if a.trim_end() == b.trim_end())
    }
}
