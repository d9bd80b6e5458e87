//! What keeps a mistake in a template from hanging or crashing a build.

use anyhow::Result;

use crate::problem;

/// Template instructions for one page. A built-in page takes a few thousand.
pub const MAX_STEPS: u64 = 5_000_000;

/// In bytes. The template compiler recurses once for each operator in a chain of them.
const MAX_TAG_SIZE: usize = 10_000;

/// `code` starts on `first_line` of `file`.
pub fn require_short_tags(code: &str, file: &str, first_line: usize) -> Result<()> {
    for (open, close) in [("{{", "}}"), ("{%", "%}")] {
        let mut offset = 0;
        for piece in code.split_inclusive(close) {
            let opening = piece.find(open).filter(|_| piece.ends_with(close));
            if let Some(start) = opening.filter(|start| piece.len() - start > MAX_TAG_SIZE) {
                let line = first_line + problem::line_at(code, offset + start) - 1;
                let cause = format!("this {open} {close} holds more than {MAX_TAG_SIZE} bytes");
                return Err(problem::at_line(file, line, cause, "close it sooner, or split it up"));
            }
            offset += piece.len();
        }
    }
    Ok(())
}
