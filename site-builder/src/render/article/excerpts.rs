//! Passages of the game's source, as it was when this builder was compiled. Pages call them by
//! name, so a site keeps building when the code behind a name has moved.

use minijinja::value::Serde;
use minijinja::{Error, Value, context};

use super::highlight;
use crate::render::errors::{mistake, unknown};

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

const EXCERPTS: [Excerpt; 5] = [
    excerpt!("substeps", "physics/solver.rs", "for _ in 0..settings.substeps"),
    excerpt!("reach", "physics/pairs.rs", "fn reach("),
    excerpt!("load", "physics/batch.rs", "let last = self.impulse;", "last.push.min"),
    excerpt!("between-steps", "physics/body.rs", "fn pose_at("),
    excerpt!("replay", "accretion/replay.rs", "fn write("),
];

pub fn named(name: &str) -> Result<Value, Error> {
    let Excerpt { file, source, from, to, .. } = (EXCERPTS.iter().find(|it| it.name == name))
        .ok_or_else(|| unknown("excerpt", name, EXCERPTS.iter().map(|it| it.name)))?;
    let (line, code) = passage(source, from, to).ok_or_else(|| {
        let cause = format!("the excerpt `{name}` is no longer in game/src/{file}");
        mistake(cause, format!("say where it is now, in {}", file!()))
    })?;
    let tokens = Serde(highlight::tokens(&code));
    Ok(context! { path => format!("game/src/{file}"), line, tokens })
}

/// The number of its first line, and its text unindented. It runs from the first line that holds
/// `from`, with the comment above it, to the next that holds `to`, and on until its brackets close.
fn passage(source: &str, from: &str, to: &str) -> Option<(usize, String)> {
    let lines: Vec<_> = source.lines().collect();
    let start = lines.iter().position(|line| line.contains(from))?;
    let (mut depth, mut reached) = (0, false);
    let length = lines[start..].iter().position(|line| {
        depth += highlight::brackets_opened(line);
        reached |= line.contains(to);
        reached && depth <= 0
    })?;
    let comment = lines[..start].iter().rev().take_while(|it| it.trim_start().starts_with("//"));
    let first = start - comment.count();
    let kept = &lines[first..=start + length];
    let indent = |line: &&str| line.bytes().take_while(|&byte| byte == b' ').count();
    let margin = kept.iter().filter(|line| !line.is_empty()).map(indent).min()?;
    let unindented: Vec<_> = kept.iter().map(|line| line.get(margin..).unwrap_or("")).collect();
    Some((first + 1, unindented.join("\n")))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const CODE: &str = "impl A {
    /// Why (not).
    fn one(&self) {
        let close = \"}\"; // )

        two([1]);
    }
    fn two() {}
}";

    #[test]
    fn an_item_comes_whole_with_its_comment() {
        let whole =
            "/// Why (not).\nfn one(&self) {\n    let close = \"}\"; // )\n\n    two([1]);\n}";
        assert_eq!(passage(CODE, "fn one", "fn one"), Some((2, whole.to_owned())));
    }

    #[test]
    fn statements_run_to_the_one_named() {
        let (line, code) = passage(CODE, "let close", "two").unwrap();
        assert_eq!((line, code.lines().last()), (4, Some("two([1]);")));
    }

    #[test]
    fn every_excerpt_is_still_there_and_short() {
        for Excerpt { name, source, from, to, .. } in EXCERPTS {
            assert_eq!(source.matches(from).count(), 1, "{name}");
            assert!(passage(source, from, to).unwrap().1.lines().count() <= 20, "{name}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn a_passage_is_the_source_at_the_line_it_names(
            text in "([ ab{}()/\"é]{0,8}\n){1,12}",
            from in "[ab{]{1,2}",
            to in "[ab}]",
        ) {
            if let Some((line, code)) = passage(&text, &from, &to) {
                prop_assert!(code.contains(&from));
                for (shown, original) in code.lines().zip(text.lines().skip(line - 1)) {
                    prop_assert_eq!(shown.trim(), original.trim());
                }
            }
        }
    }
}
