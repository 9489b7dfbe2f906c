//! Counting on all cores. Subtrees share nothing, so each can be searched on a copy of its state.
//!
//! One thread starts at the root. An idle thread asks for work, and a busy one gives away some subtrees
//! that it has not begun. It gives those nearest to its root, as they tend to be the largest.

use super::Backtrack;
use super::walk::Walk;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{panic, thread};

/// The usual size for a main thread. Others get less, too little for some states' own recursion.
const STACK_BYTES: usize = 8 << 20;
const GIFTS_PER_CORE: usize = 4;
/// An idle thread waits before it asks: this long, and some times as long as a gift takes to copy.
/// So giving stays a small part of the work, even if states are large and subtrees are tiny.
const LEAST_WAIT: Duration = Duration::from_micros(50);
const WAIT_PER_COPY: u64 = 4;

/// The same number as [`count`](super::count), found on every core.
pub fn count_parallel<S: Backtrack + Clone + Send>(state: &S) -> u64 {
    count_with(state, (), |_, is_promising| Some(is_promising)).iter().map(|part| part.0).sum()
}

/// Each thread's count, and its copy of `meter`. `enters` is as in [`Walk::next_leaf`].
pub(super) fn count_with<S: Backtrack + Clone + Send, M: Clone + Send + Sync>(
    root: &S,
    meter: M,
    enters: impl Fn(&mut M, bool) -> Option<bool> + Sync,
) -> Vec<(u64, M)> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (sender, receiver) = mpsc::channel();
    let pool = Pool {
        waiting: Mutex::new(receiver),
        is_asking: AtomicBool::new(false),
        gifts: GIFTS_PER_CORE * cores,
        nanos_per_copy: AtomicU64::new(0),
    };
    let work = |first: Option<Subtree<S>>| {
        let (mut found, mut meter) = (0, meter.clone());
        for subtree in first.into_iter().chain(std::iter::from_fn(|| pool.take())) {
            found += pool.count(subtree, |is_promising| enters(&mut meter, is_promising));
        }
        (found, meter)
    };
    thread::scope(|scope| {
        // Where a thread cannot be started, as on some judges, the others do its share.
        let builder = || thread::Builder::new().stack_size(STACK_BYTES);
        let spawn = |_| builder().spawn_scoped(scope, move || work(None));
        let helpers: Vec<_> = (1..cores).flat_map(spawn).collect();
        let mut parts = vec![work(Some(Subtree(root.clone(), sender)))];
        for helper in helpers {
            parts.push(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        parts
    })
}

/// Only subtrees hold a sender. So the channel closes when the last one is done, or has panicked.
struct Subtree<S>(S, Sender<Subtree<S>>);

struct Pool<S> {
    waiting: Mutex<Receiver<Subtree<S>>>,
    is_asking: AtomicBool,
    /// How many subtrees to give at once.
    gifts: usize,
    nanos_per_copy: AtomicU64,
}

impl<S: Backtrack + Clone> Pool<S> {
    fn take(&self) -> Option<Subtree<S>> {
        let waiting = self.waiting.lock().ok()?;
        let Subtree(state, sender) = loop {
            let nanos = WAIT_PER_COPY * self.gifts as u64 * self.nanos_per_copy.load(Relaxed);
            match waiting.recv_timeout(LEAST_WAIT + Duration::from_nanos(nanos)) {
                Err(RecvTimeoutError::Timeout) => self.is_asking.store(true, Relaxed),
                Err(RecvTimeoutError::Disconnected) => return None,
                Ok(subtree) => break subtree,
            }
        };
        drop(waiting);
        // A thread works on a copy that it made itself. The gift lies beside the giver's state in
        // memory, and cores that write to one cache line slow each other down.
        Some(Subtree(state.clone(), sender))
    }

    /// The solutions in the part that is not given away, as far as the search gets.
    fn count(&self, subtree: Subtree<S>, mut enters: impl FnMut(bool) -> Option<bool>) -> u64 {
        let (Subtree(mut state, sender), mut walk, mut found) = (subtree, Walk::new(), 0);
        let mut goes_on = enters(true).is_some();
        while goes_on {
            let mut is_asked = false;
            let leaf = walk.next_leaf(&mut state, &mut enters, |at| {
                is_asked = self.is_asking.load(Relaxed) && self.is_asking.swap(false, Relaxed);
                is_asked || at.is_solution()
            });
            if leaf.is_none() {
                break;
            } else if is_asked {
                goes_on = self.give(&mut walk, &state, &sender, &mut enters).is_some();
                self.is_asking.store(false, Relaxed);
                walk.is_done_here = false;
            } else {
                found += 1;
            }
        }
        found
    }

    /// Gives away choices of the highest state on the path that has any left.
    #[cold]
    fn give(
        &self,
        Walk { path, .. }: &mut Walk<S>,
        state: &S,
        sender: &Sender<Subtree<S>>,
        mut enters: impl FnMut(bool) -> Option<bool>,
    ) -> Option<()> {
        let mut choices = path.iter_mut().enumerate();
        let highest = choices.find_map(|(depth, (_, untried))| Some((depth, untried.next()?)));
        // The walk need never go back to a state that has no choice left.
        path.drain(..highest.map_or(path.len(), |(depth, _)| depth));
        let Some((_, first)) = highest else { return Some(()) };

        let (start, mut parent) = (Instant::now(), state.clone());
        path.iter().rev().for_each(|&(choice, _)| parent.unchoose(choice));
        self.nanos_per_copy.store(start.elapsed().as_nanos() as u64, Relaxed);
        let mut gifts = 0;
        for choice in std::iter::once(first).chain(&mut path[0].1) {
            if !parent.is_promising(choice) {
                enters(false)?;
                continue;
            }
            let mut child = parent.clone();
            child.choose(choice);
            let _ = sender.send(Subtree(child, sender.clone()));
            gifts += 1;
            if gifts == self.gifts {
                return Some(());
            }
        }
        path.drain(..1);
        Some(())
    }
}
