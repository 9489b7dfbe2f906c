//! Every approach, and the stdin program, against `cases.toml`.

use permutations_ii::{copy_counts, skip_equal_siblings};
use pretty_assertions::assert_eq;

fn check(permute_unique: fn(Vec<i32>) -> Vec<Vec<i32>>) {
    for case in cases::load("leetcode") {
        let (nums,) = case.args();
        assert_eq!(case.returned(permute_unique(nums)), case.expected(), "case: {}", case.name);
    }
    for case in cases::load("cses") {
        let found = permute_unique(case.input.trim().bytes().map(i32::from).collect());
        let line = |codes: &Vec<i32>| codes.iter().map(|&code| char::from(code as u8)).collect();
        let lines: Vec<String> = found.iter().map(line).collect();
        let output = format!("{}\n{}", lines.len(), lines.join("\n"));
        assert_eq!(case.printed(&output), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn skip_equal_siblings() {
    check(skip_equal_siblings::Solution::permute_unique);
}

#[test]
fn copy_counts() {
    check(copy_counts::Solution::permute_unique);
}

#[test]
fn program() {
    for case in cases::load("cses") {
        let output = cases::run(env!("CARGO_BIN_EXE_permutations_ii"), &case.input);
        assert_eq!(case.printed(&output), case.expected(), "case: {}", case.name);
    }
}
