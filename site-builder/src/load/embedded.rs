//! The files inside the builder: today's, and those that each release's `init` wrote.

use std::sync::LazyLock;

use include_dir::{Dir, DirEntry, include_dir};

use super::folder::is_litter;
use super::source::{FOLDERS, SCRIPTS, Source, Tree};

static CONTENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");
/// A numbered folder for each, which `make record-release` adds.
static RELEASES: Dir = include_dir!("$CARGO_MANIFEST_DIR/tests/fixtures/site-releases");

pub static BUILT_IN: LazyLock<Tree> = LazyLock::new(|| {
    let mut tree = Tree::new();
    for (name, folder) in FOLDERS.into_iter().zip([&CONTENT, &TEMPLATES]) {
        add(&mut tree, &format!("{name}/"), folder);
    }
    tree
});

/// Oldest first.
pub static RELEASED: LazyLock<Vec<Tree>> = LazyLock::new(|| {
    let tree_of = |release| {
        let mut tree = Tree::new();
        add(&mut tree, "", release);
        tree
    };
    RELEASES.dirs().map(tree_of).collect()
});

fn add(tree: &mut Tree, prefix: &str, folder: &Dir) {
    for entry in folder.entries() {
        let Some(name) = entry.path().file_name().filter(|name| !is_litter(name)) else { continue };
        let name = format!("{prefix}{}", name.display());
        match entry {
            _ if name.starts_with(SCRIPTS) => {}
            DirEntry::Dir(inner) => add(tree, &format!("{name}/"), inner),
            DirEntry::File(file) => {
                let label = format!("(built in) {name}");
                tree.insert(name, Source { label, bytes: file.contents().into() });
            }
        }
    }
}
