//! Every approach, and the stdin program, against `cases.toml`.

#[path = "../rules.rs"]
pub mod rules;

use n_queens_completion::{fewest_squares, row_by_row};
use pretty_assertions::assert_eq;

type Complete = fn(&[Option<usize>]) -> Option<Vec<usize>>;

fn check(complete: Complete) {
    for case in cases::load("boj") {
        let given = |word: &str| word.parse::<usize>().unwrap().checked_sub(1);
        let givens: Vec<_> = case.input.split_whitespace().skip(1).map(given).collect();
        let output = match complete(&givens) {
            Some(columns) => columns.iter().map(|col| format!("{} ", col + 1)).collect(),
            None => "-1".to_string(),
        };
        let verdict = rules::boj::check(&case.input, &case.output, &output);
        assert_eq!(verdict, Ok(()), "case: {}", case.name);
    }
}

#[test]
fn row_by_row() {
    check(row_by_row::Solution::complete);
}

#[test]
fn fewest_squares() {
    check(fewest_squares::Solution::complete);
}

#[test]
fn program() {
    for case in cases::load("boj") {
        let output = cases::run(env!("CARGO_BIN_EXE_n_queens_completion"), &case.input);
        let verdict = rules::boj::check(&case.input, &case.output, &output);
        assert_eq!(verdict, Ok(()), "case: {}", case.name);
    }
}
