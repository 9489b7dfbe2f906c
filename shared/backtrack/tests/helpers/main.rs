//! `solutions`, `best` and `estimate`, against brute force and published counts.

mod capacities;
mod cover;
mod limits;
mod outside;
mod parallel;
mod puzzles;

use pretty_assertions::assert_eq;
use puzzles::{Queens, Words};
use std::cell::Cell;
use std::cmp::Reverse;

fn price(word: &[usize]) -> usize {
    word.iter().enumerate().map(|(place, letter)| (place * 5 + letter * 3) % 7).sum()
}

#[test]
fn solutions_come_in_order_across_a_pause_and_then_stay_ended() {
    for (start, words) in Words::seeded() {
        let mut found = backtrack::solutions(start, |state| state.path.clone());
        let mut seen = Vec::from_iter(found.by_ref().take(3));
        seen.extend(found.by_ref());
        assert_eq!(seen, words);
        assert_eq!((found.next(), found.next()), (None, None));
    }
}

#[test]
fn solutions_searches_no_further_than_asked_and_needs_no_call_stack() {
    let endless = Words { letters: 2, len: 200_000, ..Words::default() };
    let ones = backtrack::solutions(endless, |state| state.path.iter().sum::<usize>());
    assert_eq!(Vec::from_iter(ones.take(4)), [0, 1, 1, 2]);
}

#[test]
fn best_is_the_first_cheapest_whatever_the_bound() {
    for (start, words) in Words::seeded() {
        let expected = words.iter().min_by_key(|word| price(word)).map(|w| (price(w), w.clone()));
        let bounds: [fn(&Words) -> usize; 2] = [|_| 0, |state| price(&state.path)];
        for bound in bounds {
            let mut state = start.clone();
            let best = backtrack::best(&mut state, |state| price(&state.path), bound);
            assert_eq!(best.map(|(cost, found)| (cost, found.path)), expected, "{start:?}");
            assert_eq!(state, start);
        }
    }
}

#[test]
fn best_finds_the_greatest_through_reverse() {
    for (mut state, words) in Words::seeded() {
        let at_most = |s: &Words| Reverse(price(&s.path) + 6 * (s.len - s.path.len()));
        let best = backtrack::best(&mut state, |state| Reverse(price(&state.path)), at_most);
        assert_eq!(best.map(|(cost, _)| cost.0), words.iter().map(|word| price(word)).max());
    }
}

#[test]
fn best_skips_what_can_only_tie() {
    let (mut state, costed) = (Words { letters: 2, len: 60, ..Words::default() }, Cell::new(0));
    let cost = |_: &Words| {
        costed.set(costed.get() + 1);
        0.5
    };
    assert_eq!(backtrack::best(&mut state, cost, |_| 0.5).unwrap().1.path, [0; 60]);
    assert_eq!(costed.get(), 2, "the first solution and its sibling, out of 2⁶⁰");
}

#[test]
#[should_panic(expected = "a cost must not be NaN")]
fn best_refuses_a_cost_that_has_no_order() {
    backtrack::best(&mut Queens::new(4), |_| f64::NAN, |_| 0.0);
}

#[test]
fn one_descent_measures_a_regular_tree_exactly() {
    let estimate = backtrack::estimate(&mut Words { letters: 3, len: 4, ..Words::default() }, 1, 0);
    assert_eq!((estimate.nodes, estimate.solutions), (1.0 + 3.0 + 9.0 + 27.0 + 81.0, 81.0));
}

#[test]
fn estimates_approach_the_number_of_solutions_and_restore_the_state() {
    for (start, words) in Words::seeded().take(40) {
        let mut state = start.clone();
        let (guess, exact) = (backtrack::estimate(&mut state, 2000, 7), words.len() as f64);
        assert!((guess.solutions - exact).abs() <= 0.25 * exact, "{guess:?} for {exact}");
        assert_eq!(state, start);
    }
}

#[test]
fn twelve_queens_are_estimated_within_a_tenth() {
    let nodes = Queens::states_by_rows(12) as f64;
    let estimate = |seed| backtrack::estimate(&mut Queens::new(12), 10_000, seed).nodes;
    let guesses = [0, 1, 2, 3, u64::MAX].map(estimate);
    for guess in guesses {
        assert!((guess / nodes - 1.0).abs() < 0.1, "{guess} for {nodes}");
    }
    assert_eq!(estimate(0), guesses[0]);
    assert_ne!(guesses[0], guesses[1]);
}

#[test]
#[should_panic(expected = "at least one descent")]
fn an_estimate_from_nothing_is_refused() {
    backtrack::estimate(&mut Queens::new(4), 0, 1);
}

#[test]
fn public_types_have_the_usual_traits() {
    use backtrack::cover::{Choices, Covering, ExactCover};
    use backtrack::{Closures, Estimate, LimitedSolutions, Limits, Outcome, Solutions, bits};
    use std::{fmt::Debug, hash::Hash, panic::UnwindSafe};
    fn usual<T: Clone + Debug + Send + Sync + UnwindSafe>() {}
    fn value<T: Clone + Debug + Eq + Hash>() {}
    type Answer = fn(&Words) -> usize;
    usual::<(ExactCover, Covering, Choices, Limits, Estimate)>();
    usual::<(Solutions<Words, Answer>, LimitedSolutions<Words, Answer>)>();
    value::<(Outcome<u64>, bits::SetBits, bits::SetBits64, bits::SetBits128)>();

    let bits = Closures::new(7, |_| true, |_| 0..2, |_, _| (), |_, _| ());
    let shown = format!("{:?}", backtrack::solutions(bits, |_| ()).clone());
    assert_eq!(shown, "Solutions { state: Closures { state: 7, .. }, .. }");
}
