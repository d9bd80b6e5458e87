//! YAML as the values that TOML has, so that both kinds of front matter are read as one.

use std::collections::HashMap;

use anyhow::Result;
use toml::{Table, Value};
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::TScalarStyle;

use crate::problem;

/// Lists and maps inside one another.
const MAX_DEPTH: usize = 64;
/// In bytes, with each `*alias` written out. A few nested ones can stand for gigabytes.
const MAX_SIZE: usize = 1 << 20;

const REMEDY: &str = "write each key as `name: text`, indent with spaces, and put \"quotes\" \
                      around text that holds a colon or starts with punctuation";

/// Reads YAML that starts on `first_line` of `file`. It gives nothing for an empty value.
pub fn parse(yaml: &str, file: &str, first_line: usize) -> Result<Option<Value>> {
    let parser = Parser::new_from_str(yaml);
    let mut reader = Reader { parser, anchored: HashMap::new(), size: 0, line: 1 };
    reader.document().map_err(|(cause, remedy)| {
        let line = reader.line.min(yaml.lines().count()).max(1);
        let (cause, remedy) = match yaml.lines().nth(line - 1) {
            Some(text) if text.contains(":\u{a0}") => no_break_space(),
            _ => (cause, remedy),
        };
        problem::at_line(file, first_line + line - 1, cause, remedy)
    })
}

/// A cause and a remedy.
type Refusal = (String, &'static str);

pub fn no_break_space() -> Refusal {
    ("there is a no-break space here".to_owned(), "type a plain space")
}

struct Reader<'a> {
    parser: Parser<std::str::Chars<'a>>,
    /// Each `&anchor`'s value and size.
    anchored: HashMap<usize, (Option<Value>, usize)>,
    size: usize,
    line: usize,
}

impl Reader<'_> {
    fn document(&mut self) -> Result<Option<Value>, Refusal> {
        let mut value = None;
        loop {
            match self.next()? {
                Event::StreamEnd => return Ok(value),
                Event::StreamStart | Event::DocumentStart | Event::DocumentEnd => {}
                start => value = self.value(start, 0)?,
            }
        }
    }

    fn next(&mut self) -> Result<Event, Refusal> {
        let next = self.parser.next_token();
        self.line = next.as_ref().map_or_else(|error| error.marker(), |(_, at)| at).line();
        Ok(next.map_err(|error| (format!("this is not YAML: {}", error.info()), REMEDY))?.0)
    }

    /// The next value inside a list or a map, unless that has ended.
    fn inner(&mut self, depth: usize) -> Result<Option<Option<Value>>, Refusal> {
        match self.next()? {
            Event::SequenceEnd | Event::MappingEnd => Ok(None),
            start => self.value(start, depth + 1).map(Some),
        }
    }

    fn value(&mut self, start: Event, depth: usize) -> Result<Option<Value>, Refusal> {
        if depth > MAX_DEPTH || self.size > MAX_SIZE {
            let cause = format!("the front matter is over {MAX_DEPTH} deep or {MAX_SIZE} bytes");
            return Err((cause, "keep less in it"));
        }
        let size_before = self.size;
        self.size += 1;
        let (value, anchor) = match start {
            Event::Scalar(text, style, anchor, _) => {
                self.size += text.len();
                (
                    if style == TScalarStyle::Plain { unquoted(text) } else { Some(text.into()) },
                    anchor,
                )
            }
            Event::SequenceStart(anchor, _) => {
                let mut values = Vec::new();
                while let Some(value) = self.inner(depth)? {
                    values.extend(value);
                }
                (Some(values.into()), anchor)
            }
            Event::MappingStart(anchor, _) => {
                let mut table = Table::new();
                while let Some(key) = self.inner(depth)? {
                    let key = key.as_ref().and_then(super::text_of).unwrap_or_default();
                    table.extend(self.inner(depth)?.flatten().map(|value| (key, value)));
                }
                (Some(table.into()), anchor)
            }
            Event::Alias(anchor) => {
                let (value, size) = self.anchored.get(&anchor).cloned().unwrap_or_default();
                self.size += size;
                (value, 0)
            }
            _ => (None, 0),
        };
        if anchor != 0 {
            self.anchored.insert(anchor, (value.clone(), self.size - size_before));
        }
        Ok(value)
    }
}

/// A number stays text unless it would print as it was written: `1.10` and `007` are names.
fn unquoted(text: String) -> Option<Value> {
    let whole = text.parse::<i64>().ok().filter(|it| it.to_string() == text);
    let fraction =
        || text.parse::<f64>().ok().filter(|it| it.is_finite() && it.to_string() == text);
    match text.as_str() {
        "" | "~" | "null" | "Null" | "NULL" => None,
        "true" | "True" | "TRUE" => Some(true.into()),
        "false" | "False" | "FALSE" => Some(false.into()),
        _ => whole.map(Value::from).or_else(|| fraction().map(Value::from)).or(Some(text.into())),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn it_gives_what_the_same_toml_would() {
        let yaml =
            "a: &x [1, 1.5, 1.10, 'true']\nb:\n  c: *x\n  d: True\nempty:\ne: >-\n  two\n  lines";
        let toml = "a = [1, 1.5, '1.10', 'true']\nb.c = [1, 1.5, '1.10', 'true']\nb.d = true\ne = 'two lines'";
        assert_eq!(parse(yaml, "a.md", 2).unwrap(), Some(toml.parse::<Table>().unwrap().into()));
    }

    #[test]
    fn aliases_cannot_multiply_without_end() {
        let level = |n: usize| format!("k{n}: &k{n} [{}]\n", format!("*k{},", n - 1).repeat(9));
        let yaml = "k0: &k0 some text\n".to_owned() + &(1..20).map(level).collect::<String>();
        assert!(parse(&yaml, "a.md", 2).unwrap_err().to_string().contains("1048576 bytes"));
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn any_text_is_a_value_or_an_error_on_one_of_its_lines(
            yaml in r#"(a|: |- |\n|  |&a |\*a|[\[\]{},"'#|>?!é\t]){0,16}"#,
        ) {
            if let Err(error) = parse(&yaml, "a", 1) {
                let line: usize = error.to_string().split(':').nth(1).unwrap().parse().unwrap();
                prop_assert!((1..=yaml.lines().count()).contains(&line));
            }
        }
    }
}
