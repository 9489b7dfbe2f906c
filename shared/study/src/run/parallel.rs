//! Doing several jobs at once.

use super::budget;
use std::sync::Mutex;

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

/// Does the two at once. Both count towards this thread's budgets.
pub fn both<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    std::thread::scope(|scope| {
        // Reading a source and drawing a tree go deep.
        let thread = std::thread::Builder::new().stack_size(8 << 20);
        let thread = thread.spawn_scoped(scope, || (first(), budget::charged()));
        let second = second();
        let (first, seconds) = thread.expect("a thread can start").join().expect("no job panics");
        budget::charge(seconds);
        (first, second)
    })
}
