//! Noticing that an attempt has been saved.

use crate::bundle::loading::load_root;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// Between two calls of [`Saves::is_saved`].
pub const LOOK_EVERY: Duration = Duration::from_millis(50);

/// Watches an attempt, its modules and its table. Make it before judging, to miss no save.
#[derive(Default)]
pub struct Saves {
    files: BTreeSet<PathBuf>,
    at_first: Vec<Stamp>,
    at_last_look: Vec<Stamp>,
}

impl Saves {
    pub fn from_now(attempt: &Path, table: &Path) -> Saves {
        let mut files = modules(attempt);
        files.extend([attempt, table].map(PathBuf::from));
        Saves { at_first: stamps(&files), at_last_look: stamps(&files), files }
    }

    pub fn has_begun(&self) -> bool {
        stamps(&self.files) != self.at_first
    }

    /// An editor saves in several steps, so a save counts once the files are still again.
    pub fn is_saved(&mut self) -> bool {
        let before = std::mem::replace(&mut self.at_last_look, stamps(&self.files));
        before != self.at_first && before == self.at_last_look
    }
}

fn modules(attempt: &Path) -> BTreeSet<PathBuf> {
    let Ok(code) = load_root(attempt, &[]) else { return BTreeSet::new() };
    let origins = (1..=code.text().lines().count()).filter_map(|line| code.origin(line));
    origins.map(|origin| origin.file.to_path_buf()).collect()
}

/// A file's time and length; `None` while it is missing.
type Stamp = Option<(SystemTime, u64)>;

fn stamps(files: &BTreeSet<PathBuf>) -> Vec<Stamp> {
    let stamp = |file: &PathBuf| {
        let metadata = file.metadata().ok()?;
        Some((metadata.modified().ok()?, metadata.len()))
    };
    files.iter().map(stamp).collect()
}
