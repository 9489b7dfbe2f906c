//! Every approach against a brute force, and at its limits.

#[path = "../rules.rs"]
pub mod rules;

use cases::Dice;
use permutations::{path_scan, swap, used_flags};
use pretty_assertions::assert_eq;
use std::io::Write;
use std::process::{Command, Stdio};

type Lists = Vec<Vec<i32>>;

const PROGRAM: &str = env!("CARGO_BIN_EXE_permutations");
const METHODS: [fn(Vec<i32>) -> Lists; 3] =
    [path_scan::Solution::permute, used_flags::Solution::permute, swap::Solution::permute];
const OF_LENGTH: [fn(&[i32], usize) -> Lists; 3] =
    [path_scan::permutations, used_flags::permutations, swap::permutations];

/// Counts through all nᵏ sequences, keeps those without a repeat, and sorts them.
fn brute_force(values: &[i32], k: usize) -> Lists {
    let n = values.len();
    let mut sequences: Lists = (0..n.pow(k as u32))
        .map(|number| (0..k).map(|digit| values[number / n.pow(digit as u32) % n]).collect())
        .filter(|s: &Vec<i32>| (0..k).all(|i| !s[..i].contains(&s[i])))
        .collect();
    sequences.sort();
    sequences
}

#[test]
fn permute_agrees_with_brute_force() {
    let mut dice = Dice::new(46);
    for _ in 0..50 {
        let (nums,) = rules::leetcode::generate(&mut dice);
        let expected = brute_force(&nums, nums.len());
        for permute in METHODS {
            let mut found = permute(nums.clone());
            found.sort();
            assert_eq!(found, expected, "{nums:?}");
        }
    }
}

#[test]
fn every_length_comes_in_lexicographic_order() {
    for n in 0..=6 {
        let values = Vec::from_iter(1..=n);
        for k in 0..=values.len() + 1 {
            for permutations in OF_LENGTH {
                assert_eq!(permutations(&values, k), brute_force(&values, k), "{k} of {n}");
            }
        }
    }
}

#[test]
fn lists_past_the_limits_panic_with_the_cause() {
    for permute in METHODS {
        let message = cases::panic_message(|| permute((1..=11).collect()));
        assert_eq!(message, "give at most 10 values, not 11");
    }
    let message = cases::panic_message(|| path_scan::Solution::permute(vec![1, 1]));
    assert_eq!(message, "values must differ");
}

#[test]
fn the_program_reads_untidy_input_and_refuses_bad_input() {
    assert_eq!(cases::run(PROGRAM, "\u{feff}\r\n 2\t 2 \r\n\r\n"), "1 2\n2 1\n");
    for (input, cause) in [("", "N as"), ("11 1", "N as"), ("3", "M as"), ("3 4", "from 0 to 3")] {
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

#[test]
fn a_reader_may_leave_early() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut program = Command::new(PROGRAM).stdin(Stdio::piped()).stdout(writer).spawn().unwrap();
    program.stdin.take().unwrap().write_all(b"8 8").unwrap();
    assert_eq!(program.wait().unwrap().code(), Some(0));
}
