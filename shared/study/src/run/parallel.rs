//! Doing several jobs at once, and giving them up.

use anyhow::{Result, ensure};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

/// A job mostly waits for a process, so even two cores can use this many. With more, processes that
/// take all the memory that their limit allows could fill the machine.
const THREADS: usize = 4;

/// Maps `job` over `items`, which are begun in order.
pub fn in_parallel<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    let waiting = Mutex::new(items.iter().zip(&mut results));
    let next = || waiting.lock().expect("nothing here panics").next();
    let work = || std::iter::from_fn(next).for_each(|(item, result)| *result = Some(job(item)));
    on_threads(THREADS.min(items.len()), &work);
    results.into_iter().flatten().collect()
}

fn on_threads(count: usize, work: &(impl Fn() + Sync)) {
    if count > 1 { _ = both(|| on_threads(count - 1, work), work) } else { work() }
}

/// Does the two at once.
pub fn both<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    std::thread::scope(|scope| {
        // Reading a source and drawing a tree go deep.
        let thread = std::thread::Builder::new().stack_size(8 << 20);
        let thread = thread.spawn_scoped(scope, first);
        let second = second();
        (thread.expect("a thread can start").join().expect("no job panics"), second)
    })
}

static IS_GIVEN_UP: AtomicBool = AtomicBool::new(false);

/// Does `job`, and `meanwhile` beside it. Once the job is done or `is_over`, every process that is
/// running fails, and so does any that is started.
pub fn until<T>(
    is_over: impl Fn() -> bool + Sync,
    meanwhile: impl FnOnce() + Send,
    job: impl FnOnce() -> T,
) -> T {
    let watch = || {
        while !IS_GIVEN_UP.fetch_or(is_over(), Relaxed) {
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    let (_, (result, ())) =
        both(|| both(watch, meanwhile), || (job(), IS_GIVEN_UP.store(true, Relaxed)));
    IS_GIVEN_UP.store(false, Relaxed);
    result
}

pub fn ensure_going_on() -> Result<()> {
    ensure!(!IS_GIVEN_UP.load(Relaxed), "it was given up");
    Ok(())
}
