//! What one build leaves for the next, in the user's cache folder. It only ever saves time: an
//! entry that is missing, damaged or cannot be written is worked out again.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::{env, fs, io, process};

use sha2::{Digest, Sha256};

use crate::disk::Stamp;
use crate::files;

/// A folder of entries.
#[derive(Clone, Copy)]
pub struct Kind {
    name: &'static str,
    /// Past this many, the oldest go.
    most: usize,
}

pub const COPIES: Kind = Kind { name: "copies", most: 16 };
pub const FIGURES: Kind = Kind { name: "figures", most: 256 };
pub const PICTURES: Kind = Kind { name: "pictures", most: 16 };

/// Another builder might draw otherwise, so each trusts only what it wrote itself.
static BUILDER: LazyLock<Option<Stamp>> =
    LazyLock::new(|| Some(Stamp::of(&env::current_exe().and_then(fs::metadata).ok()?)));

/// What `make` gave for the same `inputs` before, or else gives now.
pub fn through<E>(
    kind: Kind,
    inputs: &str,
    make: impl FnOnce() -> Result<Vec<u8>, E>,
) -> Result<Vec<u8>, E> {
    let Some(entry) = Entry::of(kind, inputs) else { return make() };
    entry.read().map_or_else(|| make().inspect(|bytes| entry.write(bytes)), Ok)
}

pub struct Entry {
    folder: PathBuf,
    most: usize,
    key: String,
}

impl Entry {
    /// `inputs` must spell out all that the entry depends on.
    pub fn of(kind: Kind, inputs: &str) -> Option<Self> {
        let folder = dirs::cache_dir()?.join("accretion-site").join(kind.name);
        Some(Self { folder, most: kind.most, key: format!("{:?} {inputs}", (*BUILDER)?) })
    }

    pub fn read(&self) -> Option<Vec<u8>> {
        let mut bytes = fs::read(self.path()).ok()?;
        let seal = bytes.split_off(bytes.len().checked_sub(Sha256::output_size())?);
        (seal == self.seal(&bytes)).then_some(bytes)
    }

    pub fn write(&self, bytes: &[u8]) {
        let partial = self.path().with_extension(format!("{}.tmp", process::id()));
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
        if entries.len() <= self.most {
            return Ok(());
        }
        entries.sort_by_cached_key(|it| Reverse(it.metadata().and_then(|it| it.modified()).ok()));
        entries.iter().skip(self.most).try_for_each(|entry| fs::remove_file(entry.path()))
    }
}
