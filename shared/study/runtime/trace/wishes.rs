//! What the tool wants of this run. `src/trace/orders.rs` puts it in the environment.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

pub struct Orders {
    pub max_nodes: usize,
    pub max_bytes: usize,
    pub max_depth: usize,
    /// Variables that are not shown, with a comma between them.
    pub hidden: String,
    /// If this is given, only a deed with this value is a solution.
    pub best: Option<i64>,
    /// A letter for each site.
    letters: String,
}

/// Which of the lines that run, counted from 1, failed in an earlier run. Every line asks, so it is
/// kept apart from [`ORDERS`], and is set when those are read.
pub static FAILING_LINE: AtomicU64 = AtomicU64::new(0);

pub static ORDERS: LazyLock<Orders> = LazyLock::new(|| {
    let text = |name: &str| std::env::var(name).unwrap_or_default();
    FAILING_LINE.store(text("STUDY_FAILING_LINE").parse().unwrap_or(0), Relaxed);
    Orders {
        max_nodes: text("STUDY_MAX_NODES").parse().unwrap_or(0),
        max_bytes: text("STUDY_MAX_BYTES").parse().unwrap_or(0),
        max_depth: text("STUDY_DEPTH").parse().unwrap_or(0),
        hidden: text("STUDY_HIDDEN"),
        best: text("STUDY_BEST").parse().ok(),
        letters: text("STUDY_SITES"),
    }
});

pub const ONE_SOLUTION_A_CALL: u8 = b'c';
pub const ONE_SOLUTION_EACH: u8 = b'e';
pub const ONE_SOLUTION_EACH_IN_FIRST_CALL: u8 = b'f';
pub const ONE_SOLUTION_EACH_IN_LATER_CALLS: u8 = b'l';
pub const TELL: u8 = b't';
/// As `TELL`, and the turn that does the deed is not pruned.
pub const TELL_AND_TAKE: u8 = b'T';
pub const NEVER_PRUNE: u8 = b'n';
pub const RESTORE: u8 = b'r';

pub fn order(site: usize) -> u8 {
    ORDERS.letters.as_bytes().get(site).copied().unwrap_or_default()
}
