//! Searches under limits, against brute force and against the plain searches.

use crate::price;
use crate::puzzles::{Queens, Words};
use backtrack::{Backtrack, Closures, Limits};
use pretty_assertions::assert_eq;
use std::cell::Cell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

fn endless() -> Words {
    Words { letters: 3, len: 200, ..Words::default() }
}

/// Every state of the tree in depth-first order, and the number of prunes, by plain recursion.
fn walk(state: &Words, states: &mut Vec<Words>) -> u64 {
    states.push(state.clone());
    if state.is_solution() {
        return 0;
    }
    let prunes_at = |letter| {
        let child = Words { path: [&state.path[..], &[letter]].concat(), ..state.clone() };
        if state.is_promising(letter) { walk(&child, states) } else { 1 }
    };
    state.choices().map(prunes_at).sum()
}

#[test]
fn without_a_limit_every_search_finishes_and_counts_the_whole_tree() {
    let limits = Limits::new();
    for (start, words) in Words::seeded() {
        let (mut state, mut states) = (start.clone(), Vec::new());
        let prunes = walk(&start, &mut states);
        let expected = (words.len() as u64, true, states.len() as u64, prunes);
        for found in [limits.count(&mut state), limits.count_parallel(&state)] {
            assert_eq!((found.value, found.finished, found.nodes, found.prunes), expected);
        }
        assert_eq!(limits.all(&mut state, |s| s.path.clone()).value, words);
        assert_eq!(state, start);
        let first = limits.first(&mut state);
        assert_eq!((first.value.map(|s| &s.path), first.finished), (words.first(), true));
    }
}

#[test]
fn a_budget_gives_what_lies_in_that_many_nodes_and_restores_the_state() {
    for (start, _) in Words::seeded() {
        let (mut state, mut states) = (start.clone(), Vec::new());
        walk(&start, &mut states);
        for budget in [0, 1, states.len() / 2, states.len() - 1, states.len()] {
            let limits = Limits::new().max_nodes(budget as u64);
            let within =
                Vec::from_iter(states[..budget].iter().filter(|s| s.is_solution()).cloned());
            let all = limits.all(&mut state, Words::clone);
            assert_eq!((all.nodes, all.finished), (budget as u64, budget == states.len()));
            assert_eq!((&all.value, &state), (&within, &start));
            assert_eq!(limits.count_parallel(&state), limits.count(&mut state));

            let mut lazy = limits.solutions(start.clone(), Words::clone);
            assert!(!lazy.outcome().finished);
            assert_eq!((Vec::from_iter(lazy.by_ref()), lazy.next()), (within.clone(), None));
            assert_eq!(lazy.outcome(), limits.for_each(&mut state, |_| ()));

            let mut moved = start.clone();
            let first = limits.first(&mut moved);
            assert_eq!(first.value, within.first());
            assert_eq!(first.finished, all.finished || !within.is_empty());
            assert_eq!(&moved, within.first().unwrap_or(&start));
        }
    }
}

#[test]
fn a_break_leaves_the_state_at_its_solution() {
    let mut state = endless();
    let outcome = Limits::new().try_for_each(&mut state, |found| match found.path[199] {
        2 => ControlFlow::Break("two"),
        _ => ControlFlow::Continue(()),
    });
    assert_eq!((outcome.value, outcome.finished), (ControlFlow::Break("two"), true));
    assert_eq!(state.path[198..], [0, 2]);
}

#[test]
fn improve_reports_each_record_that_beats_the_known_answer() {
    for (start, words) in Words::seeded() {
        for known in [None, Some(0), Some(9), Some(100)] {
            let (mut least, mut records) = (known.unwrap_or(usize::MAX), Vec::new());
            for word in &words {
                records.extend((price(word) < least).then(|| (price(word), word.clone())));
                least = least.min(price(word));
            }
            let (mut state, mut reported) = (start.clone(), Vec::new());
            let cost = |state: &Words| price(&state.path);
            let report = |&cost: &usize, found: &Words| reported.push((cost, found.path.clone()));
            let known = known.map(|cost| (cost, Words::default()));
            let expected = records.last().cloned().or(known.clone().map(|(c, s)| (c, s.path)));
            let outcome = Limits::new().improve(&mut state, cost, cost, known, report);
            assert_eq!(outcome.value.map(|(cost, found)| (cost, found.path)), expected);
            assert_eq!((reported, outcome.finished, state), (records, true, start.clone()));
        }
    }
}

#[test]
fn a_state_that_the_bound_cuts_off_is_a_node_and_a_prune() {
    let known = Some((2, endless()));
    let outcome = Limits::new().improve(&mut endless(), |_| 0, |s| s.path.len(), known, |_, _| ());
    assert_eq!((outcome.finished, outcome.nodes, outcome.prunes), (true, 1 + 3 + 9, 9));
}

#[test]
#[should_panic(expected = "a cost must not be NaN")]
fn a_known_cost_that_has_no_order_is_refused() {
    let known = Some((f64::NAN, Queens::new(4)));
    let _ = Limits::new().improve(&mut Queens::new(4), |_| 1.0, |_| 0.0, known, |_, _| ());
}

#[test]
fn a_deadline_ends_an_endless_search_but_not_early() {
    let deadline = Instant::now() + Duration::from_millis(20);
    let (limits, mut state) = (Limits::new().deadline(deadline), endless());
    assert!(!limits.count_parallel(&state).finished && Instant::now() >= deadline);
    let too_late = limits.best(&mut state, |_| 1, |_| 0);
    assert_eq!((too_late.value, too_late.finished, too_late.nodes), (None, false, 0));
}

#[test]
fn a_deadline_is_noticed_among_endless_prunes() {
    let mut hopeless =
        Closures::new((), |_| false, |_| 0u64.., |_, _| (), |_, _| ()).promising(|_, _| false);
    let limits = || Limits::new().deadline(Instant::now() + Duration::from_millis(10));
    assert!(!limits().first(&mut hopeless).finished);
    assert!(!limits().count_parallel(&hopeless).finished);
}

#[test]
fn a_deadline_is_kept_when_choices_turn_slow() {
    for quick_choices in [0, 1023, 10_230] {
        let (deadline, late_choices) = (Instant::now() + Duration::from_millis(100), Cell::new(0));
        let choose = |made: &mut u32, _| {
            late_choices.set(late_choices.get() + u32::from(Instant::now() >= deadline));
            *made += 1;
            if *made > quick_choices {
                std::thread::sleep(Duration::from_millis(20));
            }
        };
        let mut slow = Closures::new(0, |_| false, |_| 0..1, choose, |_, _| ());
        assert!(!Limits::new().deadline(deadline).count(&mut slow).finished);
        assert!(late_choices.get() <= 10, "{} after {quick_choices}", late_choices.get());
    }
}

#[test]
fn a_copy_of_a_paused_search_goes_on_alone_and_keeps_its_deadline() {
    let limits = Limits::new().deadline(Instant::now() + Duration::from_millis(100));
    let mut original = limits.solutions(endless(), |found| found.path.clone());
    original.nth(3000);
    let mut copy = original.clone();
    assert!(format!("{copy:?}").contains("letters: 3"));
    let (one, other) = (original.next(), copy.next());
    assert!(one == other || other.is_none());
    drop(original);
    copy.by_ref().for_each(drop);
    assert!(!copy.outcome().finished);
}

#[test]
fn a_flag_stops_the_search_from_inside_or_from_another_thread() {
    let (stop, mut state) = (AtomicBool::new(false), endless());
    let limits = Limits::new().stop_flag(&stop);
    let one = limits.all(&mut state, |_| stop.store(true, Ordering::Relaxed));
    assert_eq!((one.value.len(), one.finished, &state), (1, false, &endless()));

    stop.store(false, Ordering::Relaxed);
    std::thread::scope(|scope| {
        let search = scope.spawn(|| limits.count_parallel(&state));
        std::thread::sleep(Duration::from_millis(5));
        stop.store(true, Ordering::Relaxed);
        assert!(!search.join().unwrap().finished);
    });
}

#[test]
fn closures_search_as_the_trait_does() {
    for (start, words) in Words::seeded() {
        let closures = Closures::new(
            start,
            Words::is_solution,
            Words::choices,
            Words::choose,
            Words::unchoose,
        );
        let mut closures = closures.promising(Words::is_promising);
        assert_eq!(backtrack::all(&mut closures, |found| found.state.path.clone()), words);
    }
}
