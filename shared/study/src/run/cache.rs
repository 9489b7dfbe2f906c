//! Builds and answers, kept by everything that they depend on.
//!
//! An entry is a folder. It is made under another name and then renamed, so it is whole or absent.
//! A command that uses it holds a shared lock on its `key` file, which keeps others from evicting it.
//! That file ends with a checksum of the others, so an entry that is damaged is made again.

use super::cleanup::scratch_folder;
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash, Hasher};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, SystemTime};
use tempfile::TempDir;

const CAPACITY: u64 = 128 << 20;
/// Counting each entry as at least this bounds their number too.
const SMALLEST_ENTRY: u64 = 64 << 10;
/// An entry that is unfinished after so long was left by a command that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);

static FOLDER: OnceLock<PathBuf> = OnceLock::new();

/// Without this, nothing is kept.
pub fn keep_cache_in(folder: PathBuf) {
    FOLDER.get_or_init(|| folder);
}

/// A part of the cache, as a path that holds in any folder.
pub fn cache_folder(name: &str) -> Result<Option<PathBuf>> {
    Ok(FOLDER.get().map(|folder| std::path::absolute(folder.join(name))).transpose()?)
}

/// Where the entries are. `STUDY_CACHE` may name another folder for them.
pub fn builds_folder() -> Result<Option<PathBuf>> {
    let chosen = std::env::var_os("STUDY_CACHE").filter(|folder| !folder.is_empty());
    chosen.map_or_else(|| cache_folder("builds"), |folder| Ok(Some(std::path::absolute(folder)?)))
}

pub fn hash(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}

pub struct Entry {
    pub folder: PathBuf,
    /// What `make` returned.
    pub report: String,
    _lock: Option<File>,
    _unshared: Option<TempDir>,
}

/// The entry for `key`. If there is none, `make` fills a folder with one; its errors are not kept.
pub fn find_or_make(key: &str, make: impl FnOnce(&Path) -> Result<String>) -> Result<Entry> {
    match builds_folder()? {
        Some(folder) => Cache { folder, capacity: CAPACITY }.entry(key, make),
        None => unshared(scratch_folder()?, make),
    }
}

fn unshared(folder: TempDir, make: impl FnOnce(&Path) -> Result<String>) -> Result<Entry> {
    let report = make(folder.path())?;
    Ok(Entry { folder: folder.path().into(), report, _lock: None, _unshared: Some(folder) })
}

struct Cache {
    folder: PathBuf,
    capacity: u64,
}

/// Only what is named with one of these is ever deleted, whatever else the folder holds.
const FINISHED: &str = "entry-";
const UNFINISHED: &str = "entry-new-";

impl Cache {
    fn entry(&self, key: &str, make: impl FnOnce(&Path) -> Result<String>) -> Result<Entry> {
        let place = self.folder.join(format!("{FINISHED}{:016x}", hash(key)));
        // Threads that want the same entry take turns, so that only the first makes it.
        let turn = turn_at(&place);
        let _turn = turn.lock();
        if let Some(entry) = open(&place, || sealed(key, &place)) {
            return Ok(entry);
        }
        let staging = fs::create_dir_all(&self.folder).and_then(|()| self.staging());
        // A workspace that cannot be written to is merely slower.
        let Ok(staging) = staging else { return unshared(scratch_folder()?, make) };
        let made = unshared(staging, make)?;
        let saved = fs::write(made.folder.join("report"), &made.report);
        let seal = sealed(key, &made.folder);
        let saved = saved.and_then(|()| fs::write(made.folder.join("key"), &seal));
        // What stands there now is damaged, or is another command's copy of the same.
        self.evict(&place);
        // Windows cannot rename a folder while a file in it is open.
        let early_lock = cfg!(unix).then(|| open(&made.folder, || seal.clone()));
        if saved.and_then(|()| fs::rename(&made.folder, &place)).is_err() {
            return Ok(made);
        }
        let entry = open(&place, || seal);
        drop(early_lock);
        self.prune();
        entry.with_context(|| format!("cannot read {}: try again", place.display()))
    }

    fn staging(&self) -> std::io::Result<TempDir> {
        tempfile::Builder::new().prefix(UNFINISHED).tempdir_in(&self.folder)
    }

    /// Evicts the entries that were used longest ago, until the rest fit.
    fn prune(&self) {
        let mut entries: Vec<(SystemTime, u64, PathBuf)> = Vec::new();
        for path in children(&self.folder) {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            if name.starts_with(UNFINISHED) {
                if modified(&path).elapsed().is_ok_and(|age| age > ABANDONED) {
                    let _ = fs::remove_dir_all(&path);
                }
            } else if name.starts_with(FINISHED) {
                let sizes = children(&path).filter_map(|file| Some(file.metadata().ok()?.len()));
                let size = sizes.sum::<u64>().max(SMALLEST_ENTRY);
                entries.push((modified(&path.join("key")), size, path));
            }
        }
        entries.sort();
        let mut total: u64 = entries.iter().map(|(_, size, _)| size).sum();
        for (_, size, path) in entries {
            if total > self.capacity && self.evict(&path) {
                total -= size;
            }
        }
    }

    /// Removes an entry unless it is in use, and says whether it did.
    fn evict(&self, place: &Path) -> bool {
        let remove = || -> Result<()> {
            let one_at_a_time = File::create(self.folder.join("evicting.lock"))?;
            one_at_a_time.lock()?;
            let key =
                File::options().create(true).write(true).truncate(false).open(place.join("key"))?;
            key.try_lock()?;
            // A command that is waiting for the lock will find that the key is not its own.
            key.set_len(0)?;
            drop(key);
            let bin = self.staging()?;
            Ok(fs::rename(place, bin.path().join("old"))?)
        };
        remove().is_ok()
    }
}

fn turn_at(place: &Path) -> Arc<Mutex<()>> {
    static TURNS: Mutex<BTreeMap<PathBuf, Arc<Mutex<()>>>> = Mutex::new(BTreeMap::new());
    TURNS.lock().expect("nothing here panics").entry(place.into()).or_default().clone()
}

/// The entry, if its `key` file holds this seal once it is locked.
fn open(place: &Path, seal: impl FnOnce() -> String) -> Option<Entry> {
    let mut lock = File::options().read(true).write(true).open(place.join("key")).ok()?;
    // Some network drives have no locks.
    let _ = lock.lock_shared();
    let mut stored = String::new();
    lock.read_to_string(&mut stored).ok().filter(|_| stored == seal())?;
    let report = fs::read_to_string(place.join("report")).ok()?;
    let _ = lock.set_modified(SystemTime::now());
    Some(Entry { folder: place.into(), report, _lock: Some(lock), _unshared: None })
}

/// The key, and then a checksum of the entry's other files.
fn sealed(key: &str, folder: &Path) -> String {
    let mut files: Vec<PathBuf> = children(folder).filter(|file| !file.ends_with("key")).collect();
    files.sort();
    let mut checksum = DefaultHasher::new();
    for file in files {
        let permissions = file.metadata().map(|metadata| metadata.permissions()).ok();
        (file.file_name(), format!("{permissions:?}"), fs::read(&file).ok()).hash(&mut checksum);
    }
    format!("{key}\n{:016x}", checksum.finish())
}

fn children(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

fn modified(path: &Path) -> SystemTime {
    path.metadata().and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cache_of(entries: u64, folder: &TempDir) -> Cache {
        Cache { folder: folder.path().into(), capacity: entries * SMALLEST_ENTRY }
    }

    fn report(cache: &Cache, key: &str, fresh: &str) -> String {
        cache.entry(key, |_| Ok(fresh.into())).unwrap().report
    }

    #[test]
    fn an_entry_is_made_once_unless_making_it_fails_or_it_is_damaged() {
        let folder = TempDir::new().unwrap();
        let cache = cache_of(9, &folder);
        assert!(cache.entry("a", |_| anyhow::bail!("no")).is_err());
        assert_eq!([report(&cache, "a", "1"), report(&cache, "a", "2")], ["1", "1"]);
        fs::write(children(folder.path()).find(|path| path.is_dir()).unwrap().join("key"), "")
            .unwrap();
        assert_eq!([report(&cache, "a", "3"), report(&cache, "a", "4")], ["3", "3"]);
    }

    #[test]
    fn an_entry_is_made_again_whichever_of_its_files_is_cut_changed_or_gone() {
        let folder = TempDir::new().unwrap();
        let cache = cache_of(9, &folder);
        let make =
            |new: &Path| Ok(fs::write(new.join("program"), "whole").map(|()| "said".into())?);
        for name in ["program", "report", "key"] {
            for damage in [Some(""), Some("wh"), Some("WHOLE"), None] {
                let file = cache.entry("a", make).unwrap().folder.join(name);
                damage.map_or_else(|| fs::remove_file(&file), |it| fs::write(&file, it)).unwrap();
                let entry = cache.entry("a", make).unwrap();
                let program = fs::read_to_string(entry.folder.join("program")).unwrap();
                assert_eq!([program, entry.report], ["whole", "said"]);
            }
        }
    }

    #[test]
    fn the_oldest_entry_goes_unless_it_is_in_use_and_other_files_stay() {
        let folder = TempDir::new().unwrap();
        let cache = cache_of(2, &folder);
        fs::create_dir(folder.path().join("mine")).unwrap();
        let in_use = cache.entry("held", |_| Ok("old".into())).unwrap();
        for key in ["a", "b", "c"] {
            report(&cache, key, "old");
        }
        assert_eq!(children(folder.path()).filter(|path| path.is_dir()).count(), 3);
        assert!(in_use.folder.exists() && folder.path().join("mine").exists());
        assert_eq!([report(&cache, "c", "new"), report(&cache, "a", "new")], ["old", "new"]);
    }

    #[test]
    fn threads_that_want_one_entry_make_it_once() {
        let folder = TempDir::new().unwrap();
        let (cache, makers) = (cache_of(9, &folder), Mutex::new(0));
        let make = |_: &Path| {
            *makers.lock().unwrap() += 1;
            std::thread::sleep(Duration::from_millis(50));
            Ok(String::new())
        };
        crate::run::in_parallel(&[(); 4], |()| cache.entry("a", make).unwrap());
        assert_eq!(makers.into_inner().unwrap(), 1);
    }

    #[test]
    fn commands_at_once_always_find_their_files() {
        let folder = TempDir::new().unwrap();
        let cache = cache_of(1, &folder);
        crate::run::in_parallel(&[0, 0, 1, 2], |first| {
            for key in (*first..60).map(|round| (round % 3).to_string()) {
                let make = |new: &Path| Ok(fs::write(new.join("file"), &key).map(|()| "".into())?);
                let entry = cache.entry(&key, make).unwrap();
                assert_eq!(fs::read_to_string(entry.folder.join("file")).unwrap(), key);
            }
        });
    }
}
