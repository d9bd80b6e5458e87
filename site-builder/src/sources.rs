//! The files that a site is made from: the built-in ones, overridden one by one from a folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use anyhow::{Result, ensure};
use include_dir::{Dir, DirEntry, include_dir};
use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use crate::problem;

static CONTENT: Dir = include_dir!("$CARGO_MANIFEST_DIR/content");
static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates");

/// The folders of a source folder that the builder reads.
pub const FOLDERS: [&str; 2] = ["content", "templates"];

/// Compiled into the programs with the builder itself, so a site cannot override them.
const SCRIPTS: &str = "templates/scripts/";

/// In MiB. A long novel is about 3.
const MAX_TEXT_SIZE: u64 = 8;
/// In MiB. Static hosts stop at about 100.
const MAX_FILE_SIZE: u64 = 256;
/// Folders inside one another.
const MAX_DEPTH: usize = 32;

#[derive(Clone)]
pub struct Source {
    /// What messages call it: the path as it is on disk, or the built-in name.
    pub label: String,
    pub bytes: Arc<[u8]>,
}

impl Source {
    /// The file as text, without a byte-order mark and with a plain end to every line.
    pub fn text(&self) -> Result<String> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(&self.bytes);
        if let Some(offset) = text.find(if malformed { '\u{fffd}' } else { '\0' }) {
            let line = problem::line_at(&text, offset);
            let remedy = "save the file again with the encoding UTF-8";
            return Err(problem::at_line(&self.label, line, "this is not UTF-8 text", remedy));
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        Ok(if text.ends_with('\n') { text } else { text + "\n" })
    }
}

/// Keyed by names such as `content/index.md`.
#[derive(Clone)]
pub struct Sources(BTreeMap<String, Source>);

impl Sources {
    pub fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Sources> = LazyLock::new(|| {
            let mut sources = Sources(BTreeMap::new());
            for (folder, embedded) in FOLDERS.into_iter().zip([&CONTENT, &TEMPLATES]) {
                sources.add_embedded(folder, embedded);
            }
            sources
        });
        &BUILT_IN
    }

    pub fn load(root: &Path) -> Result<Self> {
        require_folder(root)?;
        let mut sources = Self::built_in().clone();
        let mut claimed = BTreeMap::new();
        for path in files_in(root)? {
            let name = source_name(path.strip_prefix(root)?)?;
            let label = label(&path);
            if let Some(other) = claimed.insert(name.clone(), label.clone()) {
                let cause = format!("it claims the same URL as {other}");
                return Err(problem::at_line(&label, 1, cause, "rename or remove one of the two"));
            }
            let bytes = read(&path, &name)?.into();
            sources.insert(name, Source { label, bytes });
        }
        Ok(sources)
    }

    pub fn get(&self, name: &str) -> Option<&Source> {
        self.0.get(name)
    }

    /// The files whose names start with `prefix`, in name order, each with the rest of its name.
    pub fn under<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = (&'a str, &'a Source)> {
        self.0.iter().filter_map(move |(name, source)| Some((name.strip_prefix(prefix)?, source)))
    }

    fn add_embedded(&mut self, folder: &str, embedded: &'static Dir) {
        for entry in embedded.entries() {
            match entry {
                _ if entry.path().file_name().is_some_and(is_litter) => {}
                DirEntry::Dir(inner) => self.add_embedded(folder, inner),
                DirEntry::File(file) => {
                    let name = format!("{folder}/{}", file.path().display()).replace('\\', "/");
                    let label = format!("(built in) {name}");
                    self.insert(name, Source { label, bytes: file.contents().into() });
                }
            }
        }
    }

    fn insert(&mut self, name: String, source: Source) {
        if !name.starts_with(SCRIPTS) {
            self.0.insert(name, source);
        }
    }
}

pub fn require_folder(root: &Path) -> Result<()> {
    let remedy = "give --source a folder that exists, or make one with `accretion-site init`";
    ensure!(root.is_dir(), problem::in_file(root.display(), "no such folder", remedy));
    Ok(())
}

fn files_in(root: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for folder in FOLDERS.map(|folder| root.join(folder)).iter().filter(|folder| folder.exists()) {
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
