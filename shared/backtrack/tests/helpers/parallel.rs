//! `count_parallel`: its answers, and how many copies of the state it makes.

use crate::puzzles::{Queens, Words};
use backtrack::{Closures, Limits};
use pretty_assertions::assert_eq;
use std::collections::HashSet;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}

/// A depth that counts how often it is copied.
struct Copied<'a>(usize, &'a AtomicUsize);

impl Clone for Copied<'_> {
    fn clone(&self) -> Self {
        self.1.fetch_add(1, Relaxed);
        Copied(self.0, self.1)
    }
}

#[test]
fn count_parallel_agrees_with_brute_force_and_published_counts() {
    for (state, words) in Words::seeded() {
        assert_eq!(backtrack::count_parallel(&state), words.len() as u64, "{state:?}");
    }
    // OEIS A000170.
    for (n, count) in [1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724].into_iter().enumerate() {
        assert_eq!(backtrack::count_parallel(&Queens::new(n)), count, "{n} queens");
    }
}

#[test]
fn a_large_tree_has_the_same_nodes_and_prunes_on_every_core() {
    let mut state = Queens::new(10);
    let outcome = Limits::new().count_parallel(&state);
    assert_eq!(outcome, Limits::new().count(&mut state));
    assert_eq!(outcome.nodes, Queens::states_by_rows(10) as u64);
}

#[test]
fn choices_may_come_in_any_order_and_need_not_stay_ended() {
    let shuffled = |_: &u32| {
        let mut choices =
            HashSet::<u32>::from_iter(0..3).into_iter().map(Some).chain([None, Some(0)]);
        std::iter::from_fn(move || choices.next().flatten())
    };
    let (choose, unchoose) =
        (|code: &mut u32, c| *code = *code * 4 + c, |code: &mut u32, _| *code /= 4);
    let words = Closures::new(1, |&code| code >= 1 << 18, shuffled, choose, unchoose);
    assert_eq!(backtrack::count_parallel(&words), 3u64.pow(9));
}

#[test]
fn a_chain_of_forced_choices_is_not_copied_at_each_step() {
    let copies = AtomicUsize::new(0);
    let chain = Closures::new(
        Copied(0, &copies),
        |at| at.0 == 200_000,
        |_| 0..1,
        |at, _| at.0 += 1,
        |at, _| at.0 -= 1,
    );
    assert_eq!(backtrack::count_parallel(&chain), 1);
    assert_eq!(copies.load(Relaxed), 1);
}

#[test]
fn the_copies_alive_depend_on_the_cores_and_not_on_the_choices() {
    let most_alive = AtomicUsize::new(0);
    let wide = Closures::new(
        (false, Arc::new(())),
        |at| at.0,
        |_| 0..1_000_000,
        |at, _| {
            at.0 = true;
            most_alive.fetch_max(Arc::strong_count(&at.1), Relaxed);
        },
        |at, _| at.0 = false,
    );
    assert_eq!(backtrack::count_parallel(&wide), 1_000_000);
    assert!(most_alive.load(Relaxed) <= 16 * cores(), "{most_alive:?}");
}

#[test]
fn a_few_slow_choices_below_a_chain_are_shared() {
    let threads = Mutex::new(HashSet::new());
    let is_solution = |&depth: &u32| {
        if depth == 1000 {
            threads.lock().unwrap().insert(thread::current().id());
            thread::sleep(Duration::from_millis(10));
        }
        depth == 1000
    };
    let choices = |&depth: &u32| if depth == 999 { 0..40 } else { 0..1 };
    let broom = Closures::new(0, is_solution, choices, |at, _| *at += 1, |at, _| *at -= 1);
    assert_eq!(backtrack::count_parallel(&broom), 40);
    assert!(cores() == 1 || threads.lock().unwrap().len() > 1);
}

#[test]
#[should_panic(expected = "the last choice")]
fn a_panic_on_any_core_reaches_the_caller() {
    let choose = |at: &mut u32, choice| {
        assert!(choice < 99_999, "the last choice");
        *at += 1;
    };
    let wide = Closures::new(0, |&at| at == 1, |_| 0..100_000, choose, |at, _| *at -= 1);
    backtrack::count_parallel(&wide);
}
