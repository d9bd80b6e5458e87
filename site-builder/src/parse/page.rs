//! A Markdown file, split into its front matter and its body.

use std::sync::OnceLock;

use anyhow::Result;

use super::front::{self, FrontMatter};
use super::{address, date, heading, summary};
use crate::load::Source;
use crate::problem;

/// The name of the page that hosts show in place of a missing one.
pub const NOT_FOUND: &str = "404";

pub struct Page {
    /// Its path under content/, without `.md`.
    pub name: String,
    pub source: Source,
    pub front: FrontMatter,
    /// The whole file, so that an offset into it gives a line number.
    pub text: String,
    pub body_start: usize,
    /// Whether the body's first heading is the title, which a template shows already.
    pub repeats_title: bool,
    /// Where it is written, from the site's root.
    pub path: String,
    /// The paths that lead on to it.
    pub aliases: Vec<String>,
    summary: OnceLock<String>,
}

impl PartialEq for Page {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
            || (&self.source, &self.path, &self.front) == (&other.source, &other.path, &other.front)
    }
}

impl Page {
    pub fn parse(name: &str, source: &Source) -> Result<Self> {
        let text = source.text()?;
        let (mut front, body_start) = FrontMatter::read(&text, &source.label)?;
        let body = &text[body_start..];
        let is_untitled = front.title.trim().is_empty();
        let may_repeat = !front.is_of_first_release && body.trim_start().starts_with("# ");
        let heading = (is_untitled || may_repeat).then(|| heading::first(body)).flatten();
        if is_untitled {
            front.title = heading.as_ref().map_or_else(|| title_from(name), |it| it.text.clone());
        }
        let repeats_title = heading.is_some_and(|it| it.heads_page && it.text == front.title);
        front.draft |= address::is_among_drafts(name);

        let mistake = |key, (cause, remedy)| {
            problem::at_line(&source.label, front::line_of(key, &text[..body_start]), cause, remedy)
        };
        let path = address::of(name, &front).map_err(|it| mistake("slug", it))?;
        let aliases = front.aliases.iter().map(|alias| address::beside(&path, alias));
        let aliases = aliases.collect::<Result<_, _>>().map_err(|it| mistake("aliases", it))?;
        let (name, source, summary) = (name.to_owned(), source.clone(), OnceLock::new());
        Ok(Self { name, source, front, text, body_start, repeats_title, path, aliases, summary })
    }

    /// A page that the builder adds, such as a list. It has no body.
    pub fn generated(path: String, title: String) -> Self {
        Self {
            name: path.trim_end_matches(".html").to_owned(),
            source: Source { label: format!("(generated) {path}"), bytes: [].into() },
            front: FrontMatter { title, ..FrontMatter::default() },
            text: String::new(),
            body_start: 0,
            repeats_title: false,
            path,
            aliases: Vec::new(),
            summary: OnceLock::new(),
        }
    }

    pub fn path(&self) -> String {
        self.path.clone()
    }

    /// Its description, or else its opening words.
    pub fn summary(&self) -> &str {
        let description = self.front.description.as_ref().filter(|it| !it.trim().is_empty());
        description.unwrap_or_else(|| self.summary.get_or_init(|| summary::of(self.body())))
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

/// The name of a page's file, or of the folder that it is the index of.
pub fn stem_of(name: &str) -> &str {
    let mut parts = name.rsplit('/');
    parts.find(|part| !["index", "_index"].contains(part)).unwrap_or(name)
}

/// `posts/2024-05-31-first-light` gives "First light".
pub fn title_from(name: &str) -> String {
    let stem = stem_of(name);
    let words = match date::starting(stem) {
        Some((_, "")) => return stem.to_owned(),
        Some((_, rest)) => rest,
        None => stem,
    };
    let words = words.replace(['-', '_'], " ");
    let mut letters = words.trim().chars();
    letters.next().map_or(stem.to_owned(), |first| first.to_uppercase().chain(letters).collect())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::seeded::{soup, source};

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn any_text_is_a_page_or_an_error_with_a_line(start in "(\\+\\+\\+\n|---\na: )?", text in soup()) {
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
