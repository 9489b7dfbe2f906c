//! The exact totals, and `trace.jsonl`: one event a line, written as the search goes so that it
//! survives a panic or a kill. `src/trace/events.rs` reads it.

use super::wishes::ORDERS;
use std::fmt::Arguments;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{LazyLock, Mutex};

pub static NODES: AtomicU64 = AtomicU64::new(0);
pub static PRUNED: AtomicU64 = AtomicU64::new(0);
pub static SOLUTIONS: AtomicU64 = AtomicU64::new(0);
/// The site last passed; 0 outside the functions that have probes.
pub static SITE: AtomicUsize = AtomicUsize::new(0);
/// How many nodes had been tried when a solution last ended the search.
static STOPPED_AT: AtomicU64 = AtomicU64::new(u64::MAX);
static IS_FULL: AtomicBool = AtomicBool::new(false);
static LOG: LazyLock<Mutex<Log>> = LazyLock::new(|| {
    let file = BufWriter::new(File::create("trace.jsonl").expect("the folder is writable"));
    Mutex::new(Log { file, nodes_left: ORDERS.max_nodes, bytes_left: ORDERS.max_bytes })
});

struct Log {
    file: BufWriter<File>,
    nodes_left: usize,
    bytes_left: usize,
}

pub fn stop_here() {
    STOPPED_AT.store(tried(), Relaxed);
}

fn tried() -> u64 {
    NODES.load(Relaxed) + PRUNED.load(Relaxed)
}

pub fn totals() -> [u64; 3] {
    [NODES.load(Relaxed), PRUNED.load(Relaxed), SOLUTIONS.load(Relaxed)]
}

pub fn report_progress() {
    let (site, has_stopped) = (SITE.load(Relaxed), STOPPED_AT.load(Relaxed) == tried());
    write_last_word(format_args!(r#"{{"progress":[{:?},{site},{has_stopped}]}}"#, totals()));
}

#[inline]
pub fn is_full() -> bool {
    IS_FULL.load(Relaxed)
}

/// Whether one more node at `depth` may be drawn. If so, it is taken from the cap.
pub fn take_room(depth: usize) -> bool {
    !is_full()
        && depth <= ORDERS.max_depth
        && with_log(|log| {
            IS_FULL.store(log.nodes_left == 0, Relaxed);
            log.nodes_left = log.nodes_left.saturating_sub(1);
            !is_full()
        })
}

pub fn write(event: Arguments) {
    let line = format!("{event}\n");
    with_log(|log| {
        log.file.write_all(line.as_bytes()).expect("the folder is writable");
        log.bytes_left = log.bytes_left.saturating_sub(line.len());
        if log.bytes_left == 0 && !IS_FULL.swap(true, Relaxed) {
            log.file.write_all(b"\"too_long\"\n").expect("the folder is writable");
        }
    })
}

/// For an event that must be on disk even if the program is killed next.
pub fn write_last_word(event: Arguments) {
    write(event);
    with_log(|log| log.file.flush().expect("the folder is writable"))
}

fn with_log<T>(action: impl FnOnce(&mut Log) -> T) -> T {
    action(&mut LOG.lock().expect("logging does not panic"))
}
