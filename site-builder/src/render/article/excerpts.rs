//! Passages of the game's source, as it was when this builder was compiled, and of the site's own
//! files. Pages call the first kind by name, so a site keeps building when that code has moved.

use std::sync::Arc;

use minijinja::value::Serde;
use minijinja::{Environment, Error, State, Value, context};

use super::kept;
use super::passage::{Passage, Text};
use crate::load::Sources;
use crate::problem;
use crate::render::errors::{mistake, passed_on};
use crate::render::highlight;
use crate::render::names::Reads;

struct Excerpt {
    name: &'static str,
    /// Under game/src/.
    file: &'static str,
    source: &'static str,
    /// Parts of its first line, and of a line that it must reach.
    from: &'static str,
    to: &'static str,
}

macro_rules! excerpt {
    ($name:literal, $file:literal, $from:literal) => {
        excerpt!($name, $file, $from, $from)
    };
    ($name:literal, $file:literal, $from:literal, $to:literal) => {
        Excerpt {
            name: $name,
            file: $file,
            source: include_str!(concat!(env!("GAME_SOURCES"), "/src/", $file)),
            from: $from,
            to: $to,
        }
    };
}

const EXCERPTS: [Excerpt; 6] = [
    excerpt!("substeps", "physics/solver.rs", "for _ in 0..settings.substeps"),
    excerpt!("reach", "physics/pairs.rs", "fn reach("),
    excerpt!("load", "physics/batch.rs", "let last = self.impulse;", "last.push.min"),
    excerpt!("between-steps", "physics/body.rs", "fn pose_at("),
    excerpt!("reconcile", "devastation/net/client.rs", "fn reconcile("),
    excerpt!("replay", "accretion/replay.rs", "fn write("),
];

pub fn register(env: &mut Environment, sources: &Arc<Sources>) {
    type Given<'a> = Option<&'a str>;
    let sources = Arc::clone(sources);
    let data = move |state: &State, name: &str, lines: Option<Value>, start: Given, end: Given| {
        let lines = lines.map(|it| it.to_string());
        match EXCERPTS.iter().find(|it| it.name == name) {
            Some(excerpt) => kept::value(&format!("excerpt {name}"), || of_the_game(excerpt)),
            None => of_the_site(state, &sources, name, Choice::of(lines.as_deref(), start, end)?),
        }
    };
    env.add_function("excerpt_data", data);
}

fn of_the_game(Excerpt { name, file, source, from, to }: &Excerpt) -> Result<Value, Error> {
    let (path, text) = (format!("game/src/{file}"), Text::new("rs", source));
    let passage = text.start(from).and_then(|start| text.item(start, to)).ok_or_else(|| {
        let cause = format!("the excerpt `{name}` is no longer in {path}");
        mistake(cause, format!("say where it is now, in {}", file!()))
    })?;
    Ok(shown(&path, passage))
}

/// Which part of a file is wanted.
enum Choice<'a> {
    Whole,
    Lines(&'a str),
    Item { start: &'a str, end: &'a str },
}

impl<'a> Choice<'a> {
    fn of(
        lines: Option<&'a str>,
        start: Option<&'a str>,
        end: Option<&'a str>,
    ) -> Result<Self, Error> {
        match (lines, start, end) {
            (None, None, None) => Ok(Self::Whole),
            (Some(lines), None, None) => Ok(Self::Lines(lines)),
            (None, Some(start), _) => Ok(Self::Item { start, end: end.unwrap_or(start) }),
            _ => Err(mistake(
                "these do not choose one passage",
                "give `lines` alone, or `start` with or without `end`",
            )),
        }
    }
}

fn of_the_site(
    state: &State,
    sources: &Sources,
    written: &str,
    choice: Choice,
) -> Result<Value, Error> {
    Reads::note_file(state);
    let page = state.lookup("page").and_then(|page| page.get_attr("name").ok());
    let beside = format!("content/{}", page.unwrap_or_default());
    let places = [beside.as_str(), "", "content/"].map(|from| crate::url::resolve(from, written));
    let found = places.into_iter().flatten().find_map(|path| Some((sources.text(&path)?, path)));
    let Some((text, path)) = found else {
        let names = EXCERPTS.iter().map(|it| it.name);
        let folder = &beside[..=beside.rfind('/').unwrap_or(0)];
        let files = sources.names().map(|name| name.strip_prefix(folder).unwrap_or(name));
        let remedy = format!(
            "name a file in content/, static/ or templates/, or one of {}",
            Vec::from_iter(names.clone()).join(", ")
        );
        let remedy = problem::suggest(written, names.chain(files), &remedy);
        return Err(mistake(format!("there is no excerpt `{written}`"), remedy));
    };
    let text = text.map_err(passed_on)?;
    let text = Text::new(language(&path), &text);
    let passage = match choice {
        Choice::Whole => text.whole(),
        Choice::Lines(lines) => text.numbered(lines).ok_or_else(|| {
            let remedy = format!("give a range such as \"3-9\", from 1 to {}", text.line_count());
            mistake(format!("{path} has no lines `{lines}`"), remedy)
        })?,
        Choice::Item { start, end } => {
            let absent = |cause| mistake(cause, "quote a part of the line, just as it is written");
            let first = text.start(start);
            let first =
                first.ok_or_else(|| absent(format!("no line of {path} holds `{start}`")))?;
            let cause = || format!("after line {} of {path}, no line holds `{end}`", first + 1);
            text.item(first, end).ok_or_else(|| absent(cause()))?
        }
    };
    Ok(shown(&path, passage))
}

fn language(path: &str) -> &str {
    path.rsplit(['.', '/']).next().unwrap_or_default()
}

fn shown(path: &str, Passage { line, code }: Passage) -> Value {
    context! { path, line, tokens => Serde(highlight::tokens(language(path), &code)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_excerpt_is_still_there_and_short() {
        for Excerpt { name, source, from, to, .. } in EXCERPTS {
            assert_eq!(source.matches(from).count(), 1, "{name}");
            let text = Text::new("rs", source);
            let passage = text.item(text.start(from).unwrap(), to).unwrap();
            assert!(passage.code.lines().count() <= 20, "{name}");
        }
    }
}
