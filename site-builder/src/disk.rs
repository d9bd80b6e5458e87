//! Files that stay on disk until they are copied or served, and how to tell that one has changed.

use std::fs::Metadata;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

/// The coarsest clock of any common disk. Two changes within one tick of it look like one.
const TICK: Duration = Duration::from_secs(2);

#[derive(Clone, PartialEq)]
pub struct Stored {
    pub path: PathBuf,
    /// In bytes.
    pub size: u64,
    pub stamp: Stamp,
}

/// Differs after any change to a file, or if another takes its place.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
    /// The device, the inode and when that last changed, which no program can set. Only Unix tells.
    inode: Option<(u64, u64, SystemTime)>,
}

impl Stored {
    pub fn new(path: PathBuf, metadata: &Metadata) -> Self {
        Self { path, size: metadata.len(), stamp: Stamp::of(metadata) }
    }

    /// What messages call it.
    pub fn label(&self) -> String {
        self.path.strip_prefix(".").unwrap_or(&self.path).display().to_string()
    }
}

impl Stamp {
    pub fn of(metadata: &Metadata) -> Self {
        #[cfg(unix)]
        let inode = {
            use std::os::unix::fs::MetadataExt;
            let changed = Duration::new(metadata.ctime() as u64, metadata.ctime_nsec() as u32);
            SystemTime::UNIX_EPOCH
                .checked_add(changed)
                .map(|at| (metadata.dev(), metadata.ino(), at))
        };
        #[cfg(not(unix))]
        let inode = None;
        Self { size: metadata.len(), modified: metadata.modified().ok(), inode }
    }

    /// Whether any change from `now` on is sure to give another stamp.
    pub fn is_settled(&self, now: SystemTime) -> bool {
        self.inode.is_some_and(|(.., changed)| changed + TICK < now)
    }
}
