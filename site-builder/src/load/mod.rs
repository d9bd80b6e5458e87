//! Load: the files that a site is made from. They are the built-in ones, overridden one by one by
//! those that the site's owner has written or edited.

mod embedded;
mod folder;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;
use std::path::Path;
use std::sync::Arc;

use anyhow::Result;

pub use self::embedded::BUILT_IN;
use self::embedded::RELEASED;
use self::folder::Shelf;
pub use self::folder::{Seen, canonical_name, is_litter, real_path, require_folder};
use self::source::Tree;
pub use self::source::{FOLDERS, STATIC, Source};
use crate::disk::Stored;

pub struct Sources {
    in_use: Tree,
    built_in: Tree,
    shelf: Shelf,
    /// The names of the files that the owner has written or edited.
    own: BTreeSet<String>,
    /// Oldest first.
    releases: &'static [Tree],
    /// Whether the owner has templates, which may want words that only a release had.
    has_templates: bool,
}

impl Sources {
    pub fn load(root: &Path, seen: &mut Seen) -> Result<Self> {
        let (found, shelf) = folder::read_all(root, seen)?;
        let built_in = if is_checkout(root) { found.clone() } else { BUILT_IN.clone() };
        Ok(Self { shelf, ..Self::layered(found, built_in, &RELEASED) })
    }

    fn layered(found: Tree, built_in: Tree, releases: &'static [Tree]) -> Self {
        let (mut in_use, mut own) = (built_in.clone(), BTreeSet::new());
        for (name, source) in found {
            let is_in =
                |tree: &Tree| tree.get(&name).is_some_and(|it| it.says_the_same_as(&source));
            if !is_in(&built_in) {
                // An unedited copy follows the built-in file, even out of existence.
                if releases.iter().any(is_in) {
                    continue;
                }
                own.insert(name.clone());
            }
            in_use.insert(name, source);
        }
        let is_template = |name: &String| name.starts_with("templates/") && !name.ends_with(".css");
        let has_templates = own.iter().any(is_template);
        Self { in_use, built_in, shelf: Shelf::new(), own, releases, has_templates }
    }

    pub fn get(&self, name: &str) -> Option<&Source> {
        self.in_use.get(name)
    }

    /// The files whose names start with `prefix`, in name order, each with the rest of its name.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a Source)> {
        under(&self.in_use, prefix)
    }

    /// The files that are only copied, as [`Self::under`] gives the others.
    pub fn stored<'a>(
        &'a self,
        prefix: &'a str,
    ) -> impl Iterator<Item = (&'a str, &'a Arc<Stored>)> {
        under(&self.shelf, prefix)
    }

    /// The name of every file, read or not.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.in_use.keys().chain(self.shelf.keys()).map(String::as_str)
    }

    /// Any file as text, even one that is otherwise only copied.
    pub fn text(&self, name: &str) -> Option<Result<String>> {
        let name = canonical_name(name);
        let unread = || self.shelf.get(&name).map(|it| folder::read_text(it)?.text());
        self.get(&name).map(Source::text).or_else(unread)
    }

    /// Whether the two differ at most in their pages, and in files that are only copied.
    pub fn has_the_setup_of(&self, other: &Self) -> bool {
        let is_setup = |(name, _): &(&String, &Source)| {
            name.starts_with("templates/") || *name == "content/site.toml"
        };
        self.in_use.iter().filter(is_setup).eq(other.in_use.iter().filter(is_setup))
            && self.own.is_empty() == other.own.is_empty()
    }

    /// Whether the owner has written or edited this file.
    pub fn is_own(&self, name: &str) -> bool {
        self.own.contains(name)
    }

    /// The builder's files under `prefix`, overridden or not: any that matter of the releases',
    /// and then today's.
    pub fn originals<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a Source)> {
        let releases = self.releases.iter().filter(|_| self.has_templates);
        releases.chain([&self.built_in]).flat_map(move |tree| under(tree, prefix))
    }

    /// The builder's versions of a file, oldest first, and then any that the owner has made.
    pub fn versions<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Source> {
        let originals = self.originals(name).filter(|(rest, _)| rest.is_empty());
        originals.map(|(_, source)| source).chain(self.get(name).filter(|_| self.is_own(name)))
    }

    /// Released files under `prefix` that are gone, but that the owner's may still ask for by name.
    pub fn retired<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a Source)> {
        let is_gone = |(rest, _): &(&str, _)| self.get(&format!("{prefix}{rest}")).is_none();
        let releases = self.releases.iter().filter(|_| !self.own.is_empty());
        let released = releases.flat_map(|tree| under(tree, prefix));
        released.filter(is_gone).collect::<BTreeMap<_, _>>().into_iter()
    }
}

fn under<'a, T>(
    tree: &'a BTreeMap<String, T>,
    prefix: &'a str,
) -> impl Iterator<Item = (&'a str, &'a T)> {
    let from_prefix = tree.range::<str, _>((Bound::Included(prefix), Bound::Unbounded));
    from_prefix.map_while(move |(name, file)| Some((name.strip_prefix(prefix)?, file)))
}

/// The folder that this builder was compiled in holds the built-in files themselves, and may have
/// newer ones. That is how `make` follows an edit to them without compiling.
fn is_checkout(root: &Path) -> bool {
    let real = |path: &Path| path.canonicalize().ok();
    real(root).is_some_and(|root| Some(root) == real(env!("CARGO_MANIFEST_DIR").as_ref()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tree(files: &[(&str, &str)]) -> Tree {
        let source = |text: &str| Source { label: String::new(), bytes: text.as_bytes().into() };
        files.iter().map(|&(name, text)| (format!("templates/{name}"), source(text))).collect()
    }

    /// A builder in which `a` has changed and `b` has become `c`.
    fn upgraded(found: &[(&str, &str)]) -> Sources {
        let releases =
            vec![tree(&[("a", "first\na\n"), ("b", "b\n")]), tree(&[("a", "second a\n")])];
        Sources::layered(tree(found), tree(&[("a", "new a\n"), ("c", "c\n")]), releases.leak())
    }

    fn listed<'a>(files: impl Iterator<Item = (&'a str, &'a Source)>) -> String {
        files.map(|(name, source)| format!("{name}: {}", source.text().unwrap())).collect()
    }

    #[test]
    fn an_unedited_copy_of_any_release_follows_the_built_in_files_however_it_was_saved() {
        for a in ["first\na\n", "\u{feff}first\r\na", "first\na\n\n", "second a\n"] {
            let sources = upgraded(&[("a", a), ("b", "b")]);
            assert_eq!(listed(sources.under("templates/")), "a: new a\nc: c\n");
            assert_eq!(listed(sources.retired("templates/")), "");
        }
    }

    #[test]
    fn an_edited_copy_stays_and_can_still_reach_what_was_released_with_it() {
        let sources = upgraded(&[("a", "my a"), ("b", "b")]);
        assert_eq!(listed(sources.under("templates/")), "a: my a\nc: c\n");
        assert_eq!(listed(sources.retired("templates/")), "b: b\n");
        let versions: String = sources.versions("templates/a").flat_map(Source::text).collect();
        assert_eq!(versions, "first\na\nsecond a\nnew a\nmy a\n");
    }
}
