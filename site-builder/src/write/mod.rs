//! Write: puts a site in its folder so that every page works at every moment. All that takes room
//! is staged first. Then assets move in, then pages, and then old files go.

mod copies;
mod list;
mod stage;

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{MAIN_SEPARATOR, Path};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;
use walkdir::WalkDir;

use self::copies::Copies;
use self::stage::{Move, folders_of};
use crate::files::{self, File};
use crate::load::{self, real_path};
use crate::problem;
use crate::site::Site;

/// Inside the output folder, so that moving a file out of it is a rename on one disk.
const STAGE: &str = ".accretion-site.stage";

/// Refuses an output folder that overlaps the sources.
pub fn require_apart(source: &Path, out: &Path) -> Result<()> {
    let real_out = real_path(out)?;
    for folder in load::FOLDERS.map(|folder| source.join(folder)) {
        let real_folder = real_path(&folder)?;
        let cause = if real_out.starts_with(&real_folder) {
            format!("it is among the sources, in {}", folder.display())
        } else if folder.exists() && real_folder.starts_with(&real_out) {
            format!("it holds the sources, in {}", folder.display())
        } else {
            continue;
        };
        return Err(problem::in_file(out.display(), cause, "give --out a folder of its own"));
    }
    Ok(())
}

pub fn write(site: &Site, out: &Path) -> Result<()> {
    let remedy = "give --out a folder that you can write to";
    ensure!(!out.is_file(), problem::in_file(out.display(), "it is a file", remedy));
    fs::create_dir_all(out).map_err(|error| problem::in_file(out.display(), error, remedy))?;
    // A second build waits its turn. Where a folder cannot be locked, it goes ahead.
    let _lock = fs::File::open(out).inspect(|folder| drop(folder.lock()));

    let folder = Folder::claim(out)?;
    let respelled = folder.respelled(site);
    let copies = Copies::in_folder(out);
    let is_in_place = |path: &str, file: &File| {
        !respelled.contains_key(path) && copies.is_in_place(path, &file.body)
    };
    let changed: Vec<_> = site
        .files
        .par_iter()
        .filter(|(path, file)| !is_in_place(path, file))
        .map(|(path, file)| (path.as_str(), file))
        .collect();
    let obstacles = folder.obstacles(&changed, &respelled)?;

    let stage = out.join(STAGE);
    let written = folder.replace(site, &changed, &obstacles, &stage);
    let cleared = fs::remove_dir_all(&stage);
    written.and(cleared.map_err(Into::into)).map_err(|error| {
        let remedy = "check the folder's permissions and the room on its disk, then build again";
        problem::in_file(out.display(), format_args!("cannot be written: {error:#}"), remedy)
    })?;
    copies.remember(site);
    Ok(())
}

struct Folder<'a> {
    path: &'a Path,
    /// The files that earlier builds wrote.
    ours: BTreeSet<String>,
}

impl<'a> Folder<'a> {
    fn claim(path: &'a Path) -> Result<Self> {
        if let Some(ours) = list::read(path)? {
            return Ok(Self { path, ours });
        }
        for entry in fs::read_dir(path)? {
            let name = entry?.file_name().to_string_lossy().into_owned();
            let cause = format!("it holds `{name}`, and accretion-site did not make this folder");
            let remedy = "empty it, or choose another with --out";
            ensure!(
                name.starts_with('.') || name == "CNAME",
                problem::in_file(path.display(), cause, remedy)
            );
        }
        Ok(Self { path, ours: BTreeSet::new() })
    }

    /// Our files' old names by their new, where the disk ignores letter case. There `About` and
    /// `about` are one file, and pruning the old name would remove the new one.
    fn respelled<'s>(&'s self, site: &'s Site) -> BTreeMap<&'s str, &'s str> {
        let stale = self.ours.iter().filter(|path| !site.files.contains_key(*path));
        let stale: BTreeMap<_, _> = stale.map(|path| (path.to_lowercase(), path)).collect();
        let real = |path: &str| self.path.join(path).canonicalize().ok();
        let pairs =
            site.files.keys().filter_map(|new| Some((new, stale.get(&new.to_lowercase())?)));
        pairs
            .map(|(new, old)| (new.as_str(), old.as_str()))
            .filter(|(new, old)| real(new) == real(old))
            .collect()
    }

    /// Our own files that are where a folder must go, or in a folder where a file must go.
    /// It is an error for anyone else's file to be in the way.
    fn obstacles(
        &self,
        changed: &[(&str, &File)],
        respelled: &BTreeMap<&str, &str>,
    ) -> Result<BTreeSet<String>> {
        let mut obstacles: BTreeSet<_> = respelled.values().map(ToString::to_string).collect();
        let mut absent = BTreeMap::new();
        for &(path, _) in changed.iter().filter(|(path, _)| !respelled.contains_key(path)) {
            let is_absent = |folder| self.path.join(folder).symlink_metadata().is_err();
            let outermost = folders_of(path).next();
            if outermost.is_some_and(|it| *absent.entry(it).or_insert_with(|| is_absent(it))) {
                continue;
            }
            let folders = folders_of(path).map(|folder| self.path.join(folder));
            let not_folders =
                folders.filter(|it| it.symlink_metadata().is_ok_and(|it| !it.is_dir()));
            let target = Some(self.path.join(path)).filter(|it| it.symlink_metadata().is_ok());
            let at_target = target.into_iter().flat_map(WalkDir::new).flatten();
            let at_target =
                at_target.filter(|it| !it.file_type().is_dir()).map(|it| it.into_path());
            for found in not_folders.chain(at_target) {
                let name =
                    found.strip_prefix(self.path)?.to_string_lossy().replace(MAIN_SEPARATOR, "/");
                if !self.ours.contains(&name) {
                    let cause =
                        format!("accretion-site did not write it, and it is in the way of {path}");
                    let remedy = "move it into content/ to keep it, or delete it";
                    return Err(problem::in_file(found.display(), cause, remedy));
                }
                obstacles.extend((name != path).then_some(name));
            }
        }
        Ok(obstacles)
    }

    fn replace(
        &self,
        site: &Site,
        changed: &[(&str, &File)],
        obstacles: &BTreeSet<String>,
        stage: &Path,
    ) -> Result<()> {
        if stage.exists() {
            fs::remove_dir_all(stage)?;
        }
        fs::create_dir(stage)?;
        let moves = stage::fill(stage, changed, &self.new_folders(changed))?;

        // Someone else's file that happens to hold the right bytes, such as a CNAME, stays theirs.
        let kept = self.ours.iter().filter(|path| site.files.contains_key(*path)).cloned();
        let current = kept.chain(changed.iter().map(|(path, _)| path.to_string())).collect();
        // Both sites are listed meanwhile, so that the build after an interrupted one can tidy up.
        let interim_list = list::Staged::at(stage.join("interim"), &self.ours | &current)?;
        let final_list = list::Staged::at(stage.join("final"), current.clone())?;

        interim_list.move_to(self.path)?;
        obstacles.iter().try_for_each(|path| self.remove(path))?;
        moves.folders.iter().try_for_each(|it| self.move_in(it))?;
        for turn in moves.turns.values() {
            turn.par_iter()
                .try_for_each(|it| self.move_in(it).with_context(|| it.path.to_owned()))?;
        }
        // Pages go before the assets that they need.
        let mut stale: Vec<_> =
            self.ours.difference(&current).filter(|path| !obstacles.contains(*path)).collect();
        stale.sort_by_key(|path| !files::is_html(path));
        stale.into_iter().try_for_each(|path| self.remove(path))?;
        final_list.move_to(self.path)
    }

    fn new_folders<'p>(&self, changed: &[(&'p str, &File)]) -> BTreeSet<&'p str> {
        let folders: BTreeSet<_> = changed.iter().flat_map(|(path, _)| folders_of(path)).collect();
        let mut new = BTreeSet::new();
        for folder in folders {
            if folders_of(folder).any(|it| new.contains(it)) || !self.path.join(folder).is_dir() {
                new.insert(folder);
            }
        }
        new
    }

    fn move_in(&self, Move { staged, path }: &Move) -> Result<()> {
        let target = self.path.join(path);
        fs::create_dir_all(target.parent().unwrap_or(self.path))?;
        Ok(fs::rename(staged, target)?)
    }

    /// Removes a file, and the folders that this leaves empty.
    fn remove(&self, path: &str) -> Result<()> {
        let file = self.path.join(path);
        let folders = || file.ancestors().skip(1).take(path.matches('/').count());
        if folders().any(Path::is_symlink) {
            return Ok(());
        }
        if file.is_file() {
            fs::remove_file(&file).with_context(|| path.to_owned())?;
        }
        // An interrupted build may have left some of them, without the file.
        let _first_not_empty = folders().filter(|it| it.exists()).try_for_each(fs::remove_dir);
        Ok(())
    }
}
