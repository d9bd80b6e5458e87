//! What one build leaves for the next, in the user's cache folder. It only ever saves time: an
//! entry that is missing, damaged or cannot be written is worked out again.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs, io, process};

use sha2::{Digest, Sha256};

use crate::disk::Stamp;
use crate::files;

/// Of each kind. The oldest go first.
const MOST_ENTRIES: usize = 16;

/// Another builder might draw otherwise, so each trusts only what it wrote itself.
static BUILDER: LazyLock<Option<Stamp>> =
    LazyLock::new(|| Some(Stamp::of(&env::current_exe().and_then(fs::metadata).ok()?)));

pub struct Entry {
    folder: PathBuf,
    key: String,
}

impl Entry {
    /// `inputs` must spell out all that the entry depends on.
    pub fn of(kind: &str, inputs: &str) -> Option<Self> {
        let folder = dirs::cache_dir()?.join("accretion-site").join(kind);
        Some(Self { folder, key: format!("{:?} {inputs}", (*BUILDER)?) })
    }

    pub fn read(&self) -> Option<Vec<u8>> {
        let mut bytes = fs::read(self.path()).ok()?;
        let seal = bytes.split_off(bytes.len().checked_sub(Sha256::output_size())?);
        (seal == self.seal(&bytes)).then_some(bytes)
    }

    pub fn write(&self, bytes: &[u8]) {
        let partial = self.folder.join(format!("{}.tmp", process::id()));
        let _only_slower_without = fs::create_dir_all(&self.folder)
            .and_then(|()| fs::write(&partial, [bytes, &self.seal(bytes)].concat()))
            .and_then(|()| fs::rename(&partial, self.path()))
            .and_then(|()| self.prune());
    }

    fn path(&self) -> PathBuf {
        self.folder.join(files::hash(self.key.as_bytes()))
    }

    /// Ties the bytes to the whole key.
    fn seal(&self, bytes: &[u8]) -> Vec<u8> {
        Sha256::new().chain_update(&self.key).chain_update(bytes).finalize().to_vec()
    }

    fn prune(&self) -> io::Result<()> {
        let mut entries: Vec<_> = fs::read_dir(&self.folder)?.flatten().collect();
        entries.sort_by_cached_key(|it| Reverse(it.metadata().and_then(|it| it.modified()).ok()));
        entries.iter().skip(MOST_ENTRIES).try_for_each(|entry| fs::remove_file(entry.path()))
    }
}
