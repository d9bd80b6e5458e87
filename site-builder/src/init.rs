//! Writes the built-in content, templates and settings to a folder, to be edited there.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::Result;

use crate::problem;
use crate::sources::Sources;

/// Returns a line for each file. One that exists already is left as it is.
pub fn write(folder: &Path) -> Result<String> {
    let mut report = String::new();
    for (name, source) in Sources::built_in().under("") {
        let path = folder.join(name);
        let refuse =
            |error| problem::in_file(path.display(), error, "choose a folder you can write to");
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(refuse)?;
        let outcome = match create(&path, &source.bytes) {
            Ok(()) => "wrote",
            Err(error) if error.kind() == ErrorKind::AlreadyExists => "kept ",
            Err(error) => return Err(refuse(error)),
        };
        report += &format!("{outcome} {}\n", path.display());
    }
    Ok(report)
}

fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::File::create_new(path)?.write_all(bytes)
}
