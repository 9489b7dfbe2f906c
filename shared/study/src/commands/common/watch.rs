//! Doing something again each time that an attempt is saved.

use crate::bundle::loading::load_root;
use anstream::{eprint, eprintln};
use anyhow::Result;
use std::collections::BTreeSet;
use std::io::IsTerminal;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

const LOOK_EVERY: Duration = Duration::from_millis(100);
const CLEAR_SCREEN: &str = "\x1b[2J\x1b[H";

/// Says whether there has been another save.
pub type IsStale<'a> = &'a (dyn Fn() -> bool + Sync);

/// Runs `job` now, and after each save of the attempt, its modules or the table, until Ctrl-C.
pub fn on_each_save(
    attempt: &Path,
    table: &Path,
    job: impl Fn(IsStale) -> Result<bool>,
) -> Result<bool> {
    loop {
        let mut files = modules(attempt);
        files.extend([attempt, table].map(PathBuf::from));
        // Taken first, so that a save during the job is not missed.
        let judged = stamps(&files);
        if std::io::stdout().is_terminal() {
            eprint!("{CLEAR_SCREEN}");
        }
        if let Err(error) = job(&|| stamps(&files) != judged) {
            eprintln!("error: {}", format!("{error:#}").trim_end());
        }
        eprintln!("\nWatching {}: save it to judge again, or press Ctrl-C.", attempt.display());
        wait_for_save(&files, judged);
    }
}

/// An editor saves in several steps, so this waits until the files are still again.
fn wait_for_save(files: &BTreeSet<PathBuf>, judged: Vec<Stamp>) {
    let mut last = judged.clone();
    loop {
        std::thread::sleep(LOOK_EVERY);
        let now = stamps(files);
        if now != judged && now == last {
            return;
        }
        last = now;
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
