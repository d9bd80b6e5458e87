//! Seeded property tests of the parsers that are the builder's own.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::markdown;
use crate::page::Page;
use crate::sources::Source;
use crate::url::{self, BaseUrl};

fn source(text: &str) -> Source {
    Source { label: "a.md".to_owned(), bytes: text.as_bytes().into() }
}

/// Text made of the pieces that the parsers look for, and some that are several bytes long.
fn soup() -> impl Strategy<Value = String> {
    let piece = r#"\+\+\+|title = "a"|\{\{|\}\}|```|[-`\\#>*\[\]()<é🪐 x]|\n|\r\n|\n\n"#;
    prop::collection::vec(piece, 0..30).prop_map(|pieces| pieces.concat())
}

fn path() -> impl Strategy<Value = String> {
    r#"([a-z é#?%&"<:]{1,4}/){0,3}(index\.html|[a-z é#?%&"<:]{1,4}\.png)"#
}

pub fn seeded() -> ProptestConfig {
    ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(seeded())]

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

    #[test]
    fn each_expression_is_told_the_line_that_it_starts_on(body in soup()) {
        let source = source(&format!("+++\ntitle = \"a\"\n+++\n{body}"));
        let page = Page::parse("a", &source).unwrap();
        let evaluate = |expression: &str, line: usize| {
            let first_line = expression.lines().next().unwrap();
            assert!(page.text.lines().nth(line - 1).unwrap().contains(first_line));
            Ok("value".to_owned())
        };
        if let Ok(rendered) = markdown::render(&page, evaluate, |_| None) {
            // A stand-in word holds hexadecimal digits, and nothing else here has a long run of them.
            let mut runs = rendered.html.split(|c: char| !c.is_ascii_hexdigit());
            prop_assert!(runs.all(|run| run.len() < 10), "{}", rendered.html);
        }
    }

    #[test]
    fn a_link_from_any_file_to_any_other_leads_there(from in path(), to in path()) {
        let link = url::join(&url::root_from(&from), &url::of(&to));
        prop_assert!(!url::is_external(&link) && url::split(&link).1.is_empty());
        prop_assert_eq!(url::resolve(&from, &link).map(|path| url::file_for(&path)), Some(to));
    }

    #[test]
    fn no_link_resolves_to_outside_the_site(from in path(), link in r"(\.\.|\.|/|%2e|%2F|a){0,9}") {
        let path = url::resolve(&from, &link).unwrap_or_default();
        prop_assert!(!path.starts_with('/') && path.split('/').all(|part| part != ".."));
    }

    #[test]
    fn a_base_url_is_safe_in_markup_and_reads_back_the_same(text in "https?://[a-z.]{0,3}[ -~é]{0,9}") {
        if let Ok(base) = text.parse::<BaseUrl>() {
            prop_assert!(base.as_str().ends_with('/') && base.path().starts_with('/'));
            prop_assert!(!base.as_str().contains(['"', '\'', '<', '&', ' ']));
            prop_assert_eq!(base.as_str().parse::<BaseUrl>().unwrap().to_string(), base.as_str());
        }
    }
}
