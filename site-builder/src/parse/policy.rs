//! The content security policy: ours, and the sources that the `[policy]` table adds to it.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;

use crate::problem::{self, BEFORE_REMEDY};

/// What any directive that a policy leaves out falls back on.
const DEFAULT: &str = "default-src";

const OURS: [(&str, &[&str]); 3] = [
    (DEFAULT, &["'self'"]),
    ("script-src", &["'self'", "'wasm-unsafe-eval'"]),
    ("img-src", &["'self'", "data:"]),
];

/// Those that a site may add to. Each falls back straight on the default, here.
const DIRECTIVES: [&str; 9] = [
    DEFAULT,
    "connect-src",
    "font-src",
    "frame-src",
    "img-src",
    "media-src",
    "object-src",
    "script-src",
    "style-src",
];

/// A policy has these in single quotes, which a setting may leave out.
const KEYWORDS: [&str; 5] =
    ["self", "unsafe-eval", "unsafe-hashes", "unsafe-inline", "wasm-unsafe-eval"];
const HASHES: [&str; 3] = ["sha256-", "sha384-", "sha512-"];

/// Each directive with its sources. It prints as a page or a header carries it.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(from = "BTreeMap<Directive, Sources>")]
pub struct Policy(Vec<(&'static str, Vec<String>)>);

impl Policy {
    /// A directive that is new keeps what the default allowed it.
    pub fn allow(&mut self, directive: &'static str, source: &str) {
        if self.0.iter().all(|(name, _)| *name != directive) {
            self.0.push((directive, self.sources(DEFAULT).to_vec()));
        }
        for (name, sources) in &mut self.0 {
            if [*name, DEFAULT].contains(&directive) && !sources.iter().any(|it| it == source) {
                sources.push(source.to_owned());
            }
        }
    }

    /// The same, for a page that holds the stylesheets that have these hashes.
    pub fn with_styles<'a>(&self, hashes: impl IntoIterator<Item = &'a str>) -> Self {
        let mut policy = self.clone();
        policy.allow("style-src", "'self'");
        // Beside a hash, browsers ignore 'unsafe-inline'.
        if !self.allows_inline("style-src") {
            hashes.into_iter().for_each(|hash| policy.allow("style-src", hash));
        }
        policy
    }

    pub fn allows_inline(&self, directive: &str) -> bool {
        self.sources(directive).iter().any(|source| source == "'unsafe-inline'")
    }

    /// Those that apply, be they its own or the default's.
    pub fn sources(&self, directive: &str) -> &[String] {
        let named = |wanted| self.0.iter().find(|(name, _)| *name == wanted);
        named(directive).or(named(DEFAULT)).map_or(&[], |(_, sources)| sources)
    }
}

impl Default for Policy {
    fn default() -> Self {
        let owned = |sources: &[&str]| sources.iter().map(|&it| it.to_owned()).collect();
        Self(OURS.map(|(name, sources)| (name, owned(sources))).into())
    }
}

impl From<BTreeMap<Directive, Sources>> for Policy {
    fn from(table: BTreeMap<Directive, Sources>) -> Self {
        let mut policy = Self::default();
        for (Directive(place), Sources(sources)) in table {
            sources.iter().for_each(|source| policy.allow(DIRECTIVES[place], source));
        }
        policy
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let directives = self.0.iter().map(|(name, all)| format!("{name} {}", all.join(" ")));
        formatter.write_str(&Vec::from_iter(directives).join("; "))
    }
}

/// Its place in [`DIRECTIVES`].
#[derive(PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(try_from = "String")]
struct Directive(usize);

impl TryFrom<String> for Directive {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        DIRECTIVES.iter().position(|it| it.eq_ignore_ascii_case(&name)).map(Self).ok_or_else(|| {
            let all = format!("choose from {}", DIRECTIVES.join(", "));
            let remedy = problem::suggest(&name, DIRECTIVES, &all);
            format!("sources cannot be added to `{name}`{BEFORE_REMEDY}{remedy}")
        })
    }
}

#[derive(Deserialize)]
#[serde(try_from = "Written")]
struct Sources(Vec<String>);

/// A list, or one text with spaces between, as a policy has them.
#[derive(Deserialize)]
#[serde(untagged, expecting = "invalid type, expected a list of sources in [brackets]")]
enum Written {
    Text(String),
    List(Vec<String>),
}

impl TryFrom<Written> for Sources {
    type Error = String;

    fn try_from(written: Written) -> Result<Self, String> {
        let text = match written {
            Written::Text(text) => text,
            Written::List(list) => list.join(" "),
        };
        text.split_whitespace().map(source).collect::<Result<_, _>>().map(Self)
    }
}

/// Nothing that passes can end a directive, a header or an attribute.
fn source(written: &str) -> Result<String, String> {
    let is_made_of = |text: &str, marks: &str| {
        text.chars().all(|it| it.is_ascii_alphanumeric() || marks.contains(it))
    };
    let bare = written.trim_matches('\'');
    let is_hash = HASHES.iter().any(|it| bare.starts_with(it)) && is_made_of(bare, "-_+/=");
    if is_hash || KEYWORDS.contains(&bare) {
        Ok(format!("'{bare}'"))
    } else if is_made_of(written, "-._~%:/*@+") {
        Ok(written.to_owned())
    } else {
        let remedy = "name a site, with no query or punctuation after it: \"https://example.org\"";
        Err(format!("`{written}` is not a source{BEFORE_REMEDY}{remedy}"))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(table: &str) -> Policy {
        toml::from_str(table).unwrap()
    }

    #[test]
    fn a_new_directive_keeps_what_the_default_allowed() {
        let policy = read("frame-src = 'https://a.org'\ndefault-src = ['b.org', 'self']");
        assert_eq!(policy.sources("frame-src"), ["'self'", "b.org", "https://a.org"]);
        assert_eq!(policy.sources("img-src"), ["'self'", "data:", "b.org"]);
        assert_eq!(policy.sources("font-src"), ["'self'", "b.org"]);
    }

    #[test]
    fn a_hash_does_not_cancel_inline_styles() {
        let styles = |table| read(table).with_styles(["'sha256-a'"]).sources("style-src").join(" ");
        assert_eq!(styles(""), "'self' 'sha256-a'");
        assert_eq!(styles("style-src = 'unsafe-inline'"), "'self' 'unsafe-inline'");
    }

    proptest! {
        #![proptest_config(crate::seeded::config())]

        #[test]
        fn no_source_can_leave_its_directive(text in "(sha256-)?[a'\";,<&\n :/é]{0,6}") {
            if let Ok(Sources(sources)) = Written::Text(text).try_into() {
                prop_assert!(!sources.concat().contains(['"', ';', ',', '<', '&', '\n', ' ', 'é']));
            }
        }
    }
}
