//! Waits for a site's sources to change.
//!
//! A watch is on a folder as it is now, and does not follow a link or outlive a removal. So after
//! every change the sources are looked for again, and watched afresh.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::{Context, Result};
use notify_debouncer_mini::notify::{RecommendedWatcher, RecursiveMode};
use notify_debouncer_mini::{DebounceEventResult, DebouncedEventBatch, Debouncer, new_debouncer};
use walkdir::WalkDir;

use crate::load::{FOLDERS, STATIC, is_litter, real_path};
use crate::report;

/// Editors save in several steps, which end within about this long.
const SETTLING: Duration = Duration::from_millis(10);

/// Watching the folder that holds content/, and the one that holds that, shows either being remade.
const LEVELS_ABOVE: usize = 2;

pub struct Changes {
    source: PathBuf,
    sender: Sender<()>,
    signals: Receiver<()>,
    watcher: Debouncer<RecommendedWatcher>,
}

impl Changes {
    pub fn watch(source: &Path) -> Result<Self> {
        let (sender, signals) = mpsc::channel();
        Ok(Self { watcher: watcher(source, &sender)?, source: source.to_owned(), sender, signals })
    }

    /// Blocks until something has changed and settled.
    pub fn wait(&mut self) {
        let _always_open = self.signals.recv();
        match watcher(&self.source, &self.sender) {
            Ok(watcher) => self.watcher = watcher,
            Err(error) => report::tell(&format!("warning: changes may be missed: {error:#}\n")),
        }
        self.signals.try_iter().for_each(drop);
    }
}

fn watcher(source: &Path, sender: &Sender<()>) -> Result<Debouncer<RecommendedWatcher>> {
    let places = places(source);
    let notice = {
        let (places, sender) = (places.clone(), sender.clone());
        move |batch: DebounceEventResult| {
            let matters = match batch {
                Ok(DebouncedEventBatch::Events(events)) => {
                    events.iter().any(|it| concerns(&it.path, &places))
                }
                other => other.is_ok(),
            };
            let _unless_stopped = matters.then(|| sender.send(()));
        }
    };
    let mut debouncer = new_debouncer(SETTLING, notice)
        .with_context(|| format!("{}: cannot be watched", source.display()))?;
    for place in &places {
        // From the top down, so that a folder which is being made is either seen or heard of.
        let above = place.ancestors().skip(1).take(LEVELS_ABOVE).collect::<Vec<_>>();
        let is_covered = |path: &&Path| places.iter().any(|it| path.starts_with(it));
        for folder in above.into_iter().rev().filter(|it| !is_covered(it)) {
            let _if_it_is_there = debouncer.watcher().watch(folder, RecursiveMode::NonRecursive);
        }
        if place.is_dir()
            && let Err(error) = debouncer.watcher().watch(place, RecursiveMode::Recursive)
        {
            report::tell(&format!(
                "warning: changes in {} may be missed: {error}\n",
                place.display()
            ));
        }
    }
    Ok(debouncer)
}

/// Where the folders of sources are or would be, and wherever a link among them leads.
fn places(source: &Path) -> BTreeSet<PathBuf> {
    let root = real_path(source).unwrap_or_else(|_| source.to_owned());
    let folders: Vec<_> = FOLDERS.iter().chain([&STATIC]).map(|it| root.join(it)).collect();
    let entries = folders.iter().flat_map(|folder| WalkDir::new(folder).follow_links(true));
    let paths = entries.filter_map(|entry| match entry {
        Ok(entry) => entry.path_is_symlink().then(|| entry.into_path()),
        Err(dangling) => dangling.path().map(Path::to_owned),
    });
    let links = paths.filter(|path| !path.file_name().is_some_and(is_litter));
    let targets =
        links.filter_map(|link| real_path(&link.parent()?.join(fs::read_link(&link).ok()?)).ok());
    targets.chain(folders.clone()).collect()
}

fn concerns(changed: &Path, places: &BTreeSet<PathBuf>) -> bool {
    let is_source = !changed.file_name().is_some_and(is_litter);
    places.iter().any(|place| place.starts_with(changed) || is_source && changed.starts_with(place))
}
