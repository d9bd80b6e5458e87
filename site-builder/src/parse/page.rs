//! A Markdown file, split into its front matter and its body.

use anyhow::Result;
use serde::Deserialize;

use super::words;
use crate::load::Source;
use crate::problem;

const FENCE: &str = "+++";

/// The name of the page that hosts show in place of a missing one.
pub const NOT_FOUND: &str = "404";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FrontMatter {
    #[serde(default)]
    pub title: String,
    pub description: Option<String>,
    pub template: Option<String>,
    /// The page's place in the navigation; without one it is not listed.
    pub nav: Option<i64>,
    /// What the navigation calls it, if not its title.
    pub label: Option<String>,
    /// The strings of the page's interface.
    #[serde(default, deserialize_with = "words::deserialize")]
    pub words: toml::Table,
}

pub struct Page {
    /// Its path under content/, without `.md`.
    pub name: String,
    pub source: Source,
    pub front: FrontMatter,
    /// The whole file, so that an offset into it gives a line number.
    pub text: String,
    pub body_start: usize,
}

impl Page {
    pub fn parse(name: &str, source: &Source) -> Result<Self> {
        let (file, text) = (&source.label, source.text()?);
        let opening = text.find(|c: char| !c.is_whitespace()).unwrap_or(0);
        let opening_line = problem::line_at(&text, opening);
        let mistake = |cause, remedy| problem::at_line(file, opening_line, cause, remedy);

        let mut lines = text[opening..].split_inclusive('\n');
        let Some(fence) = lines.next().filter(|line| line.trim() == FENCE) else {
            let remedy = if text[opening..].starts_with("---") {
                "it is TOML here: change each --- to +++, and `name: text` to name = \"text\""
            } else {
                "start the file with three lines: +++, then title = \"Its title\", then +++"
            };
            return Err(mistake("the page has no front matter between +++ lines", remedy));
        };
        let toml_start = opening + fence.len();
        let mut toml_end = toml_start;
        let Some(fence) = lines.find(|line| {
            let closes = line.trim() == FENCE;
            toml_end += if closes { 0 } else { line.len() };
            closes
        }) else {
            return Err(mistake("the front matter never ends", "add a line of +++ after it"));
        };

        let front: FrontMatter =
            problem::parse_toml(&text[toml_start..toml_end], file, opening_line + 1)?;
        if front.title.trim().is_empty() {
            return Err(mistake(
                "the page has no title",
                "add title = \"Its title\" below this line",
            ));
        }
        words::require_none_of(&["nav", "template"], &front.words, file, &text)?;
        let body_start = toml_end + fence.len();
        Ok(Self { name: name.to_owned(), source: source.clone(), front, text, body_start })
    }

    /// Where it is written, from the site's root.
    pub fn path(&self) -> String {
        path_of(&self.name)
    }

    /// What the navigation calls it.
    pub fn label(&self) -> &str {
        self.front.label.as_ref().unwrap_or(&self.front.title)
    }

    /// The name of its file in templates/.
    pub fn template(&self) -> &str {
        let default = if self.name == NOT_FOUND { "404.html" } else { "page.html" };
        self.front.template.as_deref().unwrap_or(default)
    }

    /// What messages call its file.
    pub fn file(&self) -> &str {
        &self.source.label
    }

    pub fn body(&self) -> &str {
        &self.text[self.body_start..]
    }

    /// The line of the file that holds this byte of the body.
    pub fn line_at(&self, offset: usize) -> usize {
        problem::line_at(&self.text, self.body_start + offset)
    }
}

pub fn path_of(name: &str) -> String {
    if [NOT_FOUND, "index"].contains(&name) || name.ends_with("/index") {
        format!("{name}.html")
    } else {
        format!("{name}/index.html")
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded::{soup, source};

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn any_text_is_a_page_or_an_error_with_a_line(start in "(\\+\\+\\+\n)?", text in soup()) {
            if let Err(error) = Page::parse("a", &source(&(start + &text))) {
                let message = error.to_string();
                let line = message.strip_prefix("a.md:").and_then(|rest| rest.split(':').next());
                prop_assert!(line.is_some_and(|line| line.parse::<usize>().is_ok()), "{message}");
            }
        }

        #[test]
        fn a_page_gives_back_its_title_and_body(
            before in "\u{feff}?[ \n]{0,3}",
            title in "[a-z][ -~é]{0,9}",
            body in soup(),
        ) {
            let toml = toml::Value::from(title.as_str());
            let source = source(&format!("{before}+++\ntitle = {toml}\n+++\n{body}"));
            let page = Page::parse("a", &source).unwrap();
            prop_assert_eq!(&page.front.title, &title);
            prop_assert_eq!(page.body().trim_end().to_owned(), body.trim_end().replace("\r\n", "\n"));
        }
    }
}
