//! A site's own files, read from its folder.

use std::collections::{BTreeMap, HashMap};
use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use unicode_normalization::UnicodeNormalization;
use walkdir::{DirEntry, WalkDir};

use super::embedded::BUILT_IN;
use super::source::{FOLDERS, SCRIPTS, STATIC, Source, Tree};
use crate::disk::{Stamp, Stored};
use crate::{files, problem};

/// In MiB. A long novel is about 3.
const MAX_TEXT_SIZE: u64 = 8;
/// In MiB, for other files that are held in memory.
const MAX_FILE_SIZE: u64 = 256;
/// Folders inside one another.
const MAX_DEPTH: usize = 32;

/// The files that are only copied, and so are left unread. Keyed as a [`Tree`] is.
pub type Shelf = BTreeMap<String, Arc<Stored>>;

/// The files of the last load that cannot change without their stamps showing it, by path.
#[derive(Default)]
pub struct Seen(HashMap<OsString, Arc<Found>>);

struct Found {
    name: String,
    stamp: Stamp,
    body: Body,
}

enum Body {
    Read(Source),
    Left(Arc<Stored>),
}

pub fn read_all(root: &Path, seen: &mut Seen) -> Result<(Tree, Shelf)> {
    require_folder(root)?;
    let (now, paths) = (SystemTime::now(), files_in(root)?);
    let opened: Vec<_> = paths.par_iter().map(|path| open(root, path, seen)).collect();
    seen.0.clear();
    let (mut tree, mut shelf, mut errors) = (Tree::new(), Shelf::new(), Vec::new());
    for (path, found) in paths.into_iter().zip(opened) {
        let Ok(found) = found.inspect_err(|error| errors.push(format!("{error:#}"))) else {
            continue;
        };
        let other = match (found.name.clone(), &found.body) {
            (name, _) if name.starts_with(SCRIPTS) => continue,
            (name, Body::Read(it)) => tree.insert(name, it.clone()).map(|it| it.label),
            (name, Body::Left(it)) => shelf.insert(name, Arc::clone(it)).map(|it| it.label()),
        };
        errors.extend(other.map(|other| {
            let cause = format!("it claims the same URL as {other}");
            problem::at_line(&label(&path), 1, cause, "rename or remove one of the two").to_string()
        }));
        if found.stamp.is_settled(now) {
            seen.0.insert(path.into_os_string(), found);
        }
    }
    ensure!(errors.is_empty(), problem::joined(&errors));
    Ok((tree, shelf))
}

fn open(root: &Path, path: &Path, seen: &Seen) -> Result<Arc<Found>> {
    let metadata = fs::metadata(path).map_err(|error| unreadable(path, error))?;
    let stamp = Stamp::of(&metadata);
    if let Some(found) = seen.0.get(path.as_os_str()).filter(|it| it.stamp == stamp) {
        return Ok(Arc::clone(found));
    }
    let name = source_name(path.strip_prefix(root)?)?;
    let body = if is_only_copied(&name) {
        fs::File::open(path).map_err(|error| unreadable(path, error))?;
        Body::Left(Stored::new(path.to_owned(), &metadata).into())
    } else {
        Body::Read(read(path, &name, metadata.len())?)
    };
    Ok(Arc::new(Found { name, stamp, body }))
}

fn is_only_copied(name: &str) -> bool {
    let is_read = || name.ends_with(".md") || files::is_html(name) || BUILT_IN.contains_key(name);
    name.starts_with(STATIC) || name.starts_with("content/") && !is_read()
}

pub fn require_folder(root: &Path) -> Result<()> {
    let remedy = "give --source a folder that exists, or make one with `accretion-site init`";
    ensure!(root.is_dir(), problem::in_file(root.display(), "no such folder", remedy));
    Ok(())
}

fn files_in(root: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let folders = FOLDERS.map(|folder| root.join(folder));
    let as_it_is = Some(root.join(STATIC)).filter(|it| !it.is_file());
    for folder in folders.iter().chain(&as_it_is) {
        // Only a folder that is surely absent means the built-in files. A link to a drive that is
        // not mounted must not pass for one, or the build would remove the site's pages.
        if folder.symlink_metadata().is_err_and(|error| error.kind() == ErrorKind::NotFound) {
            continue;
        }
        fs::read_dir(folder).map_err(|error| unreadable(folder, error))?;
        let walk = WalkDir::new(folder).follow_links(true).into_iter();
        let is_skipped = |entry: &DirEntry| {
            is_litter(entry.file_name()) || folder.ends_with(STATIC) && is_output(entry)
        };
        for entry in walk.filter_entry(|entry| !is_skipped(entry)) {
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
    files.sort_by(|one, other| one.as_os_str().cmp(other.as_os_str()));
    Ok(files)
}

/// A site may be written to static/, or into it.
fn is_output(entry: &DirEntry) -> bool {
    entry.file_type().is_dir() && entry.path().join(files::LIST).exists()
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
    let name = parts.join("/");
    Ok(if name.starts_with(STATIC) { name.nfc().collect() } else { canonical_name(&name) })
}

pub fn canonical_name(name: &str) -> String {
    let name: String = if name.is_ascii() { name.to_owned() } else { name.nfc().collect() };
    let Some((stem, extension)) = name.rsplit_once('.') else { return name };
    match extension.to_lowercase().as_str() {
        "md" | "markdown" => format!("{stem}.md"),
        lower if stem == "content/site" || stem.starts_with("templates/") => {
            format!("{stem}.{lower}")
        }
        _ => name,
    }
}

/// `size` is in bytes.
fn read(path: &Path, name: &str, size: u64) -> Result<Source> {
    let is_text = name.ends_with(".md")
        || name == "content/site.toml"
        || name.starts_with("templates/") && !name.starts_with("templates/assets/");
    read_up_to(path, size, if is_text { MAX_TEXT_SIZE } else { MAX_FILE_SIZE })
}

pub fn read_text(file: &Stored) -> Result<Source> {
    read_up_to(&file.path, file.size, MAX_TEXT_SIZE)
}

fn read_up_to(path: &Path, size: u64, limit: u64) -> Result<Source> {
    if size > limit << 20 {
        let cause = format!("its {size} bytes are more than the limit of {limit} MiB");
        return Err(problem::in_file(label(path), cause, "split it up, or keep it elsewhere"));
    }
    let bytes = fs::read(path).map_err(|error| unreadable(path, error))?;
    Ok(Source { label: label(path), bytes: bytes.into() })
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
