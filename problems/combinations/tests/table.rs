//! Every approach, and the stdin program, against `cases.toml`.

use combinations::{enough_left, start_index};
use pretty_assertions::assert_eq;

fn check(combine: fn(i32, i32) -> Vec<Vec<i32>>) {
    for case in cases::load("leetcode") {
        let (n, k) = case.args();
        assert_eq!(case.returned(combine(n, k)), case.expected(), "case: {}", case.name);
    }
    for case in cases::load("boj") {
        let (n, m) = case.input.trim().split_once(' ').unwrap();
        let found = combine(n.parse().unwrap(), m.parse().unwrap());
        let line = |path| format!("{path:?}\n").replace(['[', ',', ']'], "");
        let output: String = found.iter().map(line).collect();
        assert_eq!(case.printed(&output), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn start_index() {
    check(start_index::Solution::combine);
}

#[test]
fn enough_left() {
    check(enough_left::Solution::combine);
}

#[test]
fn program() {
    for case in cases::load("boj") {
        let output = cases::run(env!("CARGO_BIN_EXE_combinations"), &case.input);
        assert_eq!(case.printed(&output), case.expected(), "case: {}", case.name);
    }
}
