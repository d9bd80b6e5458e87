//! Cuts a passage out of some code, by its line numbers or by what its lines hold.

use std::ops::Range;

use crate::render::highlight;

#[derive(Debug, PartialEq)]
pub struct Passage {
    /// The number of its first line.
    pub line: usize,
    /// Without the indentation that all its lines share.
    pub code: String,
}

pub struct Text<'a> {
    language: &'a str,
    lines: Vec<&'a str>,
}

impl<'a> Text<'a> {
    pub fn new(language: &'a str, text: &'a str) -> Self {
        Self { language, lines: text.trim_end().lines().collect() }
    }

    pub fn line_count(&self) -> usize {
        self.lines.len()
    }

    pub fn whole(&self) -> Passage {
        self.cut(0..self.lines.len())
    }

    /// `3`, `3-9`, or `3-` for all the rest.
    pub fn numbered(&self, range: &str) -> Option<Passage> {
        let (first, last) = range.split_once(['-', '–']).unwrap_or((range, range));
        let first: usize = first.trim().parse().ok()?;
        let last =
            if last.trim().is_empty() { self.lines.len() } else { last.trim().parse().ok()? };
        ((1..=last).contains(&first) && last <= self.lines.len()).then(|| self.cut(first - 1..last))
    }

    /// The index of the first line that holds `part`.
    pub fn start(&self, part: &str) -> Option<usize> {
        self.lines.iter().position(|line| line.contains(part))
    }

    /// From the line at `start`, with the comment above it, to the next that holds `end`, and on
    /// until its brackets close and its indentation is back.
    pub fn item(&self, start: usize, end: &str) -> Option<Passage> {
        let lines = &self.lines;
        let reached = start + lines[start..].iter().position(|line| line.contains(end))?;
        let mut depth = 0;
        let closed = (start..lines.len()).find(|&at| {
            depth += self.brackets_opened(lines[at]);
            at >= reached && depth <= 0
        });
        let closed = closed.unwrap_or(lines.len() - 1);
        let later = (closed + 1..lines.len()).filter(|&at| !lines[at].trim().is_empty());
        let last = later.take_while(|&at| indent(lines[at]) > indent(lines[start])).last();
        let comment = lines[..start].iter().rev().take_while(|line| self.is_comment(line));
        Some(self.cut(start - comment.count()..last.unwrap_or(closed) + 1))
    }

    fn is_comment(&self, line: &str) -> bool {
        matches!(highlight::tokens(self.language, line.trim())[..], [("comment", _)])
    }

    /// How many more than it closes, outside strings and comments.
    fn brackets_opened(&self, line: &str) -> isize {
        let tokens = highlight::tokens(self.language, line);
        let code = tokens.iter().filter(|(class, _)| class.is_empty()).flat_map(|it| it.1.chars());
        code.map(|it| isize::from("([{".contains(it)) - isize::from(")]}".contains(it))).sum()
    }

    fn cut(&self, range: Range<usize>) -> Passage {
        let kept = &self.lines[range.clone()];
        let margin = kept.iter().filter(|it| !it.trim().is_empty()).map(|it| indent(it)).min();
        let unindented = kept.iter().map(|line| &line[indent(line).min(margin.unwrap_or(0))..]);
        Passage { line: range.start + 1, code: Vec::from_iter(unindented).join("\n") }
    }
}

fn indent(line: &str) -> usize {
    line.len() - line.trim_start_matches([' ', '\t']).len()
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

    fn item(language: &str, code: &str, from: &str, to: &str) -> Option<(usize, String)> {
        let text = Text::new(language, code);
        text.item(text.start(from)?, to).map(|it| (it.line, it.code))
    }

    #[test]
    fn an_item_comes_whole_with_its_comment() {
        let whole =
            "/// Why (not).\nfn one(&self) {\n    let close = \"}\"; // )\n\n    two([1]);\n}";
        assert_eq!(item("rs", CODE, "fn one", "fn one"), Some((2, whole.to_owned())));
        let python = "class A:\n\t# Why.\n\tdef one():\n\t\ta\n\n\t\tb\n\n\tdef two(): c";
        let whole = "# Why.\ndef one():\n\ta\n\n\tb";
        assert_eq!(item("py", python, "one", "one"), Some((2, whole.to_owned())));
    }

    #[test]
    fn statements_run_to_the_one_named() {
        let (line, code) = item("rs", CODE, "let close", "two").unwrap();
        assert_eq!((line, code.lines().last()), (4, Some("two([1]);")));
    }

    #[test]
    fn numbered_lines_must_all_be_there() {
        let code = |range| Text::new("", "a\n  b\n  c\n").numbered(range).map(|it| it.code);
        for (range, expected) in [("1", "a"), ("1 - 2", "a\n  b"), ("2-", "b\nc"), ("2–3", "b\nc")]
        {
            assert_eq!(code(range).as_deref(), Some(expected));
        }
        for range in ["", "0", "4", "3-2", "1-4", "-2", "one"] {
            assert_eq!(code(range), None, "{range}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn a_passage_is_the_source_at_the_line_it_names(
            code in "([ \tab{}()/#\"é]{0,8}\n){1,12}",
            language in "rs|py|toml|",
            from in "[ab{]{1,2}",
            to in "[ab}]",
            range in "[0-9 -]{0,4}",
        ) {
            let found = item(&language, &code, &from, &to);
            prop_assert!(found.iter().all(|(_, passage)| passage.contains(&from)));
            let numbered = Text::new(&language, &code).numbered(&range).map(|it| (it.line, it.code));
            for (line, passage) in found.into_iter().chain(numbered) {
                for (shown, original) in passage.lines().zip(code.lines().skip(line - 1)) {
                    prop_assert_eq!(shown.trim(), original.trim());
                }
            }
        }
    }
}
