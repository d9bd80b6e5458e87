//! Writes the built-in content, templates and settings to a folder, to be edited there.

use std::fs;
use std::io;
use std::path::Path;

use anyhow::Result;

use crate::load::BUILT_IN;
use crate::problem;

/// Returns a line for each file. One that exists already is left as it is.
pub fn write(folder: &Path) -> Result<String> {
    let mut report = String::new();
    for (name, source) in BUILT_IN.iter() {
        let path = folder.join(name);
        let refuse =
            |error| problem::in_file(path.display(), error, "choose a folder you can write to");
        fs::create_dir_all(path.parent().unwrap_or(folder)).map_err(refuse)?;
        let outcome = if path.symlink_metadata().is_ok() {
            "kept "
        } else {
            create(&path, &source.bytes).map_err(refuse)?;
            "wrote"
        };
        report += &format!("{outcome} {}\n", path.display());
    }
    Ok(report)
}

/// Whole or not at all, since the next `init` would keep a part, and a build would use it.
fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let partial = path.with_file_name(".accretion-site.tmp");
    fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path)).inspect_err(|_| {
        let _unless_never_made = fs::remove_file(&partial);
    })
}
