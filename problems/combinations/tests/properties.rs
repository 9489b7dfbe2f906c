//! Every approach against a brute force, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use combinations::{enough_left, start_index};
use pretty_assertions::assert_eq;

type Lists = Vec<Vec<i32>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_combinations");
const APPROACHES: [fn(i32, i32) -> Lists; 2] =
    [start_index::Solution::combine, enough_left::Solution::combine];

/// Counts through all 2ⁿ subsets, keeps those of size `k`, and sorts them.
fn brute_force(n: i32, k: i32) -> Lists {
    let mut subsets: Lists = (0..1u32 << n)
        .filter(|mask| mask.count_ones() == k as u32)
        .map(|mask| (1..=n).filter(|number| mask >> (number - 1) & 1 == 1).collect())
        .collect();
    subsets.sort();
    subsets
}

#[test]
fn every_size_agrees_with_brute_force_in_lexicographic_order() {
    for n in 0..=12 {
        for k in 0..=n {
            for combine in APPROACHES {
                assert_eq!(combine(n, k), brute_force(n, k), "{k} of {n}");
            }
        }
    }
}

#[test]
fn generated_inputs_are_legal() {
    let mut dice = Dice::new(77);
    for _ in 0..100 {
        let (n, k) = rules::leetcode::generate(&mut dice);
        assert!(rules::leetcode::is_legal((n, k)), "{k} of {n}");
        let input = rules::boj::generate(&mut dice);
        assert!(rules::boj::is_legal(&input), "{input:?}");
    }
}

#[test]
fn sizes_past_the_limits_panic_with_the_range() {
    for combine in APPROACHES {
        assert_eq!(combine(22, 2), brute_force(22, 2));
        assert_eq!(cases::panic_message(|| combine(23, 2)), "n must be 0 to 22, not 23");
        assert_eq!(cases::panic_message(|| combine(-1, 0)), "n must be 0 to 22, not -1");
        assert_eq!(cases::panic_message(|| combine(4, 5)), "k must be 0 to 4, not 5");
        assert_eq!(cases::panic_message(|| combine(4, -1)), "k must be 0 to 4, not -1");
    }
}

#[test]
fn the_program_reads_untidy_input_and_refuses_bad_input() {
    assert_eq!(cases::run(PROGRAM, "\u{feff}\r\n 3\t 2 \r\n\r\n"), "1 2\n1 3\n2 3\n");
    for (input, cause) in [
        ("", "N as"),
        ("four 2", "N as"),
        ("23 1", "from 0 to 22"),
        ("3", "M as"),
        ("3 4", "from 0 to 3"),
        ("3 2 1", "one input only"),
    ] {
        let error = cases::refusal(PROGRAM, input);
        assert!(error.contains(cause), "{input:?}: {error}");
    }
}

#[test]
fn the_table_holds_legal_inputs() {
    for case in cases::load("leetcode") {
        assert!(rules::leetcode::is_legal(case.args()), "case: {}", case.name);
    }
    for case in cases::load("boj") {
        assert!(rules::boj::is_legal(&case.input), "case: {}", case.name);
    }
}
