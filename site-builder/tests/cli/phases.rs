//! The builder runs one way: no module imports a later one.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

const SHARED: &str = "problem url html disk files cache art";
const PHASES: &str = "load parse index render check site write";
const COMMANDS: &str = "report init serve verify";

fn rank(module: &str) -> usize {
    let mut order = [SHARED, PHASES, COMMANDS].into_iter().flat_map(str::split_whitespace);
    order.position(|it| it == module).unwrap_or_else(|| panic!("give `{module}` a place here"))
}

/// The first name of each path from the crate's root, outside a file's tests.
fn imports(code: &str) -> Vec<&str> {
    let code = code.split("#[cfg(test)]\nmod tests {").next().unwrap();
    assert!(!code.contains("super::super"), "start such a path with `crate`");
    let paths = code.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').next().unwrap().split(',').collect(),
        None => vec![rest],
    });
    let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
    paths
        .flat_map(|path| path.trim().split(|c| !is_in_name(c)).next())
        .filter(|it| !it.is_empty())
        .collect()
}

#[test]
fn each_module_imports_only_earlier_ones() {
    assert_eq!(imports("use crate::{a, b::C};\ncrate::d::e()"), ["a", "b", "d"]);
    let sources = Path::new(env!("CARGO_MANIFEST_DIR")).join("site-builder/src");
    for path in WalkDir::new(&sources).into_iter().map(|entry| entry.unwrap().into_path()) {
        let name = path.strip_prefix(&sources).unwrap().to_str().unwrap();
        let module = name.split(['/', '.']).next().unwrap();
        let is_code = name.ends_with(".rs") && !name.ends_with("/tests.rs");
        if !is_code || ["lib", "main", "seeded"].contains(&module) {
            continue;
        }
        let code = fs::read_to_string(&path).unwrap();
        for import in imports(&code) {
            assert!(rank(import) <= rank(module), "{name} imports {import}");
        }
        let is_root = [".rs", "/mod.rs"].iter().any(|end| name == format!("{module}{end}"));
        assert!(!is_root || !code.contains("\nuse super::"), "{name}: start with `crate`");
    }
}
