//! Every approach against a brute force, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use generate_parentheses::{open_close_counts, test_at_the_end};
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;

const APPROACHES: [fn(i32) -> Vec<String>; 2] = [
    test_at_the_end::Solution::generate_parenthesis,
    open_close_counts::Solution::generate_parenthesis,
];

/// Inserts `()` at every place of every string so far, `n` times. A set sorts them.
fn brute_force(n: i32) -> Vec<String> {
    let mut strings = BTreeSet::from([String::new()]);
    for _ in 0..n {
        let longer = |s: String| (0..=s.len()).map(move |at| format!("{}(){}", &s[..at], &s[at..]));
        strings = strings.into_iter().flat_map(longer).collect();
    }
    strings.into_iter().collect()
}

#[test]
fn strings_agree_with_brute_force_in_lexicographic_order() {
    for n in 0..=9 {
        let expected = brute_force(n);
        for generate in APPROACHES {
            assert_eq!(generate(n), expected, "n = {n}");
        }
    }
}

#[test]
fn generated_inputs_are_legal() {
    let mut dice = Dice::new(22);
    for _ in 0..50 {
        let args = rules::leetcode::generate(&mut dice);
        assert!(rules::leetcode::is_legal(args), "{args:?}");
    }
}

#[test]
fn twelve_pairs_are_the_limit() {
    let largest = open_close_counts::Solution::generate_parenthesis(12);
    assert_eq!(largest.len(), 208_012); // the twelfth Catalan number
    for generate in APPROACHES {
        for n in [-1, 13, i32::MAX] {
            assert_eq!(cases::panic_message(|| generate(n)), format!("n must be 0 to 12, not {n}"));
        }
    }
}

#[test]
fn the_table_holds_legal_inputs() {
    for case in cases::load("leetcode") {
        assert!(rules::leetcode::is_legal(case.args()), "case: {}", case.name);
    }
}
