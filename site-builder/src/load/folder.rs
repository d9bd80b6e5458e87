//! A site's own files, read from its folder.

use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use anyhow::{Result, ensure};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::source::{FOLDERS, SCRIPTS, Source, Tree};
use crate::problem;

/// In MiB. A long novel is about 3.
const MAX_TEXT_SIZE: u64 = 8;
/// In MiB. Static hosts stop at about 100.
const MAX_FILE_SIZE: u64 = 256;
/// Folders inside one another.
const MAX_DEPTH: usize = 32;

pub fn read_all(root: &Path) -> Result<Tree> {
    require_folder(root)?;
    let mut tree = Tree::new();
    for path in files_in(root)? {
        let (name, label) = (source_name(path.strip_prefix(root)?)?, label(&path));
        if let Some(other) = tree.get(&name) {
            let cause = format!("it claims the same URL as {}", other.label);
            return Err(problem::at_line(&label, 1, cause, "rename or remove one of the two"));
        }
        if !name.starts_with(SCRIPTS) {
            let bytes = read(&path, &name)?.into();
            tree.insert(name, Source { label, bytes });
        }
    }
    Ok(tree)
}

pub fn require_folder(root: &Path) -> Result<()> {
    let remedy = "give --source a folder that exists, or make one with `accretion-site init`";
    ensure!(root.is_dir(), problem::in_file(root.display(), "no such folder", remedy));
    Ok(())
}

fn files_in(root: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in &FOLDERS.map(|folder| root.join(folder)) {
        // Only a folder that is surely absent means the built-in files. A link to a drive that is
        // not mounted must not pass for one, or the build would remove the site's pages.
        if folder.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            continue;
        }
        fs::read_dir(folder).map_err(|error| unreadable(folder, error))?;
        let walk = WalkDir::new(folder).follow_links(true).into_iter();
        for entry in walk.filter_entry(|entry| !is_litter(entry.file_name())) {
            let entry = match entry {
                Ok(entry) => entry,
                // An editor's lock file is a link that leads nowhere.
                Err(error) if error.path().and_then(Path::file_name).is_some_and(is_litter) => {
                    continue;
                }
                Err(error) => {
                    let cause = error
                        .io_error()
                        .map_or("a link leads in a circle".into(), ToString::to_string);
                    return Err(unreadable(error.path().unwrap_or(folder), cause));
                }
            };
            if entry.depth() > MAX_DEPTH {
                let cause = format!("folders are nested more than {MAX_DEPTH} deep");
                return Err(problem::in_file(label(entry.path()), cause, "move it higher up"));
            }
            if entry.file_type().is_file() {
                files.push(entry.into_path());
            }
        }
    }
    files.sort();
    Ok(files)
}

/// Hidden files, and what editors and file managers leave lying about.
pub fn is_litter(name: &std::ffi::OsStr) -> bool {
    const ENDINGS: [&str; 9] =
        ["~", ".bak", ".orig", ".rej", ".swp", ".swo", ".tmp", "thumbs.db", "desktop.ini"];
    const FOR_HOSTS: [&str; 3] = [".well-known", ".nojekyll", ".htaccess"];
    let name = name.to_string_lossy().to_lowercase();
    name.starts_with('.') && !FOR_HOSTS.contains(&name.as_str())
        || name.starts_with("~$")
        || name.starts_with('#') && name.ends_with('#')
        || ENDINGS.iter().any(|ending| name.ends_with(ending))
}

/// One name however a system spells it: accents composed, and our own extensions in lower case.
fn source_name(path: &Path) -> Result<String> {
    let Some(parts) = path.iter().map(|part| part.to_str()).collect::<Option<Vec<_>>>() else {
        return Err(problem::in_file(path.display(), "its name is not UTF-8", "rename the file"));
    };
    Ok(canonical_name(&parts.join("/")))
}

pub fn canonical_name(name: &str) -> String {
    let name: String = name.nfc().collect();
    let Some((stem, extension)) = name.rsplit_once('.') else { return name };
    match extension.to_lowercase().as_str() {
        "md" | "markdown" => format!("{stem}.md"),
        lower if stem == "content/site" || stem.starts_with("templates/") => {
            format!("{stem}.{lower}")
        }
        _ => name,
    }
}

fn read(path: &Path, name: &str) -> Result<Vec<u8>> {
    let is_text = name.ends_with(".md")
        || name == "content/site.toml"
        || name.starts_with("templates/") && !name.starts_with("templates/assets/");
    let limit = if is_text { MAX_TEXT_SIZE } else { MAX_FILE_SIZE };
    let size = fs::metadata(path).map_err(|error| unreadable(path, error))?.len();
    if size > limit << 20 {
        let cause = format!("its {size} bytes are more than the limit of {limit} MiB");
        return Err(problem::in_file(label(path), cause, "split it up, or keep it elsewhere"));
    }
    fs::read(path).map_err(|error| unreadable(path, error))
}

fn unreadable(path: &Path, cause: impl std::fmt::Display) -> anyhow::Error {
    let remedy = "check its permissions, and where it leads if it is a link";
    problem::in_file(label(path), format_args!("cannot be read: {cause}"), remedy)
}

fn label(path: &Path) -> String {
    path.strip_prefix(".").unwrap_or(path).display().to_string()
}

/// Where a path really leads, even if its end does not exist yet.
pub fn real_path(path: &Path) -> Result<PathBuf> {
    let mut real = PathBuf::new();
    for part in std::path::absolute(path)?.components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
            real = real.canonicalize().unwrap_or(real);
        }
    }
    Ok(real)
}
