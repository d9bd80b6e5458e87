//! Who has which address. Letter case is ignored, as it is by the disks of many hosts and authors.

use std::collections::{HashMap, HashSet};

use anyhow::{Error, Result, ensure};

use crate::parse::Content;
use crate::{files, problem, url};

pub struct Claims {
    files: HashSet<String>,
    folders: HashSet<String>,
}

impl Claims {
    /// Those of the site's own pages and files, of which no two may clash.
    pub fn of(content: &Content) -> Result<Self> {
        let claims: Vec<_> = content.claims().collect();
        let (mut files, mut folders, mut errors) = (HashMap::new(), HashSet::new(), Vec::new());
        for (path, label) in &claims {
            errors
                .extend(files.insert(path.to_lowercase(), label).map(|it| clash(label, it, path)));
        }
        for (path, label) in &claims {
            for folder in folders_of(path) {
                if files::GENERATED.contains(&folder) {
                    let cause = format!("it claims the URL /{folder}, as the builder does");
                    errors.push(problem::at_line(label, 1, cause, "rename it"));
                }
                let lower = folder.to_lowercase();
                errors.extend(files.get(&lower).map(|other| clash(label, other, folder)));
                folders.insert(lower);
            }
        }
        ensure!(
            errors.is_empty(),
            problem::joined(&Vec::from_iter(errors.iter().map(Error::to_string)))
        );
        Ok(Self { files: files.into_keys().collect(), folders })
    }

    /// Takes a path for a file that the builder makes, if nothing is in the way.
    pub fn take(&mut self, path: &str) -> bool {
        let path = path.to_lowercase();
        let is_file = |name: &str| self.files.contains(name) || files::GENERATED.contains(&name);
        if self.folders.contains(&path) || folders_of(&path).chain([&*path]).any(is_file) {
            return false;
        }
        self.folders.extend(folders_of(&path).map(str::to_owned));
        self.files.insert(path)
    }
}

fn folders_of(path: &str) -> impl Iterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end])
}

fn clash(one: &str, other: &str, path: &str) -> Error {
    let cause = format!("it and {other} both claim the URL /{}", url::of(path));
    let remedy = "rename one of them, or list a built-in page under `drop` in content/site.toml";
    problem::at_line(one, 1, cause, remedy)
}
