//! What keeps a mistake in a template from hanging or crashing a build.

use anyhow::Result;
use minijinja::value::ValueKind;
use minijinja::{Environment, Error, ErrorKind, State, Value};

use crate::problem::{self, BEFORE_REMEDY};

/// Template instructions for one page. A built-in page takes a few thousand.
pub const MAX_STEPS: u64 = 5_000_000;

/// In bytes. The template compiler recurses once for each operator in a chain of them.
const MAX_TAG_SIZE: usize = 10_000;

/// Values inside one another, in a namespace. Printing or comparing them recurses.
const MAX_DEPTH: usize = 100;

const DEPTH_CHECK: &str = "__require_shallow";

pub fn impose(env: &mut Environment) {
    env.set_fuel(Some(MAX_STEPS));
    env.add_function(DEPTH_CHECK, |state: &State, value: Value| require_shallow(state, &value, 0));
}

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

/// Only `{% set namespace.name = value %}` can make a value hold itself, or grow deeper in a loop.
/// The engine has no hook there, so a check is written in after each such tag, on the same line.
pub fn with_assignments_checked(code: &str) -> String {
    let mut is_raw = false;
    let checked = |piece: &str| {
        let tag = piece.strip_suffix("%}").and_then(|it| Some(it.rsplit_once("{%")?.1));
        let statement = tag.unwrap_or_default().trim_matches(['-', '+']).trim();
        is_raw = statement == "raw" || is_raw && statement != "endraw";
        match assigned_namespace(statement).filter(|_| !is_raw) {
            Some(name) => {
                // The check takes over the tag's say in the white space that follows.
                let sign = ["-", "+"].into_iter().find(|it| piece.ends_with(&format!("{it}%}}")));
                format!("{piece}{{% do {DEPTH_CHECK}({name}) {}%}}", sign.unwrap_or_default())
            }
            None => piece.to_owned(),
        }
    };
    code.split_inclusive("%}").map(checked).collect()
}

fn assigned_namespace(statement: &str) -> Option<&str> {
    let (target, _) = statement.strip_prefix("set")?.split_once('=')?;
    let name = target.strip_prefix(char::is_whitespace)?.split_once('.')?.0.trim();
    name.chars().all(|c| c.is_alphanumeric() || c == '_').then_some(name)
}

fn require_shallow(state: &State, value: &Value, depth: usize) -> Result<(), Error> {
    if depth > MAX_DEPTH {
        let cause = format!("this namespace holds itself, or values more than {MAX_DEPTH} deep");
        let detail = format!("{cause}{BEFORE_REMEDY}store something flatter in it");
        return Err(Error::new(ErrorKind::InvalidOperation, detail));
    }
    let inner: Vec<Value> = match value.kind() {
        ValueKind::Map => value
            .try_iter()?
            .flat_map(|key| [value.get_item(&key).unwrap_or_default(), key])
            .collect(),
        ValueKind::Seq | ValueKind::Iterable => value.try_iter()?.collect(),
        _ => return Ok(()),
    };
    state.consume_fuel(1)?;
    inner.iter().try_for_each(|value| require_shallow(state, value, depth + 1))
}
