//! Bounding a long job by the work done, so that it gets as far on a busy machine as on an idle one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

static CHARGED_MICROSECONDS: AtomicU64 = AtomicU64::new(0);

/// Seconds for the processes that the tool runs from now on. They must pass on the clock too.
pub struct Budget {
    seconds: f64,
    charged_before: f64,
    start: Instant,
}

impl Budget {
    pub fn of(seconds: f64) -> Budget {
        Budget { seconds, charged_before: charged(), start: Instant::now() }
    }

    pub fn is_spent(&self) -> bool {
        (charged() - self.charged_before).min(self.start.elapsed().as_secs_f64()) > self.seconds
    }

    /// Does a job that is not paid for from this budget.
    pub fn apart<T>(&mut self, job: impl FnOnce() -> T) -> T {
        let (charged_before, start) = (charged(), Instant::now());
        let result = job();
        self.charged_before += charged() - charged_before;
        self.start += start.elapsed();
        result
    }
}

fn charged() -> f64 {
    CHARGED_MICROSECONDS.load(Relaxed) as f64 / 1e6
}

pub fn charge(seconds: f64) {
    CHARGED_MICROSECONDS.fetch_add((seconds * 1e6) as u64, Relaxed);
}
