//! Writes a site to its folder.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::site::Site;

pub fn write(site: &Site, out: &Path) -> Result<()> {
    for (path, bytes) in &site.files {
        let path = out.join(path);
        fs::create_dir_all(path.parent().unwrap_or(out))?;
        fs::write(path, bytes)?;
    }
    Ok(())
}
