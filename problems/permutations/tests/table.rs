//! Every approach, and the stdin program, against `cases.toml`.

use permutations::{path_scan, swap, used_flags};
use pretty_assertions::assert_eq;

fn check(permute: fn(Vec<i32>) -> Vec<Vec<i32>>, permutations: fn(&[i32], usize) -> Vec<Vec<i32>>) {
    for case in cases::load("leetcode") {
        let (nums,) = case.args();
        assert_eq!(case.returned(permute(nums)), case.expected(), "case: {}", case.name);
    }
    for case in cases::load("boj") {
        let (n, m) = case.input.trim().split_once(' ').unwrap();
        let found = permutations(&Vec::from_iter(1..=n.parse().unwrap()), m.parse().unwrap());
        let line = |path| format!("{path:?}\n").replace(['[', ',', ']'], "");
        let output: String = found.iter().map(line).collect();
        assert_eq!(case.printed(&output), case.expected(), "case: {}", case.name);
    }
}

#[test]
fn path_scan() {
    check(path_scan::Solution::permute, path_scan::permutations);
}

#[test]
fn used_flags() {
    check(used_flags::Solution::permute, used_flags::permutations);
}

#[test]
fn swap() {
    check(swap::Solution::permute, swap::permutations);
}

#[test]
fn program() {
    for case in cases::load("boj") {
        let output = cases::run(env!("CARGO_BIN_EXE_permutations"), &case.input);
        assert_eq!(case.printed(&output), case.expected(), "case: {}", case.name);
    }
}
