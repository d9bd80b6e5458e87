//! Waits for a site's sources to change.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use anyhow::{Context, Result};
use notify_debouncer_mini::notify::{
    self, Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher,
};

use crate::sources;

/// Editors save in several steps, which end within about this long.
const SETTLING: Duration = Duration::from_millis(40);

pub struct Changes {
    watcher: RecommendedWatcher,
    folders: [PathBuf; 2],
    signals: Receiver<()>,
}

impl Changes {
    pub fn watch(source: &Path) -> Result<Self> {
        let cannot = || format!("{}: cannot be watched", source.display());
        let source = source.canonicalize().with_context(cannot)?;
        let folders = sources::FOLDERS.map(|folder| source.join(folder));
        let (sender, signals) = mpsc::channel();
        let is_source = {
            let (source, folders) = (source.clone(), folders.clone());
            move |path: &PathBuf| {
                let is_beside = path.parent() == Some(&source) && !folders.contains(path);
                !is_beside && !path.file_name().is_some_and(sources::is_litter)
            }
        };
        let notice = move |event: notify::Result<Event>| {
            if event.is_ok_and(|event| event.need_rescan() || event.paths.iter().any(&is_source)) {
                let _unless_stopped = sender.send(());
            }
        };
        // A build reads every file, so reading must not count as a change.
        let config = Config::default().with_event_kinds(EventKindMask::CORE);
        let mut watcher = RecommendedWatcher::new(notice, config).with_context(cannot)?;
        // The rest of the folder may be huge, and matters only when content/ or templates/ appears.
        watcher.watch(&source, RecursiveMode::NonRecursive).with_context(cannot)?;
        let mut changes = Self { watcher, folders, signals };
        changes.watch_folders();
        Ok(changes)
    }

    /// Blocks until something has changed and settled. Returns false if watching has ended.
    pub fn wait(&mut self) -> bool {
        let changed = self.signals.recv().is_ok();
        while self.signals.recv_timeout(SETTLING).is_ok() {}
        self.watch_folders();
        changed
    }

    fn watch_folders(&mut self) {
        for folder in self.folders.iter().filter(|folder| folder.is_dir()) {
            if let Err(error) = self.watcher.watch(folder, RecursiveMode::Recursive) {
                eprintln!("warning: changes in {} may be missed: {error}", folder.display());
            }
        }
    }
}
